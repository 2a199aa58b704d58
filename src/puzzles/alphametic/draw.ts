import type { Layout, Point, SumLayout } from "./layout";
import type { AnyPuzzle, Puzzle, Values } from "./puzzle";
import { type Assignment, digitAt, DIGITS, isFixed, type Word } from "./word";
import { longest, type Sketch, sketch, sketchStack, widthOf } from "./sketch";
import { aroundPoint, symbolAt } from "./write";

export interface DrawnCell {
  readonly kind: "letter" | "blank" | "digit" | "sign";
  /** What the puzzle shows here. */
  readonly symbol: string;
  /** Which of the puzzle's unknowns a letter or blank is. */
  readonly unknown?: number;
  /** What a solution puts here. */
  readonly digit?: string;
  /** A decimal point follows it. */
  readonly point?: true;
  /** In a solved sum's top row, the carry into this column. A borrow is negative. */
  readonly carry?: number;
}

export interface DrawnRow {
  readonly cells: readonly (DrawnCell | null)[];
  /** A line under the row, from one column up to but not including another. */
  readonly rule: { readonly from: number; readonly to: number } | null;
}

/** A calculation in columns (筆算), as a grid of cells. */
export interface Drawing {
  readonly width: number;
  readonly rows: readonly DrawnRow[];
}

/** The carry into each column of a solved sum. */
function carriesOf({ terms, total }: SumLayout, digits: Assignment, base: number): number[] {
  const sums = new Array<number>(longest([total.length, ...terms.map((t) => t.word.length)])).fill(
    0,
  );
  for (const { word, minus } of terms)
    word.forEach(
      (place, i) => (sums[word.length - 1 - i] += (minus ? -1 : 1) * digitAt(place, digits)),
    );
  const carries = [0];
  for (const sum of sums.slice(0, -1))
    carries.push(Math.floor((sum + carries[carries.length - 1]) / base));
  return carries;
}

/** What a layout's places stand for. A Puzzle will do. */
type Legend = Pick<Puzzle, "base" | "unknowns">;

export function cellOf(
  place: number,
  legend: Pick<Legend, "unknowns">,
  digits?: Assignment,
): DrawnCell {
  const symbol = symbolAt(place, legend);
  const cell: DrawnCell = isFixed(place)
    ? { kind: "digit", symbol }
    : { kind: legend.unknowns[place].blank ? "blank" : "letter", symbol, unknown: place };
  return digits ? { ...cell, digit: DIGITS[digitAt(place, digits)] } : cell;
}

function cellsOf(
  word: Word,
  point: Point | undefined,
  legend: Legend,
  digits?: Assignment,
): DrawnCell[] {
  const [whole, decimals] = point ? aroundPoint(word, point) : [word, []];
  const cells = [...whole, ...decimals].map((place) => cellOf(place, legend, digits));
  if (decimals.length > 0) cells[whole.length - 1] = { ...cells[whole.length - 1], point: true };
  return cells;
}

/** The rows of cells. The units are in the column before `left`. */
function gridOf(
  sketches: readonly Sketch[],
  legend: Legend,
  digits?: Assignment,
): {
  width: number;
  left: number;
  rows: { cells: (DrawnCell | null)[]; rule: DrawnRow["rule"] }[];
} {
  const words = sketches.flatMap((row) => row.words);
  const left = longest([
    ...words.map(([word, column, point]) => column + widthOf(word, point)),
    ...sketches.map(({ sign }) => (sign ? sign[1] + 1 : 0)),
  ]);
  const width = left + longest(words.map(([, column]) => -column));
  const rows = sketches.map(({ words, sign, dots, rule }) => {
    const cells = new Array<DrawnCell | null>(width).fill(null);
    for (const [word, column, point] of words) {
      const start = left - column - widthOf(word, point);
      cellsOf(word, point, legend, digits).forEach((cell, i) => (cells[start + i] = cell));
    }
    for (const one of [sign, dots])
      if (one) cells[left - 1 - one[1]] = { kind: "sign", symbol: one[0] };
    return { cells, rule: rule ? { from: left - rule[1] - rule[0], to: left - rule[1] } : null };
  });
  return { width, left, rows };
}

/** Sets a layout out in columns, filled in if `digits` are given. */
export function draw(
  layout: Layout,
  legend: Legend = { base: 10, unknowns: [] },
  digits?: Assignment,
): Drawing {
  const { width, left, rows } = gridOf(sketch(layout), legend, digits);
  if (digits && layout.kind === "sum")
    carriesOf(layout, digits, legend.base).forEach((carry, column) => {
      const { cells } = rows[0];
      const index = left - 1 - column;
      if (carry !== 0) cells[index] = { ...(cells[index] ?? { kind: "sign", symbol: "" }), carry };
    });
  return { width, rows };
}

/** The puzzle in columns, or null if it has none. */
export function drawColumns(puzzle: AnyPuzzle, solution?: Values): Drawing | null {
  if (puzzle.sort !== "digits") return null;
  const [{ layout, stack }, digits] = [puzzle, solution as Assignment | undefined];
  if (!stack) return layout && draw(layout, puzzle, digits);
  const { width, rows } = gridOf(sketchStack(stack), puzzle, digits);
  return { width, rows };
}

/** One text for each cell, with a row of `-` for each ruled line. */
export const drawingCells = ({ rows }: Drawing): string[][] =>
  rows.flatMap(({ cells, rule }) => [
    cells.map((cell) => (cell?.digit ?? cell?.symbol ?? "") + (cell?.point ? "." : "")),
    ...(rule ? [cells.map((_, index) => (index >= rule.from && index < rule.to ? "-" : ""))] : []),
  ]);

/** Lines that read back as the same layout. */
export const drawingText = (drawing: Drawing): string =>
  drawingCells(drawing)
    .map((cells) =>
      cells
        .map((cell) => cell || " ")
        .join("")
        .trimEnd(),
    )
    .join("\n");
