// Brings the one unknown of an equation to stand alone.
import type { Budget } from "../../../../core/budget";
import { compare } from "../../../../core/fraction";
import { type InverseStep, isolate } from "../../numbers/inverse";
import { variable } from "../../numbers/polynomials";
import { equals, minus, numeral } from "../../numbers/terms";
import { isOpen, type Known } from "../../numbers/values";
import type { Equation, Term } from "../../puzzle";
import { calculated, gathered, lengthOf, occurrences, termOf } from "./rewriting";

export type Isolation = { readonly equation: Equation } & (
  | { readonly technique: "calculate"; readonly source: Equation; readonly done: Equation[] }
  /** `reversed`: the unknown is what is taken away, or what divides. */
  | { readonly technique: "undo"; readonly step: InverseStep; readonly reversed: boolean }
  | { readonly technique: "gather"; readonly source: Equation; readonly cancelled?: Term }
);

type Steps = { push(step: Isolation): void };

const openFirst = ([one, other]: readonly Term[]): Equation =>
  isOpen(one) ? equals(one, other) : equals(other, one);

const hasFewer = (one: Equation, other: Equation): boolean =>
  occurrences(one).length < occurrences(other).length;

function calculate(source: Equation, known: Known, steps: Steps): Equation {
  const done: Equation[] = [];
  const equation = openFirst(
    [source.left, source.right].map((one) => calculated(one, known, done)),
  );
  if (done.length > 0 || hasFewer(equation, source))
    steps.push({ technique: "calculate", source, done, equation });
  return equation;
}

function undo(equation: Equation, steps: Steps): Equation {
  const [start, ...inverses] = isolate(equation) ?? [];
  let value = start?.value;
  for (const step of inverses) {
    equation = equals(step.term, numeral(step.value));
    steps.push({ technique: "undo", step, reversed: step.by[0] !== value, equation });
    value = step.value;
  }
  return equation;
}

/** Gathers like terms, and takes from both sides those that both have. Null unless that is linear. */
function gather(source: Equation, steps: Steps, budget: Budget): Equation | null {
  const [left, right] = [gathered(source.left, budget), gathered(source.right, budget)];
  if (!left || !right) return null;
  const tidy = equals(termOf(left), termOf(right));
  if (lengthOf(tidy) !== lengthOf(source) || hasFewer(tidy, source))
    steps.push({ technique: "gather", source, equation: tidy });
  const x = variable(occurrences(source)[0]);
  const [own, other] = [left.get(x), right.get(x)];
  if (!own || !other) return tidy;
  const cancelled = termOf([[x, compare(own, other) < 0 ? own : other]]);
  const equation = openFirst(
    [tidy.left, tidy.right].map((side) => termOf(gathered(minus(side, cancelled), budget) ?? [])),
  );
  steps.push({ technique: "gather", source: tidy, cancelled, equation });
  return equation;
}

/** Goes as far as it can, and adds to the `steps`. Returns the equation that they end in. */
export function isolation(source: Equation, known: Known, steps: Steps, budget: Budget): Equation {
  const reduced = undo(calculate(source, known, steps), steps);
  const linear = occurrences(reduced).length > 1 && gather(reduced, steps, budget);
  return linear ? undo(linear, steps) : reduced;
}
