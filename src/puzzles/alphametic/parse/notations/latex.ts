// Formulas as web pages hand them to the clipboard.
import { MAX_DEPTH } from "../../../../core/parse";
import { LETTER, pattern, PLACE, type Source } from "../source";
import { inTurn, type Rewriting, replacing, unless, where } from "./notation";

/** Japanese systems show a backslash as ¥. */
const command = (names: string): string => String.raw`[\\¥](?:${names})`;
const GROUP = String.raw` *\{ *([^{}]*?) *\}`;
const WORD = new RegExp(`^(?:${PLACE}|\\.)+$`, "i");
const FRACTION = command("[dtc]?frac");

/** Group `index` of a match, in brackets unless it is one word. */
const operand = (match: RegExpExecArray, index: number): string =>
  WORD.test(match[index]) ? `$${index}` : `($${index})`;

/** The rows of an array or of a system become lines, and their cells stand between tabs. */
const withRows: Rewriting = where(
  pattern`${command("begin")}`,
  // The brace before a system.
  replacing(pattern`${command("left")} *${command("\\{")}(?=\s*${command("begin")})`, ""),
  replacing(pattern`${command("def")}${command("arraystretch")}${GROUP}`, ""),
  replacing(pattern`${command("begin")}\{(?:array|tabular)\} *\{(?:[^{}]|\{[^{}]*\})*\}\s*`, "\n"),
  replacing(pattern`${command("begin|end")}${GROUP}`, "\n"),
  replacing(pattern`[\\¥]{2,3}(?: *\[[\w.-]+\])?\s*`, "\n"),
  replacing(pattern`[\\¥]?hline\s*`, "\n---\n"),
  replacing(pattern` *& *(?:(=) *&?)?`, (match) => (match[1] ? "$1" : "\t")),
);

/** What each command without a group shows. */
const SYMBOLS: Readonly<Record<string, string>> = {
  "\\{|lbrace": "[",
  "\\}|rbrace": "]",
  "%": "%",
  _: "_",
  "[cl]?dots": "…",
  "times|cdot": "×",
  div: "÷",
  "square|box(?!ed)": "□",
  blacksquare: "■",
  bigcirc: "○",
  "(?:bigtriangleup|triangle)": "△",
  "[()[\\],;:! ]|(?:left|right)\\.?|bigg?[lr]?|displaystyle|q?quad|large|normalsize|small|rm": "",
  "neq?": "≠",
  "leq{0,2}": "≤",
  "geq{0,2}": "≥",
  lt: "<",
  gt: ">",
};

const withSymbols: Rewriting = inTurn(
  // A list's dash before a formula is no minus.
  replacing(pattern`^\s*[-*] +(?=\$|${command("[([]")})`, ""),
  replacing(pattern`^\s*\[tex:([^]*)\]\s*$`, "$1"),
  replacing(pattern`\$+|~|[\\¥](?=[\d□])|\[/?(?:la)?tex\]|${command("color")}${GROUP}`, ""),
  ...Object.entries(SYMBOLS).map(([names, shown]) => replacing(pattern`${command(names)}`, shown)),
);

const BOXED_NUMBER = pattern`${command("boxed|fbox")} *\{[ \\,;]*(\d+)[ \\,;]*\}`;
const UNKNOWN = /[?■-◿ア-コ]|(?:^|[^a-z\\¥])[a-z](?![a-z])/i;

/** With nothing else to find, `\boxed{1}` is box number 1. Boxes need names if one comes twice. */
const withNumberedBoxes: Rewriting = unless(UNKNOWN, (source) => {
  const numbers = [...source.spelt.matchAll(BOXED_NUMBER)].map(([, number]) => number);
  const names = [...new Set(numbers)];
  return source.replace(BOXED_NUMBER, ([, number]) =>
    numbers.length > names.length ? String.fromCharCode(0x2460 + names.indexOf(number)) : "□",
  );
});

/** A group matches only where it holds no braces, so these are read from the inside out. */
const withGroups: Rewriting = inTurn(
  replacing(pattern`${command("[hv]?phantom|hspace")}${GROUP}`, ""),
  replacing(pattern`${command("boxed|fbox|framebox|underline")}(?:\[\w*\])? *\{ *\}`, "□"),
  replacing(
    pattern`${command("boxed|[fm]box|text(?:bf|rm)?|math(?:rm|bf|it)|(?:ov|und)erline")}${GROUP}`,
    "$1",
  ),
  replacing(pattern`${command("sqrt")}${GROUP}`, (match) => `√${operand(match, 1)}`),
  replacing(pattern`\^${GROUP}`, (match) => `^${operand(match, 1)}`),
  replacing(pattern`\{([^{}]*?)${command("over(?!l)")}([^{}]*)\}`, "\\frac{$1}{$2}"),
  replacing(pattern`(${FRACTION}) *(\d|${LETTER}) *(\d)`, "$1{$2}{$3}"),
  // The braces in 2{\frac{1}{4}} show nothing.
  replacing(pattern`([\d□]) *\{ *(${FRACTION}${GROUP}${GROUP}) *\}`, "$1$2"),
  replacing(
    pattern`(?:([\d□]) *)?${FRACTION}${GROUP}${GROUP}`,
    (match) => `${match[1] ? "$1⊕" : ""}${operand(match, 2)}⁄${operand(match, 3)}`,
  ),
);

function withAllGroups(source: Source, left: number = MAX_DEPTH): Source {
  const next = withGroups(source);
  return next === source || left === 0 ? next : withAllGroups(next, left - 1);
}

export const withoutLatex: Rewriting = where(
  /[\\¥$]|tex[\]:]/i,
  withRows,
  withSymbols,
  withNumberedBoxes,
  withAllGroups,
);
