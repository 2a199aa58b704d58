// A sum, a difference or a multiplication by one digit, taken apart into its columns.
import { leavesOf, type Part } from "../../../core/expression";
import { asPart, leaf } from "../constraints";
import type { Formula } from "../puzzle";
import { fixed, isFixed, type Place, type Word } from "../word";
import { type DigitSet, MAX_MEMBER, single, span } from "./digit-set";
import { chain, flattened } from "./formulas";
import type { Statement } from "./statement";

/**
 * In a sum, the left side holds the carry in, and the right is one word: the carry out, then the
 * digit written. In a difference, the borrow is the first place of the top digit's word.
 */
export interface Column {
  /** The ones are 0. */
  readonly index: number;
  /** 2 if it is taken together with the next. */
  readonly width: number;
  readonly borrows: boolean;
  readonly carryIn: number | null;
  /** Null in the last column, which writes all the rest of the answer. */
  readonly carryOut: number | null;
  /** A letter that stands on both sides has cancelled. What is left is a sum that ends in 0. */
  readonly cancelled: number | null;
}

/** A word, perhaps times one digit. */
interface Row {
  readonly word: Word;
  readonly times?: Place;
  readonly inverse: boolean;
}

export interface Stack {
  readonly shifts: readonly number[];
  readonly rows: readonly Row[];
  readonly total: Word;
}

/** A column with more rows than this has equal places gathered: A+A+A is A×3. */
const ROWS_SPELT_OUT = 6;

function rowOf({ expression, inverse }: Part<Word>): Row | null {
  const factors = flattened("product", expression);
  const isWord = (part: Part<Word>): boolean => part.expression.kind === "leaf" && !part.inverse;
  if (factors.length > 2 || !factors.every(isWord)) return null;
  const words = leavesOf(expression);
  const [word, times] = words.sort((a, b) => b.length - a.length);
  return times?.length > 1 ? null : { word, times: times?.[0], inverse };
}

/** How many times a digit the row can add to a column. */
const weightOf = ({ times }: Row, base: number): number =>
  times === undefined ? 1 : isFixed(times) ? ~times : base - 1;

/** Null unless the equation is one that is worked in columns. */
export function stackOf(
  { left, relation, right, shifts = [] }: Statement,
  base: number,
): Stack | null {
  if (relation !== "=" || right.kind !== "leaf" || left.kind === "leaf") return null;
  const rows = flattened("sum", left).map(rowOf);
  if (!rows.every((row) => row !== null)) return null;
  const [top, ...others] = rows;
  const isDifference =
    !top.inverse &&
    others.every(({ inverse }) => inverse) &&
    rows.every(({ word, times }) => times === undefined && word.length <= top.word.length);
  if (!isDifference && rows.some(({ inverse }) => inverse)) return null;
  const weight = rows.reduce((sum, row) => sum + weightOf(row, base), 0);
  return weight <= MAX_MEMBER ? { rows, shifts, total: right.leaf } : null;
}

function gathered(cells: readonly Row[]): readonly Row[] {
  if (cells.length <= ROWS_SPELT_OUT) return cells;
  const counts = new Map<Place, number>();
  for (const { word, times } of cells)
    if (times === undefined) counts.set(word[0], (counts.get(word[0]) ?? 0) + 1);
  return [
    ...[...counts].map(([place, count]) => ({
      word: [place],
      times: count > 1 ? fixed(count) : undefined,
      inverse: false,
    })),
    ...cells.filter(({ times }) => times !== undefined),
  ];
}

const termOf = ({ word, times, inverse }: Row): Part<Word> => ({
  inverse,
  expression:
    times === undefined ? leaf(word) : chain("product", [word, [times]].map(leaf).map(asPart)),
});

const cellOf = (place: Place, inverse: boolean = false): Row => ({
  word: [place],
  times: undefined,
  inverse,
});

type Sides = readonly [left: Formula, right: Formula, cancelled: number | null];

function sumSides(cells: readonly Row[], digit: Place, carryIn: Word, above: Word): Sides {
  const twin = isFixed(digit)
    ? undefined
    : cells.find(({ word, times }) => word[0] === digit && times === undefined);
  const terms = [
    ...gathered(cells.filter((cell) => cell !== twin)),
    ...carryIn.map((one) => cellOf(one)),
  ];
  return [
    chain("sum", terms.map(termOf)),
    leaf([...above, twin ? fixed(0) : digit]),
    twin ? digit : null,
  ];
}

function differenceSides(
  [top, ...taken]: readonly Row[],
  digit: Place,
  borrowIn: Word,
  borrowOut: Word,
  above: Word,
): Sides {
  const [place] = top.word;
  const addends = [...taken.map(({ word }) => cellOf(word[0])), cellOf(digit)];
  if (!isFixed(place) && above.length === 0 && addends.some(({ word }) => word[0] === place))
    return sumSides(addends, place, borrowIn, borrowOut);
  const terms = [
    { word: [...borrowOut, place], times: undefined, inverse: false },
    ...borrowIn.map((one) => cellOf(one, true)),
    ...taken,
  ];
  return [chain("sum", terms.map(termOf)), leaf([...above, digit]), null];
}

/** What a column of typed digits passes on. NaN if it has a letter or a blank. */
function typedCarry(cells: readonly Row[], carry: number, borrows: boolean, base: number): number {
  const digit = (place: Place): number => (isFixed(place) ? ~place : NaN);
  const sum = cells.reduce(
    (sum, { word, times = fixed(1), inverse }) =>
      sum + (inverse ? -1 : 1) * digit(word[0]) * digit(times),
    borrows ? -carry : carry,
  );
  return Math.abs(Math.floor(sum / base));
}

/** From the right. `newCarry` makes the unknown that a column passes on, from what it may be. */
export function columnEquations(
  { rows, shifts, total }: Stack,
  base: number,
  newCarry: (range: DigitSet, column: number, borrows: boolean) => number,
): { left: Formula; right: Formula; column: Column }[] {
  const width = Math.max(...rows.map(({ word }) => word.length));
  const borrows = rows.some(({ inverse }) => inverse);
  let carryIn: number | null = null;
  let [exact, most] = [0, 0];
  const columns: { left: Formula; right: Formula; column: Column }[] = [];
  for (let index = 0; index < width; index++) {
    const cells = rows
      .filter(({ word }, row) => index < word.length && index >= (shifts[row] ?? 0))
      .map(({ word, times, inverse }) => ({
        word: [word[word.length - 1 - index]],
        times,
        inverse,
      }));
    exact = typedCarry(cells, exact, borrows, base);
    const isIdle = cells.length === 1 && cells[0].times === undefined && most === 0;
    if (isIdle) exact = 0;
    const reach = cells.reduce((sum, cell) => sum + weightOf(cell, base) * (base - 1), most);
    most = exact >= 0 ? exact : Math.floor(reach / base);
    const isLast = index === width - 1;
    const carryOut = isLast
      ? null
      : newCarry(exact >= 0 ? single(exact) : span(0, most), index + 1, borrows);
    const into: Word = carryIn === null ? [] : [carryIn];
    const out = carryOut === null ? [] : [carryOut];
    const digit = total.at(-1 - index) ?? fixed(0);
    const above = isLast ? total.slice(0, -1 - index) : [];
    const [left, right, cancelled] = borrows
      ? differenceSides(cells, digit, into, out, above)
      : sumSides(cells, digit, into, isLast ? above : out);
    columns.push({
      left,
      right,
      column: { index, width: 1, borrows, carryIn, carryOut, cancelled },
    });
    carryIn = carryOut;
  }
  return columns;
}
