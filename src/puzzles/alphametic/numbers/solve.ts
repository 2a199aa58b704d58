// Finds numbers of any size, by rational roots and substitution.
import type { Budget } from "../../../core/budget";
import * as fractions from "../../../core/fraction";
import { type Fraction, fraction, ZERO } from "../../../core/fraction";
import type { Division, Equation, NumberPuzzle } from "../puzzle";
import { isolate } from "./inverse";
import {
  byPowersOf,
  constant,
  isNonzeroConstant,
  opposite,
  over,
  type Polynomial,
  quotientOf,
  substitute,
  variable,
} from "./polynomials";
import { rationalRoots } from "./roots";
import { checkOf, equals, minus, numeral, workedOut } from "./terms";
import { satisfies, valueOfTerm } from "./values";

type Values = ReadonlyMap<string, Fraction>;

function equationsOf(division: Division): Equation[] {
  const worked = workedOut(division);
  return [checkOf(division), ...(worked ? [equals(division.quotient, worked.quotient)] : [])];
}

/** The one whole exponent that could raise `base` to `value`. */
function logarithm(value: Fraction, base: Fraction): Fraction | null {
  const log = ({ n, d }: Fraction): number => fractions.log2(fractions.abs(n)) - fractions.log2(d);
  const exponent = Math.round(log(value) / log(base));
  return Number.isFinite(exponent) ? fraction(BigInt(exponent)) : null;
}

/** What must be 0. Inverse operations first bring an unknown out of a root or an exponent. */
function polynomialOf(equation: Equation, budget: Budget): Polynomial | null {
  const difference = quotientOf(minus(equation.left, equation.right), budget);
  if (difference) return difference[0];
  const { term, value = ZERO } = isolate(equation)?.at(-1) ?? {};
  if (term?.kind === "root")
    return polynomialOf(equals(term.operand, numeral(fractions.multiply(value, value))), budget);
  if (term?.kind !== "power") return null;
  const base = valueOfTerm(term.base);
  const exponent = base && logarithm(value, base);
  return exponent && polynomialOf(equals(term.exponent, numeral(exponent)), budget);
}

/** The values to try for one unknown, or else an unknown that one equation gives in terms of the others. */
function pivotOf(
  system: readonly Polynomial[],
  open: readonly string[],
): { x: string; coefficients: Polynomial[]; alone: boolean } | undefined {
  const pivots = system.flatMap((p) =>
    open.map((x) => {
      const alone = [...p.keys()].every((monomial) => monomial.replaceAll(x, "") === "");
      return { x, coefficients: byPowersOf(p, x), alone };
    }),
  );
  const linear = pivots.filter(({ coefficients }) => coefficients.length === 2);
  return (
    pivots.find(({ alone }) => alone) ??
    linear.find(({ coefficients }) => isNonzeroConstant(coefficients[1])) ??
    linear[0]
  );
}

/** All common roots, and perhaps false ones. Null if the system does not fix the `open` unknowns. */
function rootsOf(
  polynomials: readonly Polynomial[],
  open: readonly string[],
  budget: Budget,
): Values[] | null {
  // Dividing by a coefficient keeps the numbers small.
  const system = polynomials.filter(({ size }) => size > 0).map((p) => over(p, [...p.values()][0]));
  if (system.some(isNonzeroConstant)) return [];
  if (open.length === 0) return [new Map()];
  budget.spend(100 * system.length * open.length);
  const pivot = pivotOf(system, open);
  if (!pivot) return null;
  const { x, coefficients, alone } = pivot;
  const others = open.filter((unknown) => unknown !== x);
  const starts = alone
    ? rationalRoots(
        coefficients.map((p) => p.get("") ?? ZERO),
        budget,
      ).map((root) => new Map([[x, root]]))
    : rootsOf(
        system.map((p) => substitute(p, x, [opposite(coefficients[0]), coefficients[1]], budget)),
        others,
        budget,
      );
  if (!starts) return null;
  const roots: Values[] = [];
  for (const start of starts) {
    const filled = system.map((p) =>
      [...start].reduce((rest, [y, value]) => substitute(rest, y, [constant(value)], budget), p),
    );
    const ends = rootsOf(filled, alone ? others : [x], budget);
    if (!ends) return null;
    for (const end of ends) roots.push(new Map([...start, ...end]));
  }
  return roots;
}

const ascending = (a: readonly Fraction[], b: readonly Fraction[]): number =>
  a.reduce((order, value, i) => order || fractions.compare(value, b[i]), 0);

/** The solutions in ascending order. Null if the equations do not fix the unknowns. */
export function solveNumbers(puzzle: NumberPuzzle, budget: Budget): Fraction[][] | null {
  const system = [...puzzle.equations, ...puzzle.divisions.flatMap(equationsOf)]
    .filter(({ relation }) => relation === "=")
    .flatMap((equation) => polynomialOf(equation, budget) ?? []);
  const unknowns = puzzle.unknowns.map((_, index) => variable(index));
  const found = rootsOf(system, unknowns, budget)
    ?.map((root) => unknowns.map((x) => root.get(x) as Fraction))
    .filter((values) => satisfies(puzzle, values))
    .sort(ascending);
  if (!found) return null;
  // Negative values count only if there are no others.
  const natural = found.filter((values) => values.every(({ n }) => n >= 0n));
  return natural.length > 0 ? natural : found;
}
