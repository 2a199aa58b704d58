import { INVERSES, MINUS, type Operator, oppositeOf, SUMS, TIMES } from "../operators";
import { type Rational, SAFE_PRODUCT } from "./rational";

/**
 * A step of `+ - * /` with one value fixed, for the loops that go through many values of another.
 * It takes x to (ax + b) / (cx + e). One object is set again for each loop.
 */
export class Mapping {
  private a = 0.5;
  private b = 0.5;
  private c = 0.5;
  private e = 0.5;

  /** From one operand to the result. The other operand is n/d. */
  forwards(operator: Operator, n: number, d: number, fixedIsLeft: boolean): this {
    const turns = fixedIsLeft && (operator & INVERSES) !== 0;
    if (operator & SUMS)
      return this.set(turns ? -d : d, operator === MINUS && !turns ? -n : n, 0, d);
    if (operator === TIMES) return this.set(n, 0, 0, d);
    return turns ? this.set(0, n, d, 0) : this.set(d, 0, 0, n);
  }

  /** From one operand to the other, as `otherOperand` goes. */
  backwards(operator: Operator, { n, d }: Rational, knownIsLeft: boolean): this {
    const same = knownIsLeft && (operator & INVERSES) !== 0;
    return this.forwards(same ? operator : oppositeOf(operator), n, d, !same);
  }

  /** The numerator of the image of n/d. */
  above(n: number, d: number): number {
    return this.a * n + this.b * d;
  }

  below(n: number, d: number): number {
    return this.c * n + this.e * d;
  }

  /** Whether doubles can hold that image. It squares, as `Math.abs` would go by way of integers. */
  isSafe(n: number, d: number): boolean {
    const first = this.a * n;
    const second = this.b * d;
    const below = this.below(n, d);
    return (first * first + second * second) * below * below < (SAFE_PRODUCT * SAFE_PRODUCT) / 4;
  }

  private set(a: number, b: number, c: number, e: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.e = e;
    return this;
  }
}
