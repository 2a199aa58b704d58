// An equation on one line as boxes.
import type { DrawnCell } from "../../../../puzzles/alphametic/draw";
import { drawLine } from "../../../../puzzles/alphametic/draw-line";
import type { AnyPuzzle } from "../../../../puzzles/alphametic/puzzle";
import { at } from "../../../../excel/areas";
import { ANSWER, type Card, emsOf, type Shape } from "../../../create/paper/boxes";
import { cellBoxes, type Filling } from "./column-card";
import { TEXT_SHARE } from "../../../create/paper/flow";

/** How much text a square holds, in units of its size. */
const EMS_IN_SQUARE = 1 / TEXT_SHARE;

const textOf = (cells: readonly DrawnCell[]): string =>
  cells.map(({ symbol, point }) => (point ? `${symbol}.` : symbol)).join("");

/** Runs of text, with fractions stacked between them. `answer` stands on the line below. */
export function equationCard(puzzle: AnyPuzzle, answer: string | false, lineWidth: number): Card {
  const pieces = drawLine(puzzle);
  const rows = pieces.some(({ kind }) => kind === "fraction") ? 2 : 1;
  const boxes: Shape[] = [];
  let [column, run] = [0, ""];
  const endRun = (align?: "left" | "right"): void => {
    const columns = Math.ceil(emsOf(run) / EMS_IN_SQUARE);
    if (run) boxes.push({ ...at(0, column, rows, columns), text: run, align });
    [column, run] = [column + columns, ""];
  };
  for (const piece of pieces)
    if (piece.kind === "fraction") {
      // A whole part, or a bracket that opens, stands close to its fraction.
      endRun(column === 0 || /[\d({[]$/.test(run) ? "right" : undefined);
      boxes.push(
        { ...at(0, column), text: textOf(piece.over) },
        { ...at(0, column), edges: ["bottom"] },
        { ...at(1, column++), text: textOf(piece.under) },
      );
    } else if (piece.kind !== "break")
      run +=
        piece.kind === "word"
          ? textOf(piece.cells)
          : piece.symbol.replace("=", "＝").replace("+", "＋").replace("−", "－");
  endRun("left");
  const line = at(rows, Math.max(0, column - lineWidth), 1, lineWidth);
  boxes.push({ ...line, edges: ["bottom"] });
  if (answer) boxes.push({ ...line, ...ANSWER, text: answer });
  return { rows: rows + 1, columns: Math.max(column, lineWidth), boxes, line };
}

/** A square for each number and each hidden sign. */
export function operatorCard(puzzle: AnyPuzzle, filling: Filling): Card {
  const boxes: Shape[] = [];
  let column = 0;
  for (const piece of drawLine(puzzle))
    if (piece.kind === "sign")
      for (const text of piece.symbol) boxes.push({ ...at(0, column++), text });
    else if (piece.kind === "word" && piece.cells.length === 1)
      boxes.push(...cellBoxes(piece.cells[0], at(0, column++), filling));
    else if (piece.kind === "word")
      boxes.push({ ...at(0, (column += 2) - 2, 1, 2), text: textOf(piece.cells), align: "left" });
  return { rows: 1, columns: column, boxes };
}
