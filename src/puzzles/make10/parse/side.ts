// One side of an equation in a player's answer, as a number, as tokens for the parser, and as text.
import type { Fraction } from "../../../core/fraction";
import type { Sign, Token } from "../../../core/parse";
import { printedSigns } from "../../../core/signs";
import { endsOperand, type WrittenStep, isNumeral, type Side } from "./answer";
import { parseValue } from "./target";

const SIGNS: readonly string[] = [..."+-*/÷^()!√", "FACT"];

const isStranger = (token: string): boolean =>
  isNumeral(token) ? token.length > 2 && !parseValue(token) : !SIGNS.includes(token);

/** The first stretch of an equation that is no number and no sign. */
export function strangerIn(equation: WrittenStep): string | undefined {
  const side = equation.find((tokens) => tokens.some(isStranger));
  const rest = side?.slice(side.findIndex(isStranger));
  const end = rest?.findIndex((token) => !isStranger(token)) ?? -1;
  return rest?.slice(0, end < 0 ? undefined : end).join("");
}

export const parserSign = (token: string): Sign => (token === "÷" ? "/" : (token as Sign));

/** The value of tokens that write one number, such as `16`, `-2` or `4/5`, or else null. */
export function loneNumber(side: Side): Fraction | null {
  const at = side[0] === "-" ? 1 : 0;
  const isFraction = side.length === at + 3 && side[at + 1] === "/" && isNumeral(side[at + 2]);
  return isNumeral(side[at]) && (side.length === at + 1 || isFraction)
    ? parseValue(side.join(""))
    : null;
}

/** The numbers that may be read from a place on, the longest first: `-4/5`, and then `-4`. */
export function numbersAt(side: Side, at: number): [length: number, value: Fraction][] {
  const numbers: [number, Fraction][] = [];
  if (endsOperand(side[at - 1])) return numbers;
  for (const length of side[at] === "-" ? [4, 2] : [3, 1]) {
    const value = at + length <= side.length && loneNumber(side.slice(at, at + length));
    if (value) numbers.push([length, value]);
  }
  return numbers;
}

/** Each numeral as its value. Beside `÷`, a fraction is one number. */
export function valueTokens(side: Side): Token<Fraction>[] {
  const tokens: Token<Fraction>[] = [];
  const hasBars = side.includes("÷");
  for (let at = 0; at < side.length; at++) {
    const fraction = hasBars && side[at + 1] === "/" && loneNumber(side.slice(at, at + 3));
    tokens.push(fraction || (isNumeral(side[at]) && parseValue(side[at])) || parserSign(side[at]));
    if (fraction) at += 2;
  }
  return tokens;
}

/** Whether it has brackets that group. Those of `FACT(3)`, `√(3!)` and `(3!)!` only spell a function. */
export function hasGroup(side: Side): boolean {
  const call = /(FACT|√)(n|\(n\))|(n|\(n\))!/;
  let shape = side.map((token) => (isNumeral(token) ? "n" : token)).join("");
  while (call.test(shape)) shape = shape.replace(call, "n");
  return shape.includes("(");
}

export const sideText = (side: Side): string =>
  side.map((token) => (token === "*" || token === "-" ? printedSigns(token) : token)).join("");
