// Powers, forwards from their operands and backwards from their result. Nearly all that the search
// tries are small or have no value, and for those it needs no BigInt.
import { divide, type Fraction, magnitude, ONE, power } from "../../../../core/fraction";
import { gcd, raise } from "../../../../core/whole-numbers";
import { MAX_POWER, powerOf } from "../../operations";
import { OVER } from "../operators";
import { isStandIn, type Rational, type RationalArithmetic, type Keyed } from "./rational";

/** With a margin for rounding: it only saves computing powers that are far too large. */
const MAX_LOG = Math.log(MAX_POWER) + 1;
/** No root of a higher degree is exact, among values that nine numbers can make. */
const MAX_DEGREE = 64;

export function applyPower(
  arithmetic: RationalArithmetic,
  an: number,
  ad: number,
  bn: number,
  bd: number,
): number {
  // 1^x and x^0 are by far the most common.
  if (an === ad || bn === 0) return an === 0 ? NaN : arithmetic.set(1, 1);
  if (!isStandIn(an, ad) && !isStandIn(bn, bd)) {
    const key = smallPower(arithmetic, an, ad, bn, bd);
    return key === Infinity ? NaN : key;
  }
  const log = arithmetic.estimate(bn, bd) * logOf(arithmetic, { n: an, d: ad });
  if (an !== 0 && Math.abs(log) > MAX_LOG) return NaN;
  return arithmetic.load(powerOf(arithmetic.fraction(an, ad), arithmetic.fraction(bn, bd)));
}

/** The exponents for a base, or the bases for an exponent. The base is not 0, 1 or -1. */
export function powerOperands(
  arithmetic: RationalArithmetic,
  result: Keyed,
  isBase: boolean,
  known: Rational,
): Rational[] {
  if (known.n === 0) return [];
  const guesses = isBase
    ? exponentsNear(arithmetic, result, known)
    : basesNear(arithmetic, result, known);
  return guesses.filter((guess) => {
    const [a, b] = isBase ? [known, guess] : [guess, known];
    return applyPower(arithmetic, a.n, a.d, b.n, b.d) === result.key;
  });
}

function exponentsNear(
  arithmetic: RationalArithmetic,
  result: Rational,
  base: Rational,
): Rational[] {
  const estimate = logOf(arithmetic, result) / logOf(arithmetic, base);
  const size = isStandIn(base.n, base.d) ? Infinity : Math.max(Math.abs(base.n), base.d);
  // A number with an exact root of degree d is at least 2^d.
  for (let d = 1, least = 2; d <= MAX_DEGREE && least <= size; d++, least *= 2) {
    const n = Math.round(estimate * d);
    if (Math.abs(estimate * d - n) < 1e-4) return [{ n, d }];
  }
  return [];
}

function basesNear(
  arithmetic: RationalArithmetic,
  result: Rational,
  { n, d }: Rational,
): Rational[] {
  const isSmall = !isStandIn(result.n, result.d) && !isStandIn(n, d);
  let key = isSmall
    ? smallPower(arithmetic, Math.abs(result.n), result.d, Math.sign(n) * d, Math.abs(n))
    : Infinity;
  if (key === Infinity && Math.abs(logOf(arithmetic, result)) <= MAX_LOG) {
    const inverse = divide(ONE, arithmetic.fraction(n, d)) as Fraction;
    const base = power(magnitude(arithmetic.fraction(result.n, result.d)), inverse, 8 * MAX_DEGREE);
    key = base === "huge" ? NaN : arithmetic.load(base);
  }
  if (result.n === 0) return [result];
  const base = { n: arithmetic.n, d: arithmetic.d };
  return Number.isFinite(key) ? [base, { n: -base.n, d: base.d }] : [];
}

/** Infinity if its numerator or denominator is above MAX_POWER. */
function smallPower(
  arithmetic: RationalArithmetic,
  an: number,
  ad: number,
  bn: number,
  bd: number,
): number {
  const baseFactor = ad === 1 ? 1 : gcd(Math.abs(an), ad);
  const exponentFactor = bd === 1 ? 1 : gcd(Math.abs(bn), bd);
  const times = Math.abs(bn) / exponentFactor;
  const degree = bd / exponentFactor;
  const top = raise(wholeRoot(an / baseFactor, degree), times);
  const bottom = raise(wholeRoot(ad / baseFactor, degree), times);
  if (Number.isNaN(top) || Number.isNaN(bottom)) return NaN;
  if (Math.abs(top) > MAX_POWER || bottom > MAX_POWER) return Infinity;
  return bn < 0
    ? arithmetic.apply(OVER, bottom, 1, top, 1)
    : arithmetic.apply(OVER, top, 1, bottom, 1);
}

/** NaN if there is none. As in Excel, a negative number has none. */
function wholeRoot(n: number, degree: number): number {
  if (degree === 1) return n;
  const root = Math.round(n ** (1 / degree));
  return raise(root, degree) === n ? root : NaN;
}

const logOf = (arithmetic: RationalArithmetic, { n, d }: Rational): number =>
  Math.log(Math.abs(arithmetic.estimate(n, d)));
