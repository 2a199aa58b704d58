// How much trying it takes to find one solution of many, by picking digits and working out the rest.
import type { Clue } from "./clue";
import type { Clues } from "./clues";
import { sizeOf } from "./digit-set";
import type { Isolated } from "./formulas";

export interface Picking {
  /** How many columns and statements bring in new digits. */
  readonly steps: number;
  /** About how many sets of digits are tried on the way to all the solutions. */
  readonly tries: number;
  /** About how many of them pass. */
  readonly fits: number;
}

/** What there is to do in a clue, once some unknowns are filled in. */
interface Task {
  readonly clue: Clue;
  /** With the carry that comes in, which has to be guessed when going from the left. */
  readonly open: readonly number[];
  /** How many digits it gives, or else checks: one for a column, and a number's for a statement. */
  readonly given: number;
}

function taskIn(clue: Clue, filled: readonly boolean[]): Task {
  const { column, solvable, unknowns } = clue;
  const open = unknowns.filter((unknown) => !filled[unknown] && unknown !== column?.carryOut);
  const sizeIn = ({ word }: Isolated): number => open.filter((one) => word.includes(one)).length;
  return { clue, open, given: column ? 1 : Math.max(0, ...solvable.map(sizeIn)) };
}

const picksIn = ({ open, given }: Task): number => Math.max(open.length - given, 0);

/** Goes through the clues, each time to the one that leaves the fewest digits to pick. */
export function pickingOf({ columns, wholes, customs, start }: Clues): Picking {
  const { base, exclusive, firstCarry } = start.variables;
  let left = [...customs, ...columns, ...wholes.filter(({ stacked }) => !stacked)];
  const filled = start.options.map(() => false);
  let [steps, tries, fits, taken] = [0, 0, 1, 0];
  const fill = (ways: number, unknown: number): number => {
    filled[unknown] = true;
    return ways * sizeOf(start.options[unknown]) * (exclusive[unknown] ? 1 - taken++ / base : 1);
  };
  while (left.length > 0) {
    const task = left
      .map((clue) => taskIn(clue, filled))
      .reduce((best, one) => (picksIn(one) < picksIn(best) ? one : best));
    const { clue, open, given } = task;
    left = left.filter((other) => other !== clue);
    if (open.some((unknown) => unknown < firstCarry)) steps++;
    fits = open.slice(0, picksIn(task)).reduce(fill, fits);
    tries += fits;
    fits = open.slice(picksIn(task)).reduce(fill, fits) / base ** given;
    const carryOut = clue.column?.carryOut ?? null;
    if (carryOut === null) continue;
    // A carry that was guessed is now checked.
    if (filled[carryOut]) fits /= sizeOf(start.options[carryOut]);
    filled[carryOut] = true;
  }
  return { steps, tries, fits };
}
