// Older builds of Excel pass a blank cell as 0. Only the workbook can tell the two apart.
import { pause } from "../core/pause";
import { boundingArea } from "../excel/areas";
import type { BlankTest } from "../excel/office-blanks";
import type { Area } from "../excel/sheet";
import { COUNTS_ZEROS, realValue } from "../excel/zeros";
import { type Argument, rangeOf, type Value } from "../formulas/cells";
import { HOST } from "../locales/host";
import type { Locale } from "../locales/text";
import { compact } from "./values";

/** A read from within a formula can hang. */
const TIMEOUT_MS = 3_000;

/** Whether some cell of an argument came as a 0 that may be a blank. */
export const hasDoubtfulZero = (parameter: string, argument: Argument): boolean =>
  COUNTS_ZEROS.has(parameter) &&
  (Array.isArray(argument) ? argument.some((row) => row.includes(0)) : argument === 0);

/** Without the workbook's word, a 0 that would decide the result becomes an error. */
function unresolved(parameter: string, rows: Value[][], locale: Locale): Value[][] {
  const error = { error: "#VALUE!", message: HOST.zeroOrBlank[locale] };
  const decides = (row: Value[]): boolean =>
    parameter === "target" || (parameter === "numbers" && row.some((value) => value !== 0));
  return rows.map((row) => (decides(row) ? row.map((it) => (it === 0 ? error : it)) : row));
}

/** Areas in the same columns are read as one, so a filled-down formula costs a single range. */
const columnsOf = ({ sheet, column, columns }: Area): string => `${column} ${columns} ${sheet}`;

interface Batch {
  readonly areas: Map<string, Area>;
  /** Empty if the workbook did not answer. */
  readonly tests: Promise<Map<string, BlankTest>>;
}

/** Asks the workbook about zeros, in one read for all the calls that are waiting. */
export class BlankReader {
  private open?: Batch;
  private lastRead: Promise<unknown> = Promise.resolve();

  constructor(private readonly read: (areas: Area[]) => Promise<BlankTest[]>) {}

  /** Mends each of a call's arguments that has a doubtful 0 and an address. */
  async resolveAll(
    parameters: readonly string[],
    args: Argument[],
    areas: readonly (Area | undefined)[],
    locale: Locale,
  ): Promise<void> {
    await Promise.all(
      areas.map(async (area, at) => {
        if (area && hasDoubtfulZero(parameters[at], args[at]))
          args[at] = compact(await this.resolve(parameters[at], rangeOf(args[at]), area, locale));
      }),
    );
  }

  /** The cells of an argument that came from the area, with null for each blank. */
  private async resolve(
    parameter: string,
    rows: Value[][],
    area: Area,
    locale: Locale,
  ): Promise<Value[][]> {
    // A build that passes any blank as null passes all of them so.
    if (rows.some((row) => row.includes(null))) return rows.map((row) => row.map(realValue));
    const fits = area.rows === rows.length && area.columns === rows[0].length;
    // A workbook's name in brackets is another workbook, which an add-in cannot read.
    const isBlank = fits && !area.sheet.includes("[") && (await this.ask(area));
    if (!isBlank) return unresolved(parameter, rows, locale);
    return rows.map((row, r) =>
      row.map((value, c) =>
        value === 0 && isBlank(area.row + r, area.column + c) ? null : realValue(value),
      ),
    );
  }

  private async ask(area: Area): Promise<BlankTest | undefined> {
    const { areas, tests } = (this.open ??= this.newBatch());
    const key = columnsOf(area);
    areas.set(key, boundingArea(area, areas.get(key) ?? area));
    return (await tests).get(key);
  }

  /** A batch stays open until the read before it has ended. */
  private newBatch(): Batch {
    const areas = new Map<string, Area>();
    const tests = this.lastRead.then(async () => {
      this.open = undefined;
      const reading = this.read([...areas.values()]).catch(() => undefined);
      const found = await Promise.race([reading, pause(TIMEOUT_MS)]);
      return new Map(found ? [...areas.keys()].map((key, index) => [key, found[index]]) : []);
    });
    this.lastRead = tests;
    return { areas, tests };
  }
}
