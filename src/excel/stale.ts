// Answers of an earlier run, which must not stay beside a row that now has fewer.
import { COMMON } from "../locales/formulas";
import { SHEET } from "../locales/pane";
import { SHEET_COLUMNS } from "./areas";
import type { Area, Content, SheetCell } from "./sheet";
import { inChunks, type Task } from "./task";
import type { Patch } from "./writing";

/** An equation, a formula of bare numbers, or the mark that ends a list that was cut. */
const SOLUTION = /[=＝<＜>＞≠≤≥≦≧]|^(?=.*\d)(?=.*[-−+*×/÷^])[^\p{L}]+$|SQRT\(|FACT\(|^…/u;

const NO_SOLUTION = Object.values(COMMON.noSolution);

const isAnswer = (cell?: SheetCell): boolean =>
  typeof cell?.value === "string" &&
  !cell.hasFormula &&
  (SOLUTION.test(cell.value) || NO_SOLUTION.includes(cell.value));

/** For each row that has any, where the unbroken run of answers from `beside` on ends. */
async function runEnds(task: Task, beside: Area): Promise<Map<number, number>> {
  const ends = new Map<number, number>();
  async function follow(chunk: Area): Promise<void> {
    for (const [r, cells] of (await task.sheet.read(chunk)).entries()) {
      const row = chunk.row + r;
      let end = ends.get(row) ?? beside.column;
      while (isAnswer(cells[end - chunk.column])) ends.set(row, ++end);
    }
  }
  // Strips of doubling width, for as long as some run reaches the edge.
  for (let column = beside.column, width = 2; column < SHEET_COLUMNS; width *= 2) {
    const strip = { ...beside, column, columns: Math.min(width, SHEET_COLUMNS - column) };
    const used = await task.sheet.used(strip, true);
    if (used) await inChunks(task, SHEET.checking, [used], follow);
    column += strip.columns;
    if (![...ends.values()].includes(column)) break;
  }
  return ends;
}

/** The patch of answers to the selected rows, grown to empty the answers that it would leave behind. */
export async function clearingStale(task: Task, selected: Area, patch: Patch): Promise<Patch> {
  const { area, rows } = patch;
  const ends = await runEnds(task, { ...selected, column: area.column });
  let [top, bottom, columns, stale] = [area.row, area.row + area.rows, area.columns, 0];
  for (const [row, end] of ends) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    columns = Math.max(columns, end - area.column);
    stale += Math.max(0, end - area.column - (rows[row - area.row]?.length ?? 0));
  }
  const rowAt = (row: number): Content[] => {
    const run = (ends.get(row) ?? 0) - area.column;
    const own = rows[row - area.row] ?? [];
    return Array.from({ length: columns }, (_, c) => own[c] ?? (c < run ? "" : null));
  };
  return {
    area: { ...area, row: top, rows: bottom - top, columns },
    rows: Array.from({ length: bottom - top }, (_, r) => rowAt(top + r)),
    stale,
  };
}
