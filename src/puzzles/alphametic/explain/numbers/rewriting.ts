// The ways in which a person rewrites an equation in numbers of any size.
import type { Budget } from "../../../../core/budget";
import { chainOf, leavesOf } from "../../../../core/expression";
import { equal, type Fraction, magnitude, ONE, ZERO } from "../../../../core/fraction";
import { isNonzeroConstant, over, type Polynomial, quotientOf } from "../../numbers/polynomials";
import { equals, minus, numeral } from "../../numbers/terms";
import { isOpen, type Known, valueOfTerm } from "../../numbers/values";
import type { Equation, Term } from "../../puzzle";

/** The open unknowns, each as often as it occurs. */
export const occurrences = ({ left, right }: Equation, known: Known = []): number[] =>
  leavesOf(minus(left, right)).filter(
    (leaf): leaf is number => typeof leaf === "number" && !known[leaf],
  );

/** The same, each once. */
export const unknownsLeft = (equation: Equation, known: Known = []): number[] => [
  ...new Set(occurrences(equation, known)),
];

export const lengthOf = ({ left, right }: Equation): number => leavesOf(minus(left, right)).length;

/** The unknown that stands alone on the left, if the right is known. */
export const foundBy = ({ left, right }: Equation): number | null =>
  left.kind === "leaf" && typeof left.leaf === "number" && !isOpen(right) ? left.leaf : null;

/** The term with all that can be calculated done, innermost first. Each is added to `done`. */
export function calculated(term: Term, known: Known, done: Equation[] = []): Term {
  const inner = (operand: Term): Term => calculated(operand, known, done);
  const finish = (whole: Term): Term => {
    const value = valueOfTerm(whole);
    if (!value) return whole;
    if (whole.kind !== "negate") done.push(equals(whole, numeral(value)));
    return numeral(value);
  };
  if (term.kind === "leaf") {
    const value = typeof term.leaf === "number" && known[term.leaf];
    return value ? numeral(value) : term;
  }
  if (term.kind === "power")
    return finish({ ...term, base: inner(term.base), exponent: inner(term.exponent) });
  if (!("parts" in term)) return finish({ ...term, operand: inner(term.operand) });
  const parts = term.parts.map((part) => ({ ...part, expression: inner(part.expression) }));
  const first = parts.findIndex(({ expression }) => isOpen(expression));
  if (first < 2) return finish({ ...term, parts });
  const head = finish({ ...term, parts: parts.slice(0, first) });
  return { ...term, parts: [{ inverse: false, expression: head }, ...parts.slice(first)] };
}

/** Null unless the term is linear. Its unknowns come in their order, and a plain number last. */
export function gathered(term: Term, budget: Budget): Polynomial | null {
  const [above, under] = quotientOf(term, budget) ?? [];
  if (
    !above ||
    !under ||
    !isNonzeroConstant(under) ||
    [...above.keys()].some(({ length }) => length > 1)
  )
    return null;
  const terms = [...over(above, under.get("") as Fraction)];
  return new Map(terms.sort(([a], [b]) => (a && (!b || a < b) ? -1 : 1)));
}

/** A linear polynomial written out, with something positive first if there is any. */
export function termOf(linear: Iterable<readonly [string, Fraction]>): Term {
  const parts = [...linear].map(([x, value]) => {
    const size = magnitude(value);
    const box: Term = { kind: "leaf", leaf: x.charCodeAt(0) };
    const multiple = equal(size, ONE) ? box : chainOf("product", box, false, numeral(size));
    return { inverse: value.n < 0n, expression: x ? multiple : numeral(size) };
  });
  const [first = { inverse: false, expression: numeral(ZERO) }, ...others] = parts.sort(
    (a, b) => +a.inverse - +b.inverse,
  );
  const head: Term = first.inverse
    ? { kind: "negate", operand: first.expression }
    : first.expression;
  return others.length > 0
    ? { kind: "sum", parts: [{ inverse: false, expression: head }, ...others] }
    : head;
}
