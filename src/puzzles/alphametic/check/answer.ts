// Reads a player's answer: the filled-in calculation, the values by letter, or just what is missing.
import { plainSigns, signLike, signOf } from "../../../core/signs";
import { normalize } from "../../../core/text";
import { ENTRY_MISTAKES } from "../../../locales/teaching";
import { digitsForWords, isQualified } from "../../answer-words";
import { attempt, InputError } from "../../input-error";
import { pageOrder } from "../names";
import { perPuzzle } from "../per-puzzle";
import type { AnyPuzzle } from "../puzzle";
import type { Entries } from "./entries";
import { readByName } from "./named";
import { restatements } from "./restate";
import { baseOf, Collector, openWords, slotsOf, type Written } from "./slots";

const OTHER_TEXT = {
  decimal: /(\.{2,}|[^\dと.+*/^=<>≤≥≠()√: -])+/g,
  largeBase: /(\.{2,}|[^\dA-Zと.+*/^=<>≤≥≠()√: -])+/g,
};

/**
 * Digits and signs in one spelling, with `と` inside a mixed number. Any other text, such as the word
 * for a remainder or for "and", becomes one `;`. A space between numbers stays.
 */
function skeleton(text: string, base: number): string {
  const marked = text.replace(/[⁰¹²³⁴-⁹]+/g, "^$&").replace(/(\d)([¼-¾⅐-⅞])/g, "$1と$2");
  return plainSigns(digitsForWords(normalize(marked)), base > 33 ? signOf : signLike)
    .toUpperCase()
    .replace(/(\d) (?=\d+\/\d)/g, "$1と")
    .replace(/\*\*/g, "^")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replace(base > 10 ? OTHER_TEXT.largeBase : OTHER_TEXT.decimal, ";")
    .replace(/ *([^\dA-Z ]) */g, "$1")
    .replace(/;+/g, ";");
}

const trimmed = (text: string): string => text.replace(/^[;:=]+|[;.]+$/g, "");
const escaped = (text: string): string => text.replace(/[.+*^()]/g, "\\$&");

const ENTRY_PATTERNS = {
  digits: "[\\dA-Z.]*?[\\dA-Z]",
  operators: "[-+*/]?",
  numbers: "\\(-?[\\d.と/]+\\)|-?[\\d.と]+(?:/\\d+)??",
};

/** The puzzle's own line: skeletons of what is printed, and between them what fills a slot. */
const lineOf = perPuzzle((puzzle): (string | [slot: Written, filling: RegExp])[] => {
  const parts = slotsOf(puzzle).map((part) =>
    typeof part === "string"
      ? skeleton(part.replace(/\n/g, ";"), baseOf(puzzle)).replaceAll(" ", "")
      : part,
  );
  return parts.map((part, i) => {
    if (typeof part === "string") return part;
    const next = parts[i + 1] ?? ";";
    const end = typeof next === "string" ? escaped(next) : "";
    return [part, new RegExp(`^(?:${ENTRY_PATTERNS[puzzle.sort]})(?=${end}|;$)`)];
  });
});

/** That line, filled in. A remainder or a condition at its end may be left off. */
function readCalculation(text: string, puzzle: AnyPuzzle, into: Collector): boolean {
  const found: [Written, string][] = [];
  // The end counts as a `;`, so that a line may stop where a clause does.
  let rest = `${text.replace(puzzle.sort === "digits" ? /[ と]/g : / /g, "")};`;
  for (const part of lineOf(puzzle)) {
    const isPrinted = typeof part === "string";
    if (isPrinted && rest === ";" && part.startsWith(";")) break;
    const match = isPrinted ? rest.startsWith(part) && part : part[1].exec(rest)?.[0];
    if (typeof match !== "string") return false;
    if (!isPrinted) found.push([part[0], match]);
    rest = rest.slice(match.length);
  }
  if (rest !== ";") return false;
  for (const [slot, value] of found) into.fill(slot, value);
  return true;
}

/** Only what is missing, in the order of the page: the numbers, or else the digits or signs. */
function readList(text: string, puzzle: AnyPuzzle, into: Collector): boolean {
  const isSigns = puzzle.sort === "operators";
  if (!(isSigns ? /^[-+*/; ]+$/ : /^(-?[\dA-Z.と/]+([; ]|$))+$/).test(text)) return false;
  const words = openWords(puzzle);
  const isRun = isSigns || (puzzle.sort === "digits" && words.length > 1 && /^\w+$/.test(text));
  const items = isRun ? [...text.replace(/[; ]/g, "")] : text.split(/[; ]/);
  const order = pageOrder(puzzle);
  const areDigits =
    items.length === order.length &&
    (puzzle.sort !== "digits" || items.every(({ length }) => length === 1));
  if (areDigits) order.forEach((unknown, i) => into.put(unknown, items[i]));
  else if (items.length === words.length) words.forEach((word, i) => into.fill(word, items[i]));
  else return false;
  return true;
}

/** Null if the answer has none of the forms. Throws an InputError if it has one, but does not fit. */
function entriesIn(answer: string, puzzle: AnyPuzzle): Entries | null {
  const into = new Collector(puzzle);
  const text = trimmed(skeleton(answer, baseOf(puzzle)));
  const isRead =
    readByName(answer, puzzle, into) ||
    (!isQualified(answer) && (readCalculation(text, puzzle, into) || readList(text, puzzle, into)));
  return isRead ? into.entries : null;
}

/** The first reading that fits the puzzle, or else what is wrong with the likeliest. */
export function readAnswer(answer: string, puzzle: AnyPuzzle): Entries | InputError {
  let fault: InputError | undefined;
  const tried = new Set<string | InputError>();
  for (const restated of restatements(answer, puzzle)) {
    if (tried.has(restated)) continue;
    tried.add(restated);
    const read =
      restated instanceof InputError ? restated : attempt(() => entriesIn(restated, puzzle));
    if (read instanceof InputError) fault ??= read;
    else if (read) return read;
  }
  return fault ?? new InputError(ENTRY_MISTAKES.unreadable);
}
