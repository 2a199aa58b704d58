// A quick check of an equation, like casting out nines, but by the remainders of 2^32.
import type { Sign } from "../../../core/parse";
import type { Numeral, Operator } from "../puzzle";

/** The remainders of a numerator and a denominator. Equal fractions have equal cross products. */
interface Residue {
  readonly n: number;
  readonly d: number;
}

/** `shift` multiplies the number before it, if an empty box joins the two. */
interface Operand extends Residue {
  readonly shift: number;
}

/** `;` ends a side that the next need not equal. */
export type Input = Operand | Sign | Operator | "=" | ";";

const { imul } = Math;
const ZERO: Residue = { n: 0, d: 1 };
const ONE: Residue = { n: 1, d: 1 };
/** It stays so through every operation, and passes for any number. */
const ANY: Residue = { n: 0, d: 0 };

const remainderOf = (whole: bigint): number => Number(BigInt.asIntN(32, whole));

export const operandOf = ({ value, text }: Numeral): Operand => ({
  n: remainderOf(value.n),
  d: remainderOf(value.d),
  shift: remainderOf(10n ** BigInt(text.length)),
});

/** Works equations from left to right. The innermost bracket so far is sum + product × operand. */
export class Checksum {
  constructor(
    /** What the side must come to. */
    private wanted: Residue = ANY,
    private outer: Checksum | null = null,
    private sum: Residue = ZERO,
    private product: Residue = ONE,
    private divides: boolean = false,
    private operand: Residue | null = null,
  ) {}

  copy(): Checksum {
    const { wanted, outer, sum, product, divides, operand } = this;
    return new Checksum(wanted, outer, sum, product, divides, operand);
  }

  private get term(): Residue {
    const { product, divides } = this;
    const { n, d } = this.operand ?? ONE;
    return { n: imul(product.n, divides ? d : n), d: imul(product.d, divides ? n : d) };
  }

  private get total(): Residue {
    const { sum, term } = this;
    return { n: (imul(sum.n, term.d) + imul(term.n, sum.d)) | 0, d: imul(sum.d, term.d) };
  }

  /** An operand comes next. */
  private expect(sum: Residue, product: Residue, divides: boolean = false): void {
    this.sum = sum;
    this.product = product;
    this.divides = divides;
    this.operand = null;
  }

  /** False once an equation is seen to be wrong. A power or a root is not followed, and passes. */
  read(input: Input): boolean {
    const { operand, outer } = this;
    if (typeof input === "object")
      this.operand = { n: (imul(operand?.n ?? 0, input.shift) + input.n) | 0, d: input.d };
    else if (input === "*" || input === "/") this.expect(this.sum, this.term, input === "/");
    else if (input === "+" || input === "-") {
      if (operand) this.expect(this.total, ONE);
      if (input === "-") this.product = { n: -this.product.n | 0, d: this.product.d };
    } else if (input === "(") {
      this.outer = this.copy();
      this.expect(ZERO, ONE);
    } else if (input === ")" && outer) {
      const { total } = this;
      this.expect(outer.sum, outer.product, outer.divides);
      this.outer = outer.outer;
      this.operand = total;
    } else if (input === "=" || input === ";") {
      const { total, wanted } = this;
      if (imul(total.n, wanted.d) !== imul(wanted.n, total.d)) return false;
      this.wanted = input === "=" ? total : ANY;
      this.expect(ZERO, ONE);
    } else if (input) this.sum = ANY;
    return true;
  }

  reads(inputs: readonly Input[]): boolean {
    for (const input of inputs) if (!this.read(input)) return false;
    return true;
  }
}
