// Random calculations in columns, with every digit shown.
import type { Random } from "../../../core/random";
import type { DivisionStep, Layout, Point } from "../layout";
import { fixed, type Word } from "../word";
import type { Operation, Size, DealStyle } from "./style";

function digitsOf(value: number): number[] {
  const digits = value < 10 ? [] : digitsOf(Math.floor(value / 10));
  digits.push(value % 10);
  return digits;
}

const wordOf = (value: number): Word => digitsOf(value).map(fixed);

/** A number whose digit in each column lies within bounds, and does not start with 0. */
function numberWithin(
  places: number,
  bounds: (column: number) => [number, number],
  random: Random,
): number {
  let value = 0;
  for (let column = places - 1; column >= 0; column--) {
    const [least, most] = bounds(column);
    const low = Math.max(least, value === 0 ? 1 : 0);
    value = 10 * value + low + random(Math.max(1, most + 1 - low));
  }
  return value;
}

const digitIn = (value: number, column: number): number => Math.floor(value / 10 ** column) % 10;

function sumLayout(first: number, second: number, total: number): Layout {
  const terms = [
    { word: wordOf(first), minus: false },
    { word: wordOf(second), minus: total < first },
  ];
  return { kind: "sum", terms, total: wordOf(total) };
}

function productLayout(multiplicand: number, multiplier: number, total: number): Layout {
  const partials = digitsOf(multiplier)
    .reverse()
    .map((digit, shift) => ({ word: wordOf(multiplicand * digit), shift, padding: [] }));
  return {
    kind: "product",
    multiplicand: wordOf(multiplicand),
    multiplier: wordOf(multiplier),
    partials: partials.length > 1 ? partials : [],
    total: wordOf(total),
  };
}

/** No digit of the quotient is 0. */
function divisionLayout(dividend: number, divisor: number, quotient: number): Layout {
  const steps = digitsOf(quotient).map((digit, index, { length }): DivisionStep => {
    const shift = length - 1 - index;
    const part = wordOf(Math.floor((divisor * (quotient % 10 ** (shift + 1))) / 10 ** shift));
    return { shift, part, product: wordOf(divisor * digit) };
  });
  return {
    kind: "division",
    dividend: wordOf(dividend),
    divisor: wordOf(divisor),
    quotient: wordOf(quotient),
    steps,
    remainder: null,
  };
}

/** For each size, how many places the two numbers have that a calculation is made from. */
const PLACES: Record<Operation, Record<Size, readonly [number, number]>> = {
  "+": { small: [2, 2], medium: [3, 3], large: [5, 5] },
  "-": { small: [2, 2], medium: [3, 3], large: [5, 4] },
  "*": { small: [2, 1], medium: [2, 2], large: [3, 3] },
  "/": { small: [1, 2], medium: [2, 2], large: [3, 3] },
};

function addends(
  [first, second]: readonly number[],
  nocarry: boolean,
  random: Random,
): [number, number] {
  const one = numberWithin(first, () => [0, nocarry ? 8 : 9], random);
  return [
    one,
    numberWithin(second, (column) => [0, nocarry ? 9 - digitIn(one, column) : 9], random),
  ];
}

/** Without carrying, no digit of one times a digit of the other passes 9. */
function factors(
  [first, second]: readonly number[],
  nocarry: boolean,
  random: Random,
): [number, number] {
  // Digits from 2 up each make a row of working that takes some thought.
  const other = numberWithin(second, () => (nocarry ? [second > 1 ? 1 : 2, 4] : [2, 9]), random);
  const most = nocarry ? Math.floor(9 / Math.max(...digitsOf(other))) : 9;
  return [numberWithin(first, () => [first > 1 ? 0 : 2, most], random), other];
}

/** Whether a long product's rows add up with a carry. */
const carries = (a: number, b: number): boolean => {
  const digitSum = (value: number): number => digitsOf(value).reduce((sum, digit) => sum + digit);
  return digitSum(a * b) !== digitSum(a) * digitSum(b);
};

/** The places after the point of each number of the main equation. */
const DECIMALS: Record<Operation, (size: Size) => number[]> = {
  "+": (size) => Array<number>(3).fill(size === "small" ? 1 : 2),
  "-": (size) => DECIMALS["+"](size),
  "*": (size) => (size === "small" ? [1, 0, 1] : [1, 1, 2]),
  "/": () => [1, 0, 1],
};

/** Null if the numbers that were drawn do not suit the style. */
export function calculation(
  operation: Operation,
  size: Size,
  style: DealStyle,
  random: Random,
): Layout | null {
  const isSum = operation === "+" || operation === "-";
  const [a, b] = (isSum ? addends : factors)(PLACES[operation][size], style.nocarry, random);
  if (!isSum && style.nocarry && carries(a, b)) return null;
  const [minuend, subtrahend] = style.nocarry ? [a + b, b] : [Math.max(a, b), Math.min(a, b)];
  const numbers = {
    "+": [a, b, a + b],
    "-": [minuend, subtrahend, minuend - subtrahend],
    "*": [a, b, a * b],
    "/": [a * b, a, b],
  }[operation];
  if (numbers.includes(0)) return null;
  const layoutOf = isSum ? sumLayout : operation === "*" ? productLayout : divisionLayout;
  const layout = layoutOf(numbers[0], numbers[1], numbers[2]);
  if (!style.decimals) return layout;
  const points = DECIMALS[operation](size).map((decimals): Point => ({ decimals, padding: 0 }));
  // A book writes no 0 at the end of a decimal, and here none stands before its point.
  const isPlain = (value: number, i: number): boolean =>
    points[i].decimals === 0 || (value % 10 > 0 && value >= 10 ** points[i].decimals);
  return numbers.every(isPlain) ? { ...layout, points } : null;
}
