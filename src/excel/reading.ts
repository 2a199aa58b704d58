import { MAX_ROWS } from "../formulas/limits";
import { COMMON } from "../locales/formulas";
import { SHEET } from "../locales/pane";
import { InputError } from "../puzzles/input-error";
import { cellCount } from "./areas";
import type { Area, SheetCell } from "./sheet";
import { type Task, inChunks } from "./task";

/** The most cells that the pane reads or writes in one task. */
export const MAX_CELLS = 3_000_000;

/** The cells of one selected area, without the empty ones around them. */
export interface AreaContents {
  readonly selected: Area;
  readonly area: Area;
  readonly cells: SheetCell[][];
}

/** Reads those of the areas that hold anything. */
export async function readAreas(task: Task, selected: readonly Area[]): Promise<AreaContents[]> {
  const used = await Promise.all(selected.map((area) => task.sheet.used(area, true)));
  const contents = used.flatMap((area, index): AreaContents[] =>
    area ? [{ selected: selected[index], area, cells: [] }] : [],
  );
  const areas = contents.map(({ area }) => area);
  // One more row is allowed for a heading.
  if (areas.reduce((sum, { rows }) => sum + rows, 0) > MAX_ROWS + 1)
    throw new InputError(COMMON.tooManyRows(MAX_ROWS));
  if (cellCount(areas) > MAX_CELLS) throw new InputError(COMMON.tooManyCells(MAX_CELLS));
  await inChunks(task, SHEET.reading, areas, async (chunk, index) => {
    for (const row of await task.sheet.read(chunk)) contents[index].cells.push(row);
  });
  return contents;
}
