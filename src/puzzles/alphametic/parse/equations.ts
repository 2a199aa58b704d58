// Equations over digits, as constraints.
import { NOUGHT, ofRemainder, relate, times } from "../constraints";
import type { Layout } from "../layout";
import type { Constraint, Division, Formula, Puzzle } from "../puzzle";
import type { Word } from "../word";
import { Scaler } from "./decimals";
import { statementsOf } from "./statements";
import type { Tokens } from "./tokens";

export type Parsed = Pick<Puzzle, "constraints" | "conditions" | "template" | "layout" | "stack">;

const wordOf = (formula: Formula): Word | null => (formula.kind === "leaf" ? formula.leaf : null);

function divisionLayout({
  dividend,
  divisor,
  quotient,
  remainder,
}: Division<Formula>): Layout | null {
  const [first, second, third, rest] = [dividend, divisor, quotient, remainder].map(wordOf);
  if (!first || !second || !third || !rest) return null;
  return {
    kind: "division",
    dividend: first,
    divisor: second,
    quotient: third,
    steps: [],
    remainder: remainder === NOUGHT ? null : rest,
  };
}

/** One plain operation on words can be set out in columns. */
function layoutOf(work: Formula, result: Formula): Layout | null {
  const total = wordOf(result);
  if (!total || !("parts" in work)) return null;
  const terms: { word: Word; minus: boolean }[] = [];
  for (const { inverse, expression } of work.parts)
    if (expression.kind === "leaf") terms.push({ word: expression.leaf, minus: inverse });
    else return null;
  if (work.kind === "sum") return { kind: "sum", terms, total };
  if (terms.length > 2) return null;
  const [{ word: first }, { word: second, minus: divides }] = terms;
  return divides
    ? {
        kind: "division",
        dividend: first,
        divisor: second,
        quotient: total,
        steps: [],
        remainder: null,
      }
    : { kind: "product", multiplicand: first, multiplier: second, partials: [], total };
}

/** `√X=Y` is `Y×Y=X`, which is quicker to search and to explain. */
function squared(constraint: Constraint): Constraint {
  const { left, relation, right } = constraint;
  const [root, other] = left.kind === "root" ? [left, right] : [right, left];
  if (root.kind !== "root" || other.kind !== "leaf" || relation !== "=") return constraint;
  return relate(times(other, other), "=", root.operand);
}

/** Reads equations, comparisons and conditions, one or several. */
export function readEquations(all: Tokens): Parsed {
  const { template, decimals, tokens } = all;
  const { comparisons, divisions, conditions } = statementsOf(all);
  const constraints = [
    ...comparisons,
    ...divisions.flatMap((one) =>
      ofRemainder(one.dividend, one.divisor, one.quotient, one.remainder),
    ),
  ];
  if (decimals || conditions.length > 0 || tokens.includes("√")) {
    const scaler = new Scaler(decimals);
    return {
      constraints: constraints.map((constraint) => scaler.constraint(squared(constraint))),
      ...(conditions.length > 0 && {
        conditions: conditions.map(({ subject, property }) => ({
          subject: scaler.exact(subject),
          property,
        })),
      }),
      template,
      layout: null,
    };
  }
  if (comparisons.length + divisions.length > 1) return { constraints, template, layout: null };
  if (divisions.length > 0) return { constraints, template, layout: divisionLayout(divisions[0]) };
  const [{ left, relation, right }] = comparisons;
  const isPlain = relation === "=" && !tokens.includes("⊕");
  return {
    constraints,
    template,
    layout: isPlain ? (layoutOf(left, right) ?? layoutOf(right, left)) : null,
  };
}
