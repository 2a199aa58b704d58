// A quick check of an equation, like casting out nines, but by the remainders of 2^32. A value is the
// remainders of its numerator and its denominator, so equal fractions have equal cross products.
// 0/0 stays so through every operation, and passes for any number.
import type { Sign } from "../../../core/parse";
import type { Numeral, Operator } from "../puzzle";

/** `shift` multiplies the number before it, if an empty box joins the two. */
interface Operand {
  readonly n: number;
  readonly d: number;
  readonly shift: number;
}

/** `;` ends a side that the next need not equal. */
export type Input = Operand | Sign | Operator | "=" | ";";

const remainderOf = (whole: bigint): number => Number(BigInt.asIntN(32, whole));

export const operandOf = ({ value, text }: Numeral): Operand => ({
  n: remainderOf(value.n),
  d: remainderOf(value.d),
  shift: remainderOf(10n ** BigInt(text.length)),
});

/** Works equations from left to right. The innermost bracket so far is sum + product × operand. */
export class Checksum {
  /** What the side must come to. */
  private wantedN = 0;
  private wantedD = 0;
  private sumN = 0;
  private sumD = 1;
  private productN = 1;
  private productD = 1;
  private divides = false;
  private hasOperand = false;
  private n = 0;
  private d = 1;
  private outer: Checksum | null = null;

  /** Goes on from where the other is. A search does so by the million, so it makes no new object. */
  follow(other: Checksum): this {
    this.wantedN = other.wantedN;
    this.wantedD = other.wantedD;
    this.sumN = other.sumN;
    this.sumD = other.sumD;
    this.productN = other.productN;
    this.productD = other.productD;
    this.divides = other.divides;
    this.hasOperand = other.hasOperand;
    this.n = other.n;
    this.d = other.d;
    this.outer = other.outer;
    return this;
  }

  /** Takes the operand into the product. */
  private multiply(): void {
    this.productN = Math.imul(this.productN, this.divides ? this.d : this.n);
    this.productD = Math.imul(this.productD, this.divides ? this.n : this.d);
    this.divides = this.hasOperand = false;
    this.n = 0;
  }

  /** Takes the operand and the product into the sum. */
  private add(): void {
    this.multiply();
    this.sumN = (Math.imul(this.sumN, this.productD) + Math.imul(this.productN, this.sumD)) | 0;
    this.sumD = Math.imul(this.sumD, this.productD);
    this.productN = this.productD = 1;
  }

  private clear(): void {
    this.sumN = this.n = 0;
    this.sumD = this.productN = this.productD = 1;
    this.divides = this.hasOperand = false;
  }

  /** False once an equation is seen to be wrong. A power or a root is not followed, and passes. */
  read(input: Input): boolean {
    if (typeof input === "object") {
      this.n = (Math.imul(this.n, input.shift) + input.n) | 0;
      this.d = input.d;
      this.hasOperand = true;
    } else if (input === "*" || input === "/") {
      this.multiply();
      this.divides = input === "/";
    } else if (input === "+" || input === "-") {
      if (this.hasOperand) this.add();
      if (input === "-") this.productN = -this.productN | 0;
    } else if (input === "=" || input === ";") {
      this.add();
      if (Math.imul(this.sumN, this.wantedD) !== Math.imul(this.wantedN, this.sumD)) return false;
      this.wantedN = input === "=" ? this.sumN : 0;
      this.wantedD = input === "=" ? this.sumD : 0;
      this.clear();
    } else if (input) this.readRare(input);
    return true;
  }

  private readRare(sign: Sign): void {
    if (sign === "(") {
      this.outer = new Checksum().follow(this);
      this.clear();
    } else if (sign === ")" && this.outer) {
      this.add();
      const { sumN, sumD } = this;
      this.follow(this.outer).hasOperand = true;
      this.n = sumN;
      this.d = sumD;
    } else this.sumN = this.sumD = 0;
  }

  reads(inputs: readonly Input[]): boolean {
    for (let i = 0; i < inputs.length; i++) if (!this.read(inputs[i])) return false;
    return true;
  }
}
