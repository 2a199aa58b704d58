import type { Call } from "../formulas/call";
import type { Cell } from "../formulas/cells";
import { refusedCall } from "../formulas/error-cells";
import { MAX_SECONDS } from "../formulas/limits";
import { HOST } from "../locales/host";
import { InputError } from "../puzzles/input-error";
import { Scheduler } from "../worker/scheduler";

export type FormulaScheduler = Scheduler<Call, Cell[][]>;

/** Starts to calculate formulas off the page's thread. */
export const startScheduler = (): FormulaScheduler =>
  new Scheduler<Call, Cell[][]>({
    // webpack finds the script by this very form.
    spawn: () =>
      new Worker(
        /* webpackChunkName: "formulas" */ new URL("./worker/formula.worker.ts", import.meta.url),
      ),
    timeLimit: MAX_SECONDS * 1000,
    sizeOf: ({ args }) =>
      args.reduce<number>(
        (cells, it) => cells + (Array.isArray(it) ? it.length * (it[0]?.length ?? 0) : 0),
        0,
      ),
    failed: (call, why) =>
      why === "cancelled" || why === "noPreview"
        ? [[{ error: "#N/A", message: HOST[why][call.locale] }]]
        : refusedCall(call.name, new InputError(HOST[why]), call),
  });
