import { SHEET } from "../locales/pane";
import type { Text } from "../locales/text";
import { InputError } from "../puzzles/input-error";
import { addressesOf, addressOf, overlap, SHEET_COLUMNS, SHEET_ROWS } from "./areas";
import type { Area, Content, NewSheet, Obstacles, Sheet } from "./sheet";
import { type Task, inChunks } from "./task";

/** Contents on their way to an area, which they fill. */
export interface Patch {
  readonly area: Area;
  readonly rows: readonly (readonly Content[])[];
  /** How many cells it empties only because they look like earlier answers. */
  readonly stale?: number;
}

/** The rows, placed from the top left cell of `corner`. A short row empties the cells after it. */
export function patchAt(corner: Area, rows: Patch["rows"]): Patch {
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  return {
    area: { ...corner, rows: rows.length, columns },
    rows: rows.map((row) => [...row, ...new Array<Content>(columns - row.length).fill("")]),
  };
}

/** The obstacles to writing to the area. Those that no answer of the user's could lift are thrown. */
export async function passable(sheet: Sheet, area: Area): Promise<Obstacles> {
  if (area.row + area.rows > SHEET_ROWS || area.column + area.columns > SHEET_COLUMNS)
    throw new InputError(SHEET.pastEdge);
  const obstacles = await sheet.obstacles(area);
  if (obstacles.protected) throw new InputError(SHEET.protected);
  if (obstacles.merged) throw new InputError(SHEET.merged(addressOf(area)));
  if (obstacles.hidden) throw new InputError(SHEET.hidden(addressOf(area)));
  return obstacles;
}

/** How many of the cells that the patch changes hold something. */
async function countFilled(task: Task, { area, rows }: Patch): Promise<number> {
  let filled = 0;
  const used = await task.sheet.used(area, false);
  await inChunks(task, SHEET.checking, used ? [used] : [], async (chunk) => {
    for (const [r, cells] of (await task.sheet.read(chunk)).entries()) {
      const contents = rows[chunk.row + r - area.row].slice(chunk.column - area.column);
      filled += cells.filter(
        ({ value, hasFormula }, c) => contents[c] !== null && (hasFormula || value !== null),
      ).length;
    }
  });
  return filled;
}

const hasFormula = ({ rows }: Patch): boolean =>
  rows.some((row) => row.some((content) => typeof content === "object" && content !== null));

/** Writes the patches, after asking if that would replace anything. Returns where they went. */
export async function writePatches(task: Task, patches: readonly Patch[]): Promise<string> {
  const areas = patches.map(({ area }) => area);
  if (areas.some((area, index) => areas.slice(0, index).some((other) => overlap(area, other))))
    throw new InputError(SHEET.collide);
  let [spill, filled, stale] = [false, 0, 0];
  for (const patch of patches) {
    const obstacles = await passable(task.sheet, patch.area);
    // Nothing spills in a Table, and a Table may copy a formula down its whole column.
    if (obstacles.table && hasFormula(patch)) throw new InputError(SHEET.table);
    spill ||= obstacles.spill;
    filled += await countFilled(task, patch);
    stale += patch.stale ?? 0;
  }
  const where = addressesOf(areas);
  if (spill || filled > 0) await task.confirm(SHEET.replace(where, filled, stale, spill));
  await task.sheet.asOneStep((sheet) =>
    inChunks(task, SHEET.writing, areas, (chunk, index) => {
      const { area, rows } = patches[index];
      const start = chunk.row - area.row;
      return sheet.write(chunk, rows.slice(start, start + chunk.rows));
    }),
  );
  return where;
}

/** Writes rows from the top left of the selection, and says where they went. */
export async function writeAtSelection(task: Task, rows: Patch["rows"]): Promise<Text> {
  const areas = await task.sheet.selection();
  if (areas.length > 1) throw new InputError(SHEET.severalAreas);
  return SHEET.written(await writePatches(task, [patchAt(areas[0], rows)]));
}

/** The names for new worksheets, all with the same number after them if one is taken. */
export async function freeNames(sheet: Sheet, wanted: readonly string[]): Promise<string[]> {
  // Excel tells names apart neither by case nor by width.
  const folded = (name: string): string => name.normalize("NFKC").toLowerCase();
  const taken = new Set((await sheet.sheetNames()).map(folded));
  let names = [...wanted];
  for (let number = 2; names.some((name) => taken.has(folded(name))); number++)
    names = wanted.map((name) => `${name} ${number}`);
  return names;
}

/** Adds the pages as new worksheets, and returns their names. */
export async function addWorksheets(sheet: Sheet, pages: readonly NewSheet[]): Promise<string[]> {
  const wanted = pages.map(({ name }) => name);
  const names = await freeNames(sheet, wanted);
  await sheet.addPages(pages.map((page, index) => ({ ...page, name: names[index] })));
  return names;
}
