import type { Call } from "../../formulas/call";
import type { Memo } from "../../formulas/context";

/** The cells that the memos may hold before they start afresh. */
const MEMO_CELLS = 200_000;

/** Lets filled-down formulas share their work, as the rows of one formula over a column do. */
export class Memos {
  private readonly byCall = new Map<string, Memo>();
  private cells = 0;

  of({ name, locale, args: [, ...options] }: Call): Memo | undefined {
    if (options.some(Array.isArray)) return undefined;
    const key = name + locale + JSON.stringify(options);
    if (!this.byCall.has(key)) this.byCall.set(key, new Map());
    return this.byCall.get(key);
  }

  count(cells: number): void {
    if ((this.cells += cells) > MEMO_CELLS) this.clear();
  }

  clear(): void {
    this.byCall.clear();
    this.cells = 0;
  }
}
