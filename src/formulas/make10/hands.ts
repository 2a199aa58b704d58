// The hands in a cell or a range.
import { MAKE10 } from "../../locales/formulas";
import { attempt, InputError } from "../../puzzles/input-error";
import {
  type Hand,
  handOf,
  MAX_NUMBERS,
  parseNumber,
  parseHand,
  wrongSize,
} from "../../puzzles/make10/parse/hand";
import { isLikelyDate } from "../../puzzles/make10/parse/dates";
import { usedRows } from "../arguments";
import { type Argument, isBlank, isEmpty, isError, rangeOf, shown, type Value } from "../cells";
import type { Entry } from "../spill";
import {
  holdsPlate,
  isHeading,
  isZeroOrEmpty,
  plateColumn,
  rowNumberColumn,
  plainText,
} from "./table";

/** The hand in one cell, or null for a blank. Throws an InputError. */
export function readHand(value: Value, fromCell: boolean = false): Hand | null {
  if (isError(value)) throw new InputError(value);
  if (value === null || isZeroOrEmpty(value)) return null;
  if (typeof value === "number") {
    if (value < 0) throw new InputError(MAKE10.subtracted);
    if (!Number.isInteger(value)) throw new InputError(MAKE10.notWhole(`${value}`));
    if (value >= 1e21) throw wrongSize(`${BigInt(value)}`.length);
    if (fromCell && isLikelyDate(value)) throw new InputError(MAKE10.date);
  }
  return parseHand(shown(value));
}

const isSmall = (value: Value): boolean =>
  typeof value === "string"
    ? /^\d{1,3}$/.test(value)
    : typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 1000;

/** A row with a number in each cell. */
function readRow(row: readonly Value[]): Hand | null {
  if (row.every(isSmall)) return row.some(Number) ? handOf(row.map(Number)) : null;
  const error = row.find(isError);
  if (error) throw new InputError(error);
  if (row.every(isZeroOrEmpty)) return null;
  const filled = row.filter((value) => !isZeroOrEmpty(value));
  if (2 * filled.filter(holdsPlate).length > filled.length)
    throw new InputError(MAKE10.platesInRow);
  const written = row.findIndex((value) => /[^\d,.]/.test(plainText(value)) && holdsPlate(value));
  if (written >= 0) throw new InputError(MAKE10.plateColumn(written + 1));
  return handOf(row.map(plainText).filter(Boolean).map(parseNumber));
}

/** The digits of a short column that holds nothing else are one hand. So are Countdown's numbers. */
export function columnHand(argument: Argument, countdown: boolean): Entry<Hand> {
  const rows = rangeOf(argument);
  if (rows.length < 2 || rows[0].length !== 1) return null;
  const numbers: number[] = [];
  let written = 0;
  for (const [value] of rows) {
    if (countdown ? isBlank(value) : isEmpty(value)) continue;
    const text = plainText(value);
    const fits = text === "0" || numbers.length < MAX_NUMBERS;
    if (!fits || !(countdown ? /^\d+$/ : /^\d$/).test(text)) return null;
    if (numbers.length <= MAX_NUMBERS) numbers.push(Number(text));
    if (text !== "0") written = numbers.length;
  }
  // Past the size of a hand, the zeros at the end must be blank cells.
  if (numbers.length > MAX_NUMBERS) numbers.length = written;
  return written > 0 && numbers.length > 1 ? attempt(() => handOf(numbers)) : null;
}

/** One entry for each row of the result. */
export function readHands(
  argument: Argument,
  fromCell: boolean,
  countdown: boolean = false,
): Entry<Hand>[] {
  const hand = columnHand(argument, countdown);
  if (hand) return [hand];
  const rows = usedRows(argument);
  const plates = plateColumn(rows);
  if (plates !== undefined) throw new InputError(MAKE10.plateColumn(plates + 1));
  const rowNumbers = rowNumberColumn(rows);
  const isColumn = rangeOf(argument).length > 1;
  const firstFilled = rows.find((row) => !row.every(isZeroOrEmpty));
  let aboveFirstHand = isColumn;
  return rows.map((row) => {
    const entry = attempt(() =>
      row.length === 1
        ? readHand(row[0], fromCell || isColumn)
        : readRow(rowNumbers < 0 ? row : row.filter((_, at) => at !== rowNumbers)),
    );
    if (entry instanceof InputError)
      return aboveFirstHand && isHeading(row, row === firstFilled) ? null : entry;
    if (entry) aboveFirstHand = false;
    return entry;
  });
}
