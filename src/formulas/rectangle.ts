import { COMMON } from "../locales/formulas";
import { InputError } from "../puzzles/input-error";
import { MAX_RESULT_MEGABYTES } from "../puzzles/list";
import type { Direction } from "../puzzles/rule-words";
import { type Cell, isError } from "./cells";

/** Bytes of a cell as JSON with its comma, if each character took one. */
const leastBytes = (cell: Cell): number =>
  typeof cell === "string" ? cell.length + 3 : isError(cell) ? cell.message.length + 35 : 8;

/** The further bytes that characters outside ASCII take in UTF-8. */
function extraBytes(cell: Cell): number {
  const text = isError(cell) ? cell.message : cell;
  return typeof text === "string" && /[^ -~]/.test(text)
    ? 2 * text.replace(/[ -~]+/g, "").length
    : 0;
}

/** Collects rows into a rectangle, and refuses as soon as it is too large for Excel. */
export class Rectangle {
  private readonly rows: (readonly Cell[])[] = [];
  private width = 1;
  private cells = 0;
  private bytes = 0;
  /** The rows whose extra bytes are not counted yet. That matters only near the limit. */
  private readonly unweighed: (readonly Cell[])[] = [];

  /** If it is `transposed`, its rows become columns. */
  constructor(
    private readonly transposed: boolean,
    private readonly mostCells?: number,
  ) {}

  add(row: readonly Cell[], index: number = this.rows.length): void {
    const { rows, unweighed } = this;
    unweighed.push((rows[index] = row));
    this.width = Math.max(this.width, row.length);
    if (this.mostCells !== undefined) {
      if (this.width * rows.length <= this.mostCells) return;
      throw new InputError(COMMON.tooManyCells(this.mostCells));
    }
    this.cells += row.length;
    for (let i = 0; i < row.length; i++) this.bytes += leastBytes(row[i]);
    const room =
      MAX_RESULT_MEGABYTES * 2 ** 20 -
      3 * (this.width * rows.length - this.cells) -
      2 * (this.transposed ? this.width : rows.length);
    if (3 * this.bytes <= room) return;
    for (const late of unweighed.splice(0)) for (const cell of late) this.bytes += extraBytes(cell);
    if (this.bytes > room) throw new InputError(COMMON.tooLarge(MAX_RESULT_MEGABYTES));
  }

  /** Fresh rows, padded with "". */
  padded(): Cell[][] {
    const { rows, width } = this;
    if (this.transposed && rows.length === 1) return rows[0].map((cell) => [cell]);
    if (this.transposed)
      return Array.from({ length: width }, (_, i) => rows.map((row) => row[i] ?? ""));
    const blank = new Array<Cell>(width).fill("");
    return rows.map((row) => {
      const copy = blank.slice();
      for (let i = 0; i < row.length; i++) copy[i] = row[i];
      return copy;
    });
  }
}

/** A table keeps a row for each item, unless the rule word `across` transposes it. */
export function rectangle(rows: Iterable<readonly Cell[]>, direction?: Direction): Cell[][] {
  const result = new Rectangle(direction === "across");
  for (const row of rows) result.add(row);
  return result.padded();
}
