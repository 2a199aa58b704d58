import { fixed, isFixed, type Word } from "../../word";

/** With more ways than this to place the rows, only their positions can tell. */
export const MAX_PLACEMENTS = 40;

/** The first `most` ways to take `count` of the items. */
function choices(items: readonly number[], count: number, most: number): number[][] {
  if (count < 0 || count > items.length) return [];
  if (count === 0 || count === items.length) return [items.slice(0, count)];
  const found: number[][] = [];
  for (let i = 0; i < items.length && found.length < most; i++)
    for (const rest of choices(items.slice(i + 1), count - 1, most - found.length))
      found.push([items[i], ...rest]);
  return found;
}

/**
 * Each way to give `rows` rows of working to the digits of a multiplier or quotient, as their columns
 * from the units up. Only a digit that may be 0 can go without. Null if there are too many ways.
 */
export function placementsOf(
  word: Word,
  rows: number,
  mayStartWithZero: boolean = false,
): number[][] | null {
  const columns = word.map((_, column) => column);
  const placeIn = (column: number): number => word[word.length - 1 - column];
  const zeros = columns.filter((column) => placeIn(column) === fixed(0));
  const hidden = columns.filter(
    (column) => !isFixed(placeIn(column)) && (mayStartWithZero || column < word.length - 1),
  );
  const missing = word.length - rows;
  // A typed 0 has a row only if all other digits have theirs.
  const [always, pool] = missing < zeros.length ? [[], zeros] : [zeros, hidden];
  const count = missing - always.length;
  if (count > 0 && count < pool.length && pool.length > MAX_PLACEMENTS) return null;
  const omissions = choices(pool, count, MAX_PLACEMENTS + 1).map(
    (some) => new Set([...always, ...some]),
  );
  if (omissions.length > MAX_PLACEMENTS) return null;
  return omissions.map((omitted) => columns.filter((column) => !omitted.has(column)));
}
