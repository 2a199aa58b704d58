// Cuts a player's answer, as people write it, into steps, sides and tokens.
import { signLike } from "../../../core/signs";
import { signsForWords, withoutRemarks } from "../../answer-words";
import { plainNumbers } from "./characters";
import { CARDS } from "./hand";

/**
 * What stands on one side of an `=`. A token is a numeral such as `12`, `0.8` or `1 1/2`, or a sign
 * of the parser. `÷` is kept apart from `/`, which may also be a fraction bar.
 */
export type Side = readonly string[];

/** Sides that are said to be equal: one formula, `2×8=16`, or a chain. */
export type WrittenStep = readonly Side[];

/** Other spellings of signs than those in core/signs.ts. */
const SIGNS = new Map(
  Object.entries({
    "**": "^",
    SQRT: "√",
    "÷": "÷",
    "➗": "÷",
    "[": "(",
    "{": "(",
    "]": ")",
    "}": ")",
  }),
);

/** `①` numbers a step. Before a sign, `⑩` is a number. */
const CIRCLED_LABEL = /[①-⑳](?=\s*[\d０-９(（√AJQK])/g;
/** Other labels, in plain widths: `(1) `, `(答)`, and at the start of a line `1. `, `1) `, `A. ` or a bullet. */
const LABEL =
  /(?:^|\s)\(\d\)\s(?=\s*[\d(])|\(答え?\)|\bA[.:](?= *[\d(])|[Ss]tep ?\d[.:]|^\d{4}:|^ *(?:[\dA][.):] (?= *[\d(])|[・•●])/gm;
/** What parts two steps. */
const BREAK = [
  String.raw`[,、;:|&。\n\r→⇒○◯〇✓✔?]|->|=>|\.(?!\d)`,
  String.raw`\b(?:AND|THEN|SO|FIRST|NEXT|FINALLY|ANS(?:WER)?)\b`,
  "だから|なので|よって|それから|そ?して|まず|(?:つぎ|次|さいご|最後)に|になる|になります",
  "(?:答え?|こたえ)は?|式|しき|でき(?:まし)?た!?|です?",
].join("|");

const WORDS = String.raw`(${BREAK})|\*\*|SQRT|FACT|\S`;
const NUMERAL = String.raw`\d+と\d+\/\d+|\d+(?:\.\d+)?`;

/** A space or a comma between digits may part two steps, or stand inside a number: `1 1/2`, `1,000`. */
type Spacing = "parts" | "joins";

/** The ways to read the spaces and commas of a tidy text, the likelier first. */
export const spacingsOf = (text: string): Spacing[] =>
  /\d,\d{3}|\d \d+\/|[)!]\s+\d|[\d)!]\s+[^\s\d=+*×/÷]/.test(text) ? ["parts", "joins"] : ["parts"];

const TOKENS: Record<Spacing, RegExp> = {
  parts: new RegExp(`${NUMERAL}|${WORDS}`, "gu"),
  joins: new RegExp(String.raw`\d+ \d+\/\d+|\d{1,3}(?:,\d{3})+\b|${NUMERAL}|${WORDS}`, "gu"),
};

export const isNumeral = (token: string = ""): boolean => token >= "0" && token < ":";
export const endsOperand = (token?: string): boolean =>
  isNumeral(token) || token === ")" || token === "!";
const startsOperand = (token?: string): boolean =>
  isNumeral(token) || token === "(" || token === "√" || token === "FACT";

/** Plain widths, in capitals, without labels or quotes. */
export const tidyAnswer = (typed: string): string =>
  plainNumbers(signsForWords(typed.replace(CIRCLED_LABEL, ";")))
    .replace(LABEL, ";")
    // Some schools write 8:2 for 8÷2, and .8 for 0.8.
    .replace(/([\d)]) ?: ?(?=[\d(])/g, "$1÷")
    .replace(/(^|[^\d).])\.(?=\d)/g, (_, before: string) => `${before}0.`)
    .replace(/['"“”「」]|\ufe0f/gu, "")
    .replaceAll("⁄", "/")
    .toUpperCase();

/** Drops remarks. What looks like a sign after a result may be punctuation: `=2 / 2×8=16`, `=2 2)2×8=16`, `=10!`. */
export const repunctuated = (text: string): string =>
  withoutRemarks(text)
    .replace(/(^|= ?\d+\s+)\(?\d\)(?=[\d(])/g, "$1;")
    .replace(/(= ?\d+) ?[/・.] ?(?=[^=]+=)/g, "$1;")
    .replace(/(= ?\d+) ?!+$/, "$1");

/** The tokens of a tidy text, with `;` between steps. What is no sign or numeral stays as it is. */
function tokensOf(text: string, spacing: Spacing): string[] {
  const tokens: string[] = [];
  let hasResult = false;
  for (const { 0: piece, 1: isBreak, index } of text.matchAll(TOKENS[spacing])) {
    const spelt = CARDS.get(piece) ?? SIGNS.get(piece) ?? signLike(piece);
    const token = isBreak ? ";" : `${spelt ?? piece.replaceAll(",", "")}`;
    const last = tokens.at(-1);
    // The minus of `7-9=-2 -2×8=-16` belongs to the next step.
    const starts = startsOperand(token) || (token === "-" && startsOperand(text[index + 1]));
    const isApart = spacing === "parts" && hasResult && /\s/.test(text[index - 1]);
    if (endsOperand(last) && starts && isApart) tokens.push(";");
    // 8(9-7) and (9-7)8 are products.
    else if (endsOperand(last) && startsOperand(token) && !(isNumeral(last) && isNumeral(token)))
      tokens.push("*");
    hasResult = token === "=" || (hasResult && token !== ";" && tokens.at(-1) !== ";");
    // A spreadsheet formula may start with a plus.
    if (token !== "+" || tokens.some((each) => each !== "=")) tokens.push(token);
  }
  return tokens;
}

/** The steps of a tidy text. A line that starts or ends with `=` goes on with the same one. */
export function writtenSteps(text: string, spacing: Spacing): WrittenStep[] {
  const equations: string[][][] = [];
  let gap = ";";
  for (const token of tokensOf(text, spacing)) {
    if (token === "=" || token === ";") {
      gap = gap === "=" ? gap : token;
      continue;
    }
    if (gap === ";" || equations.length === 0) equations.push([]);
    const sides = equations[equations.length - 1];
    if (gap) sides.push([]);
    sides[sides.length - 1].push(token);
    gap = "";
  }
  return equations;
}
