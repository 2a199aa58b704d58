// The value of one step, forwards from its operands and backwards from its result.
import {
  FACTS,
  INVERSES,
  type Operator,
  MINUS,
  NEGATE,
  oppositeOf,
  OVER,
  PLUS,
  POWER,
  TIMES,
} from "../operators";
import { FACTORIALS, squareRootOf } from "../../operations";
import { applyPower } from "./powers";
import { isStandIn, type Rational, type RationalArithmetic } from "./rational";

export function applyBinary(
  arithmetic: RationalArithmetic,
  operator: Operator,
  an: number,
  ad: number,
  bn: number,
  bd: number,
): number {
  return operator === POWER
    ? applyPower(arithmetic, an, ad, bn, bd)
    : arithmetic.apply(operator, an, ad, bn, bd);
}

export function applyUnary(
  arithmetic: RationalArithmetic,
  operator: Operator,
  n: number,
  d: number,
): number {
  if (operator === NEGATE) return arithmetic.set(-n, d);
  if (n < 0 || (operator & FACTS && d !== 1)) return NaN;
  if (operator & FACTS) return n < FACTORIALS.length ? arithmetic.set(FACTORIALS[n], 1) : NaN;
  if (isStandIn(n, d)) return arithmetic.load(squareRootOf(arithmetic.fraction(n, d)));
  const root = Math.sqrt(n * d);
  return Number.isInteger(root) ? arithmetic.apply(OVER, root, 1, d, 1) : NaN;
}

/** The other operand of `+ - * /`, given the result and one operand. NaN if none, or no single one. */
export function otherOperand(
  arithmetic: RationalArithmetic,
  operator: Operator,
  { n, d }: Rational,
  knownIsLeft: boolean,
  kn: number,
  kd: number,
): number {
  if (operator === OVER && kn === 0) return NaN;
  // From k-x or k/x, x is k-result or k/result. Otherwise the opposite step undoes this one.
  const same = knownIsLeft && (operator & INVERSES) !== 0;
  const step = same ? operator : oppositeOf(operator);
  return arithmetic.apply(step, same ? kn : n, same ? kd : d, same ? n : kn, same ? d : kd);
}

/** Whether many values of the other operand give this result: 0*x, 0/x, x^0, 0^x, 1^x and (-1)^x. */
export function isUndetermined(
  operator: Operator,
  result: number,
  knownIsLeft: boolean,
  known: number,
): boolean {
  if (operator === PLUS || operator === MINUS) return false;
  if (known === 0)
    return knownIsLeft || operator === TIMES ? result === 0 : operator !== OVER && result === 1;
  if (operator === TIMES || operator === OVER || !knownIsLeft) return false;
  return Math.abs(known) === 1 && (result === 1 || result === known);
}

/** The operands that a unary step turns into `result`. */
export function unaryOperands(
  arithmetic: RationalArithmetic,
  operator: Operator,
  { n, d }: Rational,
): Rational[] {
  if (operator === NEGATE) return [{ n: -n, d }];
  if (operator & FACTS) {
    const operand = FACTORIALS.lastIndexOf(n / d);
    return (operand < 0 ? [] : operand === 1 ? [0, 1] : [operand]).map((each) => ({
      n: each,
      d: 1,
    }));
  }
  return n < 0 ? [] : arithmetic.results(arithmetic.apply(TIMES, n, d, n, d));
}
