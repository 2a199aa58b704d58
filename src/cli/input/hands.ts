import type { Value } from "../../formulas/cells";
import { readHand } from "../../formulas/make10/hands";
import { plateColumn } from "../../formulas/make10/table";
import { CLI } from "../../locales/cli";
import { attempt, InputError } from "../../puzzles/input-error";
import { nonEmpty, hasColumns, hasDigit, type Table, trimmed } from "./table";

const lineOf = (row: string[]): string => nonEmpty(row).join(",");
const hasThousands = (row: string[]): boolean => /^\d,\d{3}$/.test(lineOf(row).trim());
/** `[6,7,8,9]` or `6, 7, 8 and 9`, which no spreadsheet would save. */
const isTyped = (row: string[]): boolean => /^\s*\[|, /.test(lineOf(row));

/** As a number where a spreadsheet makes it one, so that a date's serial is known for a date. */
const valueOf = (cell: string): Value => (/^\s*[1-9]\d{4}\s*$/.test(cell) ? Number(cell) : cell);

/** A whole hand, and not one number that might stand beside others. */
export const isHand = (cell: string): boolean =>
  cell.trim().length > 2 && !(attempt(() => readHand(cell)) instanceof InputError);

/**
 * A table has a number in each cell. But where most lines hold one whole hand, the file is a list,
 * and its commas belong to the hands: `6,7,8,9` among plates, or the plate `6,789`.
 */
export function asHands({ rows }: Table): Value[][] {
  const hands = rows.filter(hasDigit);
  const pairs = hands.filter((row) => nonEmpty(row).length === 2);
  const isTable = hasColumns(rows, hasDigit);
  const grouped = !isTable && pairs.every(hasThousands) ? pairs : [];
  const whole = hands.filter((row) => nonEmpty(row).length === 1).length + grouped.length;
  const lines = rows.map((row) => [valueOf(lineOf(row))]);
  if (2 * whole >= hands.length) return lines;
  const plates = plateColumn(rows.map((row) => row.map(valueOf)));
  if (plates !== undefined) throw new InputError(CLI.plateColumn(plates + 1));
  return !isTable && hands.every(isTyped) ? lines : trimmed(rows);
}
