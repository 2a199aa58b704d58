import {
  type BaseFunction,
  FormulaExecutedStateType,
  IFunctionService,
  SetTriggerFormulaCalculationStartMutation,
} from "@univerjs/preset-sheets-core";
import type { FUniver, Injector, IUnitRange } from "@univerjs/presets";
import { SIGNATURES } from "../formulas/signatures";
import { startScheduler } from "../functions/scheduler";
import type { Locale } from "../locales/text";
import { PuzzleFunction } from "./functions";
import { ResultCache } from "./result-cache";
import { quickenEdits, quickenSpills } from "./spills";
import { HeldValues, VOLATILE } from "./volatile";

const scheduler = startScheduler();

/** Cells that follow each other down a column, as one range. */
function joined(cells: readonly IUnitRange[]): IUnitRange[] {
  const ranges: IUnitRange[] = [];
  const byEnd = new Map<string, IUnitRange>();
  for (const cell of [...cells].sort((a, b) => a.range.startRow - b.range.startRow)) {
    const { startRow, startColumn } = cell.range;
    const key = `${cell.sheetId} ${startColumn}`;
    const above = byEnd.get(key);
    if (above && startRow <= above.range.endRow + 1) above.range.endRow = startRow;
    else byEnd.set(key, ranges[ranges.push(cell) - 1]);
  }
  return ranges;
}

/** Gives Univer the functions. Returns a way to stop delivering their results. */
export function connectFunctions(api: FUniver, services: Injector, locale: Locale): () => void {
  let connected = true;
  const results = new ResultCache<IUnitRange>(scheduler, (cells) => {
    const dirtyRanges = joined(cells);
    if (connected)
      api.syncExecuteCommand(SetTriggerFormulaCalculationStartMutation.id, { dirtyRanges });
  });
  const functions = services.get(IFunctionService);
  functions.registerExecutors(
    ...SIGNATURES.map((spec) => new PuzzleFunction(spec, results, locale)),
  );

  const held = new HeldValues();
  for (const name of VOLATILE) held.hold(functions.getExecutor(name) as BaseFunction);
  quickenEdits(services);
  const forgetSpills = quickenSpills(services);
  api.getFormula().calculationStart(() => {
    forgetSpills();
    results.passStarted();
    held.passStarted();
  });
  api.getFormula().calculationEnd((state) => {
    if (results.passEnded(state === FormulaExecutedStateType.SUCCESS)) held.release();
  });
  return () => (connected = false);
}
