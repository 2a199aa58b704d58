// The worker's job for Solve the selection. Its input is a range, which only a function can read.
import { type Argument, type Cell, isError, shown } from "../../formulas/cells";
import { run } from "../../formulas/evaluate";
import type { FunctionName } from "../../formulas/table";
import type { Context } from "../../puzzles/context";

interface RangeCall {
  readonly name: FunctionName;
  readonly args: readonly Argument[];
  readonly mostCells: number;
}

interface AnsweredRows {
  /** In line with the range. A blank or a heading has no cells, and a bad row has its message. */
  readonly rows: (string | number)[][];
  readonly unread: number;
}

/** A cell as something to write: an error becomes its message, or else its name. */
const contentOf = (cell: Cell): string | number =>
  typeof cell === "number" ? cell : (isError(cell) && cell.message) || shown(cell);

/** What a function gives for each row of its first argument, however large the result. */
export function answerRows({ name, args, mostCells }: RangeCall, context: Context): AnsweredRows {
  const rows = run(name, args, { ...context, direction: "across", fromCell: true, mostCells });
  const filled = (row: Cell[]): Cell[] =>
    isError(row[0]) ? [row[0]] : row.filter((cell) => cell !== "");
  return {
    rows: rows.map((row) => filled(row).map(contentOf)),
    unread: rows.filter(([first]) => isError(first)).length,
  };
}
