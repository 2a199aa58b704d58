import { closest } from "fastest-levenshtein";
import { OutOfTime } from "../core/budget";
import { COMMON } from "../locales/formulas";
import type { Text } from "../locales/text";
import { type ContextOptions, createContext } from "../puzzles/context";
import { InputError } from "../puzzles/input-error";
import type { Direction } from "../puzzles/rule-words";
import type { Argument, Cell } from "./cells";
import type { CallContext, Implementation } from "./context";
import { refusedCall } from "./error-cells";
import { MAX_SECONDS } from "./limits";
import { type FunctionName, signatureOf, SIGNATURES } from "./signatures";

export interface Options extends ContextOptions {
  /** Where a single list spills, unless a rule word says. */
  direction?: Direction;
  /** A single hand came from a cell, not from a literal. */
  fromCell?: boolean;
}

/** One formula of a sheet. */
export interface Call extends Pick<CallContext, "locale" | "direction" | "fromCell"> {
  readonly name: string;
  readonly args: readonly Argument[];
}

/** The code behind some of the functions. A worker starts with only the commonest. */
export type Implementations = Partial<Record<FunctionName, Implementation>>;

/** Names the function that may have been meant. */
export function unknownFunction(typed: string): Text {
  const names = SIGNATURES.map(({ name }) => name);
  return COMMON.unknownFunction(
    typed,
    closest(typed.normalize("NFKC").toUpperCase().slice(0, 30), names),
  );
}

/** Runs a function within its context's budget. Throws an InputError or OutOfTime. */
export function runIn(
  implementations: Implementations,
  name: string,
  args: readonly Argument[],
  context: CallContext,
): Cell[][] {
  const spec = signatureOf(name);
  if (!spec) return [[{ error: "#NAME?", message: unknownFunction(name)[context.locale] }]];
  if (args.length > spec.parameters.length)
    throw new InputError(COMMON.tooManyArguments(spec.name, spec.parameters.length));
  return (implementations[spec.name as FunctionName] as Implementation)(args, context);
}

/** Runs a function within the time limit, and puts any failure into cells. */
export function evaluateIn(
  implementations: Implementations,
  name: string,
  args: readonly Argument[],
  options: Options = {},
): Cell[][] {
  const { direction = "down", fromCell = false, timeLimit = MAX_SECONDS, onProgress } = options;
  const { locale, budget } = createContext({ locale: options.locale, timeLimit, onProgress });
  try {
    return runIn(implementations, name, args, { locale, budget, direction, fromCell, timeLimit });
  } catch (thrown) {
    const error =
      thrown instanceof OutOfTime ? new InputError(COMMON.outOfTime(timeLimit)) : thrown;
    if (!(error instanceof InputError)) throw thrown;
    return refusedCall(name, error, { locale, direction });
  } finally {
    onProgress?.(1);
  }
}
