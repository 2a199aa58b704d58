// Calculates, once, the formulas that office.js enters: `=NA()`, and a single call of a custom
// function whose arguments are literals or references.
import type { Cell, Value } from "../../../src";
import { addressOf } from "../../../src/excel/areas";
import type { CellRange } from "../../../src/excel/sheet";
import type { Calculation, Formula } from "./calculation";
import type { FakeWorksheet } from "./workbook";
import type { FakeCell } from "./workbook-cells";
import { rectangleOf } from "./workbook-range";

const CALL = /^=(?:INDEX\((.*),1,1\)|(.*))$/;
const ARGUMENT = /("(?:[^"]|"")*"|[A-Z]+\d+(?::[A-Z]+\d+)?|-?\d*),/gy;

const valueOf = ({ value, error }: FakeCell): Value =>
  error ? { error: `${value}`, message: "" } : (value ?? null);

const stored = (cell: Cell) =>
  typeof cell === "object" ? { value: cell.error, error: true } : { value: cell, error: false };

function callOf(sheet: FakeWorksheet, text: string): Formula | undefined {
  const [, wrapped, bare] = text.match(CALL) ?? [];
  const [, name, list] = (wrapped ?? bare)?.match(/^([A-Z\d.]+)\((.*)\)$/) ?? [];
  const typed = [...`${list},`.matchAll(ARGUMENT)].map((match) => match[1]);
  if (typed.join() !== list) return undefined;
  const isReference = (argument: string) => /^[A-Z]/.test(argument);
  const args = typed.map((argument) => {
    if (argument.startsWith('"')) return argument.slice(1, -1).replaceAll('""', '"');
    if (!isReference(argument)) return argument === "" ? null : Number(argument);
    const { row, column, rows, columns } = rectangleOf(argument);
    return Array.from({ length: rows }, (_, r) =>
      Array.from({ length: columns }, (_, c) => valueOf(sheet.get(row + r, column + c))),
    );
  });
  return {
    name,
    args,
    from: typed.map((it) => (isReference(it) ? `'${sheet.name}'!${it}` : null)),
  };
}

export function calculateCells(calculation: Calculation, sheet: FakeWorksheet, at: CellRange) {
  const calls = sheet.within(at).flatMap(({ row, column, cell }) => {
    const call = cell.formula && callOf(sheet, cell.formula);
    if (!call) return [];
    const known = calculation.metadata.functions.some(({ id }) => id === call.name);
    const error = known ? "#BUSY!" : call.name === "NA" ? "#N/A" : "#NAME?";
    sheet.set(row, column, { ...cell, value: error, error: true });
    const address = `'${sheet.name}'!${addressOf({ row, column, rows: 1, columns: 1 })}`;
    return known ? [{ ...call, at: address, row, column }] : [];
  });
  if (calls.length === 0) return;
  setTimeout(() =>
    calculation.start(calls).forEach(async ({ result }, index) => {
      const [{ row, column }, rows] = [calls[index], await result];
      const spilled = rows.flat().length > 1;
      rows.forEach((cells, r) =>
        cells.forEach((cell, c) =>
          sheet.set(row + r, column + c, {
            ...sheet.get(row + r, column + c),
            ...stored(cell),
            spilled,
          }),
        ),
      );
    }),
  );
}
