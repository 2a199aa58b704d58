// Puts an answer in other ways, until one has a form that can be read.
import { equal, type Fraction } from "../../../core/fraction";
import { orFault, parse, ParseError } from "../../../core/parse";
import { plainSigns } from "../../../core/signs";
import { normalize } from "../../../core/text";
import { MISTAKES } from "../../../locales/teaching";
import { signsForWords, withoutRemarks } from "../../answer-words";
import { attempt, InputError } from "../../input-error";
import { writtenSteps, type Side, tidyAnswer } from "../../make10/parse/answer";
import { loneNumber, sideText, strangerIn, valueTokens } from "../../make10/parse/side";
import { workOut } from "../../make10/working-out";
import type { AnyPuzzle } from "../puzzle";
import { isFixed } from "../word";
import { write } from "../write";
import { baseOf, openWords } from "./slots";

/** `(1) `, `①`, `答え:` or `A.` before an answer. */
const LABEL =
  /^(?:\(\d+\)\s+(?=[\d(])|[①-⑳]\s*(?=\d)|(?:答え?|こたえ|ans(?:wer)?)\s*[:=.]|A\.)\s*/i;

/** Plain widths, but `①` may be a name, and `1½` and `2²` are not `11/2` and `22`. */
const plainWidths = (typed: string): string =>
  typed.replace(/[^\s①-⑳¼-¾⅐-⅞⁰¹²³⁴-⁹]+/g, normalize).replace(/[^\S\n]/g, " ");

/** Each is tried on what the ones before it left. */
const REWRITES: readonly ((text: string) => string)[] = [
  (text) => text.replace(/(\d),(?=\d{3}\b)/g, "$1"),
  (text) => text.replace(/^[([]([^()[\]]*)[)\]]$/, "$1"),
  // (A,B)=(1,2)
  (text) =>
    text.replace(/^\((.*)\) ?= ?\((.*)\)$/, (whole, left: string, right: string) => {
      const [names, values] = [left.split(","), right.split(",")];
      return names.length === values.length
        ? names.map((name, i) => `${name}=${values[i]}`).join()
        : whole;
    }),
  // 9=S
  (text) => text.replace(/(\d{1,20}) ?= ?(\p{L})(?!\p{L})/gu, "$2=$1"),
  // 2と5, 3・・・2, ×と+
  (text) => text.replace(/(\d)(?:と|・+)(?=\d+(?![\d/]))|([-+×÷])と/g, "$1$2,"),
  // 12枚×6
  (text) => text.replace(/(\d)(?:\p{sc=Han}|[ck]?[mg])(?=[-+×÷=])/gu, "$1"),
  // (ア)4
  (text) => text.replace(/\((\p{L})\) ?=?/gu, " $1="),
  // 36 (61-25)
  (text) => text.replace(/(\d) ?\([^()]*\d[-+×÷]\d[^()]*\)$/, "$1"),
  withoutRemarks,
];

function valueOfSide(side: Side): Fraction | null {
  const formula = strangerIn([side]) ? null : orFault(() => parse(valueTokens(side)));
  return !formula || formula instanceof ParseError ? null : workOut(formula);
}

/** The sides of each step, or none if the text is not arithmetic. Throws an InputError for a false step. */
function stepsOf(text: string): readonly (readonly Side[])[] {
  const steps = writtenSteps(
    tidyAnswer(text.replace(/(^|[\s,、;])[^\s\d,、;()=] ?=/g, "$1;")),
    "parts",
  );
  const values = steps.map((sides) => sides.map(valueOfSide));
  if (values.flat().includes(null)) return [];
  steps.forEach((sides, step) => {
    const own = values[step] as Fraction[];
    const at = own.findIndex((value) => !equal(value, own[0]));
    // The true value is not named, as it may be the solution.
    if (at > 0)
      throw new InputError(MISTAKES.unequal(sideText(sides[at - 1]), sideText(sides[at])));
  });
  return steps;
}

/** What the puzzle has right of its `=`, if nothing there is to be filled in. */
function printedResult(puzzle: AnyPuzzle): string | undefined {
  const { template } = puzzle;
  const right = template.slice(template.findIndex((piece) => /[=＝]/.test(`${piece}`)));
  return right.every((piece) => typeof piece === "string" || isFixed(piece))
    ? normalize(write({ ...puzzle, template: right }).replace(/^.*?[=＝]/, ""))
    : undefined;
}

/** What true working may come to: the puzzle's own left side filled in, or the number at its end. */
function conclusionsOf(text: string, puzzle: AnyPuzzle): string[] {
  const result = printedResult(puzzle);
  if (!result && puzzle.unknowns.length > 1 && openWords(puzzle).length > 1) return [];
  const steps = stepsOf(text);
  const sides = steps.flat();
  if (sides.every(loneNumber)) return [];
  const last = sides[sides.length - 1];
  const ending = loneNumber(last) ? [last.join("")] : [];
  if (steps.length > 1 || !result) return ending;
  const filled = `${sideText(sides[0])}=${result}`;
  // For 50-□=20, the working 50-20=30 goes back from the result, and does not say that □ is 20.
  const goesBack = result.match(/[\d.]+/g)?.some((number) => sides[0].includes(number));
  return goesBack ? [...ending, filled] : [filled];
}

/** The answer as typed comes first. Working with a false step gives an error. */
export function* restatements(answer: string, puzzle: AnyPuzzle): Generator<string | InputError> {
  const plain = plainWidths(answer).trim().replace(LABEL, "");
  yield plain;
  // A pupil may copy the question first.
  let text = signsForWords(plain.replace(plainWidths(write(puzzle)), ""));
  yield text;
  for (const rewrite of REWRITES) if (text !== (text = rewrite(text))) yield text;
  yield plainSigns(text).split("=").reverse().join("=");
  if (baseOf(puzzle) === 10) yield* [attempt(() => conclusionsOf(text, puzzle))].flat();
}
