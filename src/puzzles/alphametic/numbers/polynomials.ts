// Polynomials with exact coefficients, and the terms of a puzzle as quotients of two of them.
import type { Budget } from "../../../core/budget";
import {
  abs,
  add,
  divide,
  type Fraction,
  multiply,
  negate,
  ONE,
  ZERO,
} from "../../../core/fraction";
import type { Term } from "../puzzle";
import { isOpen, valueOfTerm } from "./values";

/** A monomial has a character for each of its unknown factors, in order: x²y is "xxy". */
export type Polynomial = ReadonlyMap<string, Fraction>;
type Quotient = readonly [numerator: Polynomial, denominator: Polynomial];

const MAX_EXPONENT = 50;

export const variable = (unknown: number): string => String.fromCharCode(unknown);
export const constant = (value: Fraction): Polynomial => collect([["", value]]);
const UNIT = constant(ONE);

/** Adds like terms together. */
function collect(terms: readonly (readonly [string, Fraction])[]): Polynomial {
  const sums = new Map<string, Fraction>();
  for (const [monomial, coefficient] of terms) {
    const sum = add(sums.get(monomial) ?? ZERO, coefficient);
    if (sum.n === 0n) sums.delete(monomial);
    else sums.set(monomial, sum);
  }
  return sums;
}

/** Other than 0. */
export const isNonzeroConstant = (p: Polynomial): boolean => p.size === 1 && p.has("");

/** `divisor` must not be 0. */
export const over = (p: Polynomial, divisor: Fraction): Polynomial =>
  collect([...p].map(([m, c]) => [m, divide(c, divisor) as Fraction]));

export const opposite = (p: Polynomial): Polynomial => over(p, negate(ONE));

const plus = (p: Polynomial, q: Polynomial): Polynomial => collect([...p, ...q]);

function times(p: Polynomial, q: Polynomial, budget: Budget): Polynomial {
  if (p === UNIT || q === UNIT) return p === UNIT ? q : p;
  return collect(
    [...p].flatMap(([m, c]) => {
      budget.spend(100 * q.size);
      return [...q].map(([n, d]) => [[...(m + n)].sort().join(""), multiply(c, d)] as const);
    }),
  );
}

/** The polynomial that goes with each power of `x`, from the 0th to the highest. */
export function byPowersOf(p: Polynomial, x: string): Polynomial[] {
  const powers: Map<string, Fraction>[] = [new Map()];
  for (const [monomial, coefficient] of p) {
    const rest = monomial.replaceAll(x, "");
    while (powers.length <= monomial.length - rest.length) powers.push(new Map());
    powers[monomial.length - rest.length].set(rest, coefficient);
  }
  return powers;
}

/** The numerator that is left once `x` is replaced with a quotient. */
export function substitute(
  p: Polynomial,
  x: string,
  [above, under = UNIT]: readonly Polynomial[],
  budget: Budget,
): Polynomial {
  let scale = UNIT;
  return byPowersOf(p, x).reduceRight((sum, coefficient) => {
    scale = times(scale, under, budget);
    return plus(times(sum, above, budget), times(coefficient, scale, budget));
  });
}

function combine(
  kind: "sum" | "product",
  [a, b]: Quotient,
  inverse: boolean,
  [c, d]: Quotient,
  budget: Budget,
): Quotient {
  if (kind === "product")
    return [times(a, inverse ? d : c, budget), times(b, inverse ? c : d, budget)];
  const second = times(inverse ? opposite(c) : c, b, budget);
  return [plus(times(a, d, budget), second), times(b, d, budget)];
}

/** Null if an unknown stands in an exponent or under a root. What has no value is 1/0. */
export function quotientOf(term: Term, budget: Budget): Quotient | null {
  if (!isOpen(term)) {
    const value = valueOfTerm(term);
    return value ? [constant(value), UNIT] : [UNIT, constant(ZERO)];
  }
  if (term.kind === "leaf") return [collect([[variable(term.leaf as number), ONE]]), UNIT];
  if (term.kind === "negate") {
    const operand = quotientOf(term.operand, budget);
    return operand && [opposite(operand[0]), operand[1]];
  }
  if (term.kind === "power") {
    const [base, exponent] = [quotientOf(term.base, budget), valueOfTerm(term.exponent)];
    if (!base || exponent?.d !== 1n || abs(exponent.n) > MAX_EXPONENT) return null;
    let power: Quotient = [UNIT, UNIT];
    for (let i = 0; i < abs(exponent.n); i++)
      power = combine("product", power, exponent.n < 0n, base, budget);
    return power;
  }
  if (!("parts" in term)) return null;
  let result: Quotient = [term.kind === "sum" ? constant(ZERO) : UNIT, UNIT];
  for (const { inverse, expression } of term.parts) {
    const next = quotientOf(expression, budget);
    if (!next) return null;
    result = combine(term.kind, result, inverse, next, budget);
  }
  return result;
}
