// 逆算: the steps by which a person finds numbers of any size.
import type { Budget } from "../../../../core/budget";
import type { Fraction } from "../../../../core/fraction";
import { checkOf, equals, workedOut } from "../../numbers/terms";
import { type Known, valueOfTerm } from "../../numbers/values";
import type { Division, Equation, NumberPuzzle } from "../../puzzle";
import { type Elimination, eliminations } from "./elimination";
import { type Isolation, isolation } from "./isolation";
import { foundBy, lengthOf, unknownsLeft } from "./rewriting";

/** What a step does, under the name of its technique, and the equation that it leads to. */
export type NumberStep = { readonly equation: Equation } & (
  | Isolation
  | Elimination
  | { readonly technique: "remainder"; readonly worked: Division | null }
  /** Nothing simpler applies, and the values are those that make the equation true. */
  | { readonly technique: "roots" }
);

/** A division with a remainder is worked out, or else turned into its check. */
function takeUp(division: Division, known: Known): NumberStep[] {
  const worked = workedOut(division, known);
  const equations = worked
    ? [equals(division.quotient, worked.quotient), equals(division.remainder, worked.remainder)]
    : [checkOf(division)];
  return equations
    .filter((equation) => unknownsLeft(equation, known).length > 0)
    .map((equation) => ({ technique: "remainder", worked, equation }));
}

export function planNumbers(puzzle: NumberPuzzle, budget: Budget): NumberStep[] {
  const steps: NumberStep[] = [];
  const known: (Fraction | null)[] = puzzle.unknowns.map(() => null);
  const equations = puzzle.equations.filter(({ relation }) => relation === "=");
  const divisions = [...puzzle.divisions];
  /** Those that have served to eliminate an unknown, and wait until the others are found. */
  const spent = new Set<Equation>();
  const stuckAt = (equation?: Equation): NumberStep[] =>
    equation ? [...steps, { technique: "roots", equation }] : steps;

  while (known.includes(null)) {
    const open = equations.filter((one) => unknownsLeft(one, known).length > 0);
    const [next] = open
      .filter((one) => unknownsLeft(one, known).length === 1)
      .sort((a, b) => lengthOf(a) - lengthOf(b));
    if (next) {
      const equation = isolation(next, known, steps, budget);
      const unknown = foundBy(equation);
      if (unknown === null) return stuckAt(equation);
      known[unknown] = valueOfTerm(equation.right);
      if (!known[unknown]) break;
      continue;
    }
    const division = divisions.shift();
    const active = open.filter((one) => !spent.has(one));
    const more = division ? takeUp(division, known) : eliminations(active, known, budget);
    if (!division && more.length === 0) return stuckAt(open[0]);
    for (const step of more) {
      steps.push(step);
      equations.push(step.equation);
      if (step.technique === "eliminate") for (const { source } of step.rows) spent.add(source);
    }
  }
  return steps;
}
