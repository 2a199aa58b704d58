import { COMMON } from "../locales/formulas";
import type { Locale } from "../locales/text";
import { attempt, InputError } from "../puzzles/input-error";
import { type List, LIST_LENGTH } from "../puzzles/list";
import type { Direction } from "../puzzles/rule-words";
import type { Cell } from "./cells";
import type { CallContext } from "./context";
import { errorCells } from "./error-cells";
import { Rectangle } from "./rectangle";
import { takeTurns } from "./turns";

/** One row of a call: something to solve, null for a blank or a heading, or why it is unreadable. */
export type Entry<Input> = Input | null | InputError;

/** A list's items, with "No solution" for none and a mark at the end if it is cut. */
export function listCells<Item>(
  { items, cut }: List<Item>,
  locale: Locale,
): readonly (Item | string)[] {
  if (items.length === 0) return [COMMON.noSolution[locale]];
  return cut ? [...items, COMMON.cut(LIST_LENGTH)[locale]] : items;
}

/** The same for a list of rows. */
export const listRows = (list: List<readonly Cell[]>, locale: Locale): (readonly Cell[])[] =>
  listCells(list, locale).map((row) => (typeof row === "string" ? [row] : row));

export interface Spill {
  /** From a rule word; otherwise the call's own direction holds. */
  readonly direction?: Direction;
  readonly repeatMessages?: boolean;
}

/**
 * Answers each entry. One entry spills as a list; several get a row each. A row that is bad or
 * slow gets its own message.
 */
export function spill<Input>(
  entries: readonly Entry<Input>[],
  answer: (input: Input) => readonly Cell[],
  { locale, budget, timeLimit, mostCells, direction: callDirection }: CallContext,
  { direction = callDirection, repeatMessages = false }: Spill = {},
): Cell[][] {
  const result = new Rectangle(entries.length === 1 && direction === "down", mostCells);
  const put = (cells: readonly Cell[] | InputError, index: number): void =>
    result.add(
      cells instanceof InputError ? errorCells(cells, locale, repeatMessages) : cells,
      index,
    );
  const work = (index: number): void => {
    const entry = entries[index];
    budget.spend(10);
    put(
      entry === null ? [""] : entry instanceof InputError ? entry : attempt(() => answer(entry)),
      index,
    );
  };
  if (timeLimit === undefined || entries.length === 1)
    for (let index = 0; index < entries.length; index++) {
      budget.startRow(index, entries.length);
      work(index);
    }
  else
    for (const index of takeTurns(entries.length, work, budget))
      put(new InputError(COMMON.outOfTime(timeLimit)), index);
  return result.padded();
}
