// Judges one step of a player's working.
import { type Expression, leavesOf } from "../../../core/expression";
import { equal, type Fraction } from "../../../core/fraction";
import { orFault, parse, ParseError, type Precedence, type Token } from "../../../core/parse";
import { MISTAKES } from "../../../locales/teaching";
import { type WrittenStep, isNumeral, type Side } from "../parse/answer";
import {
  hasGroup,
  loneNumber,
  numbersAt,
  sideText,
  parserSign,
  strangerIn,
  valueTokens,
} from "../parse/side";
import type { Formula, Puzzle } from "../puzzle";
import { approximate, type Operation, workOut } from "../working-out";
import { numberText } from "../write";
import { followsFrom } from "./chain";
import { Mistake } from "./mistake";
import { unusedBy } from "./numbers";
import { lawfulValue, valueless } from "./rules";

/** What a step came to, with all the working behind it as one formula of the hand's numbers. */
export interface StepResult {
  readonly tokens: readonly Token<number>[];
  readonly formula: Formula;
  readonly value: Fraction;
}

/** One reading of a side: a numeral is one of the hand, or stands for an earlier result. */
export interface SideReading {
  readonly tokens: readonly (string | StepResult)[];
  readonly unused: readonly StepResult[];
}

/** Those that use the most earlier results come first. */
export function* readingsOf(
  side: Side,
  results: readonly StepResult[],
  puzzle: Puzzle,
  before: SideReading["tokens"] = [],
  from: number = 0,
): Generator<SideReading> {
  const tokens = [...before];
  for (let at = from; at < side.length; at++) {
    let isResult = false;
    for (const [length, value] of results.length > 0 ? numbersAt(side, at) : [])
      for (const result of results) {
        if (!equal(result.value, value)) continue;
        const others = results.filter((each) => each !== result);
        yield* readingsOf(side, others, puzzle, [...tokens, result], at + length);
        isResult ||= length === 1;
      }
    if (isResult && !puzzle.rules.join && !puzzle.hand.numbers.includes(Number(side[at]))) return;
    tokens.push(side[at]);
  }
  yield { tokens, unused: results };
}

function treeOf<Leaf>(tokens: readonly Token<Leaf>[], precedence: Precedence): Expression<Leaf> {
  const tree = orFault(() => parse(tokens, precedence));
  if (tree instanceof ParseError) throw new Mistake(MISTAKES.syntax[tree.fault]);
  return tree;
}

/** The side with the step's formula comes first, though it was written as in `10=8×2-6`. */
export function formulaFirst(equation: WrittenStep, target: Fraction): WrittenStep {
  const first = loneNumber(equation[0]);
  const isResult = first && (!equation[0].includes("/") || equal(first, target));
  return isResult && !loneNumber(equation[equation.length - 1])
    ? [...equation].reverse()
    : equation;
}

/** The tokens of a reading, with the working behind each earlier result in its place. */
function tokensOf(reading: SideReading): Token<number>[] {
  const tokens: Token<number>[] = [];
  for (const token of reading.tokens)
    if (typeof token !== "string") tokens.push("(", ...token.tokens, ")");
    else if (!isNumeral(token)) tokens.push(parserSign(token));
    else if (/^(0|[1-9]\d{0,14})$/.test(token)) tokens.push(Number(token));
    // No hand has 06, 0.8 or a number too long to be exact.
    else throw new Mistake(MISTAKES.notDealt(token));
  return tokens;
}

/** The brackets of `8÷(4/5)` group nothing, if they only hold an earlier result. */
function hasOwnBrackets({ tokens }: SideReading): boolean {
  const side = tokens.map((token) => (typeof token === "string" ? token : "1"));
  const isHeld = (at: number): boolean =>
    typeof tokens[at] === "object" && side[at - 1] === "(" && side[at + 1] === ")";
  return hasGroup(side.filter((_, at) => !isHeld(at - 1) && !isHeld(at + 1)));
}

/** Throws a Mistake unless each later side has the first one's value, and follows from the one before. */
function checkSides(equation: WrittenStep, value: Fraction, precedence: Precedence): void {
  const worked = (side: Side): Expression<Fraction> => treeOf(valueTokens(side), precedence);
  for (let at = 1; at < equation.length; at++) {
    const [before, side] = [equation[at - 1], equation[at]];
    const number = loneNumber(side);
    const done: Operation[] = [];
    const claimed = number ?? workOut(worked(side), done);
    if (!claimed) throw valueless(done[done.length - 1]);
    if (equal(claimed, value) && (number || followsFrom(worked(side), worked(before)))) continue;
    const [from, to] = [sideText(before), sideText(side)];
    if (equal(claimed, value)) throw new Mistake(MISTAKES.leap(from, to));
    const isWorkedOut = number && from !== numberText(value);
    throw new Mistake(
      isWorkedOut ? MISTAKES.falseStep(from, numberText(value), to) : MISTAKES.unequal(from, to),
    );
  }
}

/** The result of a step, in one reading of its first side. `made` are all the results before it. */
export function resultOf(
  equation: WrittenStep,
  reading: SideReading,
  made: readonly StepResult[],
  { hand, rules }: Puzzle,
  precedence: Precedence,
): StepResult {
  const stranger = strangerIn(equation);
  if (stranger) throw new Mistake(MISTAKES.unreadable(stranger));
  const tokens = tokensOf(reading);
  const formula = treeOf(tokens, precedence);
  const earlier = made.map(({ value }) => approximate(value));
  unusedBy(leavesOf(formula), hand.numbers, rules, earlier);
  if (rules.flat && hasOwnBrackets(reading)) throw new Mistake(MISTAKES.brackets);
  const value = lawfulValue(formula, rules);
  checkSides(equation, value, precedence);
  return { tokens, formula, value };
}
