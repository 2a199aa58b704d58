import {
  type BaseFunction,
  FormulaExecutedStateType,
  IFunctionService,
  SetTriggerFormulaCalculationStartMutation,
} from "@univerjs/preset-sheets-core";
import type { FUniver, Injector, IUnitRange } from "@univerjs/presets";
import { SIGNATURES } from "../formulas/signatures";
import type { Locale } from "../locales/text";
import { startScheduler } from "../functions/scheduler";
import { Answers } from "./answers";
import { PuzzleFunction } from "./functions";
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
  const answers = new Answers<IUnitRange>(scheduler, (cells) => {
    const dirtyRanges = joined(cells);
    if (connected)
      api.syncExecuteCommand(SetTriggerFormulaCalculationStartMutation.id, { dirtyRanges });
  });
  const functions = services.get(IFunctionService);
  functions.registerExecutors(
    ...SIGNATURES.map((spec) => new PuzzleFunction(spec, answers, locale)),
  );

  const held = new HeldValues();
  for (const name of VOLATILE) held.hold(functions.getExecutor(name) as BaseFunction);
  quickenEdits(services);
  const forgetSpills = quickenSpills(services);
  api.getFormula().calculationStart(() => {
    forgetSpills();
    answers.passStarted();
    held.passStarted();
  });
  api.getFormula().calculationEnd((state) => {
    if (answers.passEnded(state === FormulaExecutedStateType.SUCCESS)) held.release();
  });
  return () => (connected = false);
}
