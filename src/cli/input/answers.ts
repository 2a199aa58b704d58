// Files for CHECK and MARK.
import { plainSigns } from "../../core/signs";
import { normalize } from "../../core/text";
import { columns, nonEmpty, hasColumns, hasDigit, isNumbered, type Table } from "./table";

type Rows = string[][];
type IsQuestion = (cell: string) => boolean;

/** The rows above this one stay as empty ones, so that each line of output keeps its number. */
const fromRow = (rows: Rows, first: number): Rows =>
  rows.map((row, at) => (at < first ? row.map(() => "") : row));

/** Without the headings above the data, and the pupils' names or numbers before it. */
function withoutLabels(rows: Rows, isData: (row: string[]) => boolean): Rows {
  const body = fromRow(rows, rows.findIndex(isData));
  const skipped = isNumbered(body.filter(isData)) && rows[0].length > 1 ? 1 : 0;
  const start = body[0].findIndex(
    (_, at) => at >= skipped && body.some((row) => isData([row[at]])),
  );
  return columns(body, Math.max(start, 0));
}

/** An answer has a digit, or is the signs that a puzzle hides. */
const hasAnswer = (row: string[]): boolean =>
  hasDigit(row) || row.some((cell) => /^(\s*[-+*/]\s*)+$/.test(plainSigns(normalize(cell))));

/** Answers to one question. In a plain list, commas and semicolons part the steps of an answer. */
export function asAnswers({ rows, delimiter }: Table): Rows {
  const answers = withoutLabels(rows, hasAnswer);
  const isList = delimiter !== "\t" && !hasColumns(rows, hasAnswer);
  return isList ? answers.map((row) => [nonEmpty(row).join(delimiter)]) : answers;
}

function areMostlyQuestions(rows: Rows, isQuestion: IsQuestion): boolean {
  const cells = nonEmpty(rows.flat());
  return 2 * cells.filter(isQuestion).length > cells.length;
}

/** A class: the questions in a row, and under them a row for each pupil. */
function asClass(rows: Rows, isQuestion: IsQuestion): [Rows, Rows] | undefined {
  const top = rows.findIndex((row) => row.some(isQuestion));
  if (top < 0) return undefined;
  const left = rows[top].findIndex(isQuestion);
  const questions = rows[top].slice(left);
  const answers = fromRow(columns(rows, left), top + 1);
  const isHeader = !hasDigit(rows[top].slice(0, left)) && nonEmpty(questions).every(isQuestion);
  return isHeader && !areMostlyQuestions(answers, isQuestion) ? [answers, [questions]] : undefined;
}

/** The answers and the questions of a file that holds both: a class, or else either one first. */
export function splitAnswers(table: Rows, isQuestion: IsQuestion): [Rows, Rows] {
  const ofClass = asClass(table, isQuestion);
  if (ofClass) return ofClass;
  const rows = withoutLabels(table, (row) => hasDigit(row) || row.some(isQuestion));
  const [first, rest] = [columns(rows, 0, 1), columns(rows, 1)];
  return areMostlyQuestions(first, isQuestion) ? [rest, first] : [first, rest];
}
