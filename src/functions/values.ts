import { type Argument, type Cell, type CellError, isError, type Value } from "../formulas/cells";
import { HOST } from "../locales/host";
import type { Locale } from "../locales/text";

export type ExcelValue = string | number | boolean | CustomFunctions.Error;

/** Every parameter is declared as a range, so a literal arrives as one too. */
export type ExcelArgument = (ExcelValue | null)[][] | null;

/** The errors that a custom function may return. It can receive others, such as #REF!. */
const RETURNABLE = new Set(["#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!"]);

const toValue = (value: ExcelValue | null): Value =>
  typeof value === "object" && value !== null ? { error: value.code, message: "" } : value;

export const fromExcel = (range: ExcelArgument): Argument =>
  Array.isArray(range) ? compact(range.map((row) => row.map(toValue))) : toValue(range);

/** A single cell travels to the worker as a bare value, which is far quicker. */
export const compact = (rows: Value[][]): Argument =>
  rows.length === 1 && rows[0].length === 1 ? rows[0][0] : rows;

function toError({ error, message }: CellError, locale: Locale): CustomFunctions.Error {
  return RETURNABLE.has(error)
    ? new CustomFunctions.Error(error as CustomFunctions.ErrorCode, message || undefined)
    : new CustomFunctions.Error(
        CustomFunctions.ErrorCode.invalidValue,
        HOST.errorInInput(error)[locale],
      );
}

/**
 * Throws a lone error, which every version of Excel understands. A version that fails a whole
 * array for one error in it gets that error as text, so that a bad row harms no other.
 */
export function toExcel(cells: Cell[][], locale: Locale, errorsInArrays: boolean): ExcelValue[][] {
  if (!cells.some((row) => row.some(isError))) return cells as ExcelValue[][];
  const [[first]] = cells;
  if (cells.length === 1 && cells[0].length === 1 && isError(first)) throw toError(first, locale);
  const convert = (cell: Cell): ExcelValue =>
    !isError(cell) ? cell : errorsInArrays ? toError(cell, locale) : cell.error;
  return cells.map((row) => row.map(convert));
}
