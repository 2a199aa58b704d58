// Tells the lines of a layout from equations and conditions.
import { RELATIONS } from "../../puzzle";
import { type Glyph, isPlace, isSign, linesOf, OPERATOR_SIGNS } from "../glyphs";
import { inked, isRule } from "./rows";

const relates = (glyph: Glyph): boolean => glyph.kind === "property" || isSign(glyph, RELATIONS);

/** Whether lines are one calculation in columns, rather than equations. */
function isLayout(lines: readonly Glyph[][]): boolean {
  const isOneWord = (line: readonly Glyph[]): boolean =>
    inked(line)
      .slice(1, -1)
      .every((one) => isPlace(one) || isSign(one, ")"));
  return (
    lines.length > 1 &&
    (lines.some(isRule) || !lines.some((line) => line.some(relates)) || lines.every(isOneWord))
  );
}

/** Whether a line is an equation or a condition by itself. */
function isClause(line: readonly Glyph[]): boolean {
  if (!line.some(relates)) return false;
  const ink = inked(line);
  const at = ink.findIndex(relates);
  return (
    at > 0 &&
    !isSign(ink[0], OPERATOR_SIGNS) &&
    (ink[at].kind === "property" || ink.slice(at).some(isPlace))
  );
}

/** The lines of a layout, or null if the glyphs are equations, and any clauses that go with it. */
export function splitLayout(
  glyphs: readonly Glyph[],
): [rows: Glyph[][] | null, clauses: Glyph[][]] {
  if (!glyphs.some(({ kind }) => kind === "newline")) return [null, []];
  const lines = linesOf(glyphs);
  const rows = lines.filter((line) => !isClause(line));
  const isWhole = rows.length > 2 && !isSign(inked(rows[rows.length - 1]).at(-1), OPERATOR_SIGNS);
  if (isWhole && isLayout(rows))
    return [rows, rows.length < lines.length ? lines.filter(isClause) : []];
  return [isLayout(lines) ? lines : null, []];
}
