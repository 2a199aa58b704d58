// What the rows and columns of a range are: headings, row numbers, plates, or numbers of a hand.
import { plainNumbers } from "../../puzzles/make10/parse/characters";
import { CARDS } from "../../puzzles/make10/parse/hand";
import { isLikelyDate } from "../../puzzles/make10/parse/dates";
import { isPlate } from "../../puzzles/make10/parse/plate";
import { isBlank, isError, shown, type Value } from "../cells";

export const plainText = (value: Value): string =>
  value === null ? "" : plainNumbers(shown(value));
export const isZeroOrEmpty = (value: Value): boolean =>
  typeof value === "string" ? /^[\s\p{Cf}]*(?:[0０][\s\p{Cf}]*)?$/u.test(value) : isBlank(value);

export const holdsPlate = (value: Value): boolean =>
  typeof value === "number"
    ? Number.isInteger(value) && ((value >= 1000 && value <= 9999) || isLikelyDate(value))
    : isPlate(plainText(value));

/** Whether a row has a whole hand in each cell, and not a number: `6789, 158`, but not `100, 25, 3`. */
export function isRowOfHands(row: readonly Value[]): boolean {
  const filled = row.filter((value) => !isZeroOrEmpty(value));
  const numbers = filled.filter(
    (value) => !holdsPlate(value) && /^(\d{1,2}|[AJQK])$/i.test(plainText(value)),
  );
  return numbers.length <= filled.filter(holdsPlate).length;
}

/** What a heading calls a column of plates. */
const PLATE_HEADING = /plate|ナンバー|車両番号|車番/i;
const ROW_HEADING = /^(no\.?|#|id|row|番号|通し番号|連番|行)$/i;
/** What it calls a column of any hands. */
const HEADING = /hand|number|digit|puzzle|数|番号|問題/i;

/** Words above the first hand: the first row, and any that names its column. Others are mistakes. */
export function isHeading(row: readonly Value[], isFirst: boolean): boolean {
  const texts = row.filter((value) => !isBlank(value)).map(plainText);
  if (row.some(isError) || texts.some((text) => /^\d/.test(text))) return false;
  if (texts.length > 1) return !texts.some((text) => CARDS.has(text));
  const [text] = texts;
  const isNamed = PLATE_HEADING.test(text) || HEADING.test(text);
  return !/\d$/.test(text) && (isNamed || (isFirst && text.replace(/\D/g, "").length < 3));
}

type Table = readonly (readonly Value[])[];

/** The top of a table is enough to tell what its columns hold. */
const SAMPLE = 200;

function filledColumns(rows: Table): Value[][] {
  const top = rows.slice(0, SAMPLE);
  return rows[0].map((_, at) =>
    top.map((row) => row[at] ?? null).filter((cell) => !isZeroOrEmpty(cell)),
  );
}

const numbersIn = (cells: Value[]): Value[] =>
  cells.filter((cell) => typeof cell === "number" || /\d$/.test(plainText(cell)));

/** The column is headed as one of row numbers, and they go up. */
function numbersRows(cells: Value[]): boolean {
  if (cells.length < 2 || !ROW_HEADING.test(plainText(cells[0]))) return false;
  const numbers = numbersIn(cells).map((cell) => Number(plainText(cell)));
  return numbers.every((number, at) => at === 0 || number > numbers[at - 1]);
}

/** The column of a table that holds plates, where other things stand beside them. */
export function plateColumn(rows: Table): number | undefined {
  if (rows.length < 2 || rows[0].length < 2) return undefined;
  const columns = filledColumns(rows);
  const countsRows = (cells: Value[]): boolean =>
    cells.length > 1 && cells.every((cell, at) => plainText(cell) === `${at + 1}`);
  const isNumbered = columns.some((cells) => numbersRows(cells) || countsRows(numbersIn(cells)));
  // Beside row numbers one plate is evidence enough, and with nothing else there, so is a short one.
  const isAlone = columns.filter((cells) => numbersIn(cells).length > 0).length === 2;
  const isShortPlate = (cell: Value): boolean => isAlone && /^\d{3}$/.test(plainText(cell));
  const holdsPlates = columns.map((cells) => {
    const numbers = numbersIn(cells);
    const plates = numbers.filter(holdsPlate).length;
    if (numbers.length === 0 || countsRows(numbers)) return false;
    if (PLATE_HEADING.test(plainText(cells[0])) || 2 * plates > numbers.length) return true;
    return isNumbered && (plates > 0 || numbers.some(isShortPlate));
  });
  const hasOthers = columns.some((cells, at) => cells.length > 0 && !holdsPlates[at]);
  return hasOthers && holdsPlates.includes(true) ? holdsPlates.indexOf(true) : undefined;
}

/** The column of row numbers in a table with a number in each cell, or -1. */
export const rowNumberColumn = (rows: Table): number =>
  rows[0].length > 2 ? filledColumns(rows).findIndex(numbersRows) : -1;
