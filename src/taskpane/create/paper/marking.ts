// What a card needs to mark itself.
import { at } from "../../../excel/areas";
import type { Box } from "../../../excel/sheet";
import type { Exercise } from "../exercises";
import { ANSWER, type Card, moved } from "./boxes";
import { printerOf } from "./printers";

const INPUT = { input: true, fill: "#fff8dc", size: 12 };

/** The rows below a card in which it marks itself, and how wide they are at least. */
const MARK_ROWS = 2;
const MARK_COLUMNS = 8;

/** Makes room under a card for a typed answer and its mark. */
export function withRoomToMark(card: Card): Card {
  const columns = Math.max(card.columns, MARK_COLUMNS);
  if (card.line) return { ...card, columns, rows: card.rows + MARK_ROWS };
  const line = at(card.rows + 1, 0, 1, columns);
  return {
    columns,
    rows: card.rows + 2 + MARK_ROWS,
    boxes: [...card.boxes, { ...line, edges: ["bottom"] }],
    line,
  };
}

/** The cell to type in and the formula that marks it, for a card with room that stands at this place. */
export function markingBoxes(exercise: Exercise, card: Card, row: number, column: number): Box[] {
  const [line, mark] = moved(
    [card.line as Box, at(card.rows - MARK_ROWS, 0, MARK_ROWS, card.columns)],
    row,
    column,
  );
  const formula = printerOf(exercise).marker(exercise, line);
  return [
    { ...line, ...INPUT },
    { ...mark, ...ANSWER, formula, wrap: true, size: 10, align: "left" },
  ];
}
