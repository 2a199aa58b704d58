// Layouts that have lost their sign, or the positions of their rows.
import { DIVISION_LINE, pattern, PLACE, type Source } from "../source";

const TWO_ROWS = pattern`^(\s*\S[^\n]*\n\s*\S[^\n]*)`;

/** Gives a sign to a layout that has none. It goes after the second row, where it moves nothing. */
export function withSign(source: Source, sign: string): Source | null {
  const rows = source.has(/[+×*÷/)⟌|]/) ? [] : source.rows;
  if (rows.length < 3 || rows.some((row) => /-|^\s*ー/.test(row))) return null;
  const startsWithTimes = /^\s*x(?:\s\s|\s\S\S|\s*[\d□])/i.test(rows[1]);
  return startsWithTimes ? null : source.replace(TWO_ROWS, `$1${sign}`);
}

/** No text has lost the indentation of more rows than this. */
const MAX_ROWS = 100;
const PLACES = pattern`${PLACE}`;

/** The rows under a dividend, unless there is a step for each digit of the quotient. */
function unplacedSteps(rows: readonly string[]): string[] {
  const at = rows.findIndex((row) => /[)⟌|│]/.test(row));
  const quotient = at > 0 ? rows[0] : rows[0].split(/[(\\]/)[1];
  const working = rows.slice(at + 1);
  return Math.ceil(working.length / 2) < (quotient?.match(PLACES)?.length ?? 0) ? working : [];
}

/** Whether rows of working tell nothing by their positions: all are flush, or points have moved them. */
export function isUnplaced(source: Source): boolean {
  const all = source.has(/[×*x)⟌|│]/i) ? source.rows : [];
  if (all.length < 3 || all.length > MAX_ROWS) return false;
  const divides = source.has(/[)⟌|│]/) && source.has(DIVISION_LINE);
  const rows = divides ? unplacedSteps(all) : all.filter((_, index) => index !== 1);
  if (divides ? rows.length === 0 : rows.length < 4 || !source.has(/[×*x]/i)) return false;
  const isFlush = (edge: (row: string) => number): boolean =>
    rows.every((row) => edge(row) === edge(rows[0]));
  return (
    source.has(/\./) || isFlush((row) => row.search(/\S/)) || isFlush((row) => row.trimEnd().length)
  );
}
