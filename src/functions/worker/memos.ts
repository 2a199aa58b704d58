import type { Call } from "../../formulas/call";
import type { Memo } from "../../formulas/context";

/** The cells that the memos may hold before they start afresh. */
const MEMO_CELLS = 200_000;

/** Lets filled-down formulas share their work, as the rows of one formula over a column do. */
export class Memos {
  private readonly byCall = new Map<string, Memo>();
  private cells = 0;

  /** One for all calls that differ in their first argument alone. */
  of({ name, args, locale, direction, fromCell }: Call): Memo {
    const options = args.slice(1);
    if (options.some(Array.isArray)) return new Map();
    const key = JSON.stringify([name, locale, direction, fromCell, options]);
    let memo = this.byCall.get(key);
    if (!memo) this.byCall.set(key, (memo = new Map()));
    return memo;
  }

  count(cells: number): void {
    if ((this.cells += cells) > MEMO_CELLS) this.clear();
  }

  clear(): void {
    this.byCall.clear();
    this.cells = 0;
  }
}
