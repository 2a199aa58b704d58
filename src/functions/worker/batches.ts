import { Budget, OutOfTime } from "../../core/budget";
import { type Call, evaluateIn, runIn } from "../../formulas/call";
import type { Cell } from "../../formulas/cells";
import type { CallContext, Memo } from "../../formulas/context";
import { refusedCall } from "../../formulas/error-cells";
import { load, loaded } from "../../formulas/loading";
import { HOST } from "../../locales/host";
import { InputError } from "../../puzzles/input-error";
import type { Batch, Reporter } from "../../worker/protocol";
import { Memos } from "./memos";

/** A call that needs longer than this is slow, and is left to a worker of its own. */
const QUICK_MS = 100;
/** A long column gets longer, since starting it again would cost as much as it has taken. */
const LONG_COLUMN = 1_000;
const LONG_COLUMN_MS = 300;

/** A batch answers after this long or this many cells, so that the page takes results in sips. */
const BATCH_MS = 50;
const BATCH_CELLS = 10_000;

const notLoaded = (call: Call): Cell[][] =>
  refusedCall(call.name, new InputError(HOST.cannotStart), call);

const calculate = (call: Call): Cell[][] =>
  call.name in loaded ? evaluateIn(loaded, call.name, call.args, call) : notLoaded(call);

function calculateIfQuick(call: Call, context: CallContext): Cell[][] | null {
  const { name, args } = call;
  if (!(name in loaded)) return notLoaded(call);
  const isLong = args.some((argument) => Array.isArray(argument) && argument.length >= LONG_COLUMN);
  context.budget.allow(isLong ? LONG_COLUMN_MS : QUICK_MS);
  try {
    return runIn(loaded, name, args, context);
  } catch (thrown) {
    if (thrown instanceof OutOfTime) return null;
    if (thrown instanceof InputError) return refusedCall(name, thrown, call);
    throw thrown;
  }
}

/** Those of the first calls, at least one, with null for a slow one. */
type Results = (Cell[][] | null)[];

function calculateSome(calls: readonly Call[], memos: Memos): Results {
  // The calls before one that must wait for its code are answered first.
  const waiting = calls.findIndex(({ name }) => !(name in loaded));
  const results: Results = [];
  const end = performance.now() + BATCH_MS;
  let cells = 0;
  // Like calls share a context, and so a solver's tables, but only for this batch: they are large.
  const contexts = new Map<Memo, CallContext>();
  for (const call of waiting > 0 ? calls.slice(0, waiting) : calls) {
    const { locale, direction, fromCell } = call;
    const memo = memos.of(call);
    const context = contexts.get(memo) ?? {
      locale,
      direction,
      fromCell,
      memo,
      budget: new Budget(),
    };
    contexts.set(memo, context);
    const result = calculateIfQuick(call, context);
    results.push(result);
    if (result) cells += result.length * result[0].length;
    if (cells > BATCH_CELLS || performance.now() > end) break;
  }
  memos.count(cells);
  return results;
}

/** The job of a worker that calculates formulas. */
export function batchCalculator(): (batch: Batch<Call>, reporter: Reporter) => Promise<Results> {
  const memos = new Memos();
  return async ({ calls, continues, slow }, { onLoading }) => {
    if (!continues) memos.clear();
    if (calls.length > 0) await load(calls[0].name, onLoading);
    return slow ? calls.map(calculate) : calculateSome(calls, memos);
  };
}
