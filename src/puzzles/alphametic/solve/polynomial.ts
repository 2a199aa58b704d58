// A constraint multiplied out, with its fractions cleared: a sum of products of words.
import type { Part } from "../../../core/expression";
import { asPart, leaf, NOUGHT, times } from "../constraints";
import type { Constraint, Formula } from "../puzzle";
import { isFixed, numberOf, type Word } from "../word";

export interface Monomial {
  readonly sign: number;
  readonly words: readonly Word[];
}

export type WordPolynomial = readonly Monomial[];

export interface Expansion {
  /** Has the sign of left minus right, unless a divisor is 0. */
  readonly difference: WordPolynomial;
  readonly divisors: readonly WordPolynomial[];
}

/** Past these, multiplying out costs more than it saves. */
const MAX_TERMS = 32;
const MAX_FACTORS = 12;

const UNIT: WordPolynomial = [{ sign: 1, words: [] }];

interface Ratio {
  readonly over: WordPolynomial;
  readonly under: WordPolynomial;
}

export const negated = (polynomial: WordPolynomial): WordPolynomial =>
  polynomial.map(({ sign, words }) => ({ sign: -sign, words }));

export const isConstant = (word: Word): boolean => word.every(isFixed);

/** The polynomial as a formula, of only the last `columns` of its words. */
export function asFormula(polynomial: WordPolynomial, columns: number = Infinity): Formula {
  const parts = polynomial.map(({ sign, words }): Part<Word> => {
    const factors = words.map((word) => leaf(word.slice(-columns)));
    return { inverse: sign < 0, expression: factors.length > 1 ? times(...factors) : factors[0] };
  });
  if (parts[0]?.inverse !== false) parts.unshift(asPart(NOUGHT));
  return parts.length > 1 ? { kind: "sum", parts } : parts[0].expression;
}

class Expander {
  readonly divisors: WordPolynomial[] = [];
  /** Set on meeting what cannot be multiplied out. Later results then mean nothing. */
  failed = false;

  constructor(private readonly base: number) {}

  private fail(): WordPolynomial {
    this.failed = true;
    return UNIT;
  }

  private times(a: WordPolynomial, b: WordPolynomial): WordPolynomial {
    if (a === UNIT || b === UNIT) return a === UNIT ? b : a;
    if (a.length > 1 && b.length > 1 && a.length * b.length > MAX_TERMS) return this.fail();
    const terms: Monomial[] = [];
    for (const x of a)
      for (const y of b) {
        if (x.words.length + y.words.length > MAX_FACTORS) return this.fail();
        terms.push({ sign: x.sign * y.sign, words: x.words.concat(y.words) });
      }
    return terms;
  }

  sum(parts: readonly Part<Word>[]): Ratio {
    let over: Monomial[] = [];
    let under = UNIT;
    for (const { inverse, expression } of parts) {
      const part = this.ratio(expression);
      if (part.under !== UNIT) over = over.length > 0 ? [...this.times(over, part.under)] : over;
      for (const term of this.times(inverse ? negated(part.over) : part.over, under))
        over.push(term);
      under = this.times(under, part.under);
    }
    return { over, under };
  }

  private product(parts: readonly Part<Word>[]): Ratio {
    let [over, under] = [UNIT, UNIT];
    for (const { inverse, expression } of parts) {
      const part = this.ratio(expression);
      if (inverse) this.divisors.push(part.over);
      over = this.times(over, inverse ? part.under : part.over);
      under = this.times(under, inverse ? part.over : part.under);
    }
    return { over, under };
  }

  private power(expression: Formula, exponent: Formula): Ratio {
    const typed = exponent.kind === "leaf" && isConstant(exponent.leaf);
    const length = typed ? numberOf(exponent.leaf, [], this.base) : 0;
    if (length < 1 || length > MAX_FACTORS) return { over: this.fail(), under: UNIT };
    return this.product(Array.from({ length }, () => ({ inverse: false, expression })));
  }

  private ratio(formula: Formula): Ratio {
    if (this.failed) return { over: UNIT, under: UNIT };
    if (formula.kind === "leaf") return { over: [{ sign: 1, words: [formula.leaf] }], under: UNIT };
    if (formula.kind === "power") return this.power(formula.base, formula.exponent);
    if (!("parts" in formula)) return this.sum([{ inverse: true, expression: formula.operand }]);
    return formula.kind === "sum" ? this.sum(formula.parts) : this.product(formula.parts);
  }
}

/** A sum as one quotient. Null where a power has an unknown exponent, or the result would be large. */
export function ratioOf(
  parts: readonly Part<Word>[],
  base: number,
): (Ratio & Pick<Expansion, "divisors">) | null {
  const expander = new Expander(base);
  const { over, under } = expander.sum(parts);
  return expander.failed ? null : { over, under, divisors: expander.divisors };
}

export function expand({ left, relation, right }: Constraint, base: number): Expansion | null {
  const ratio = ratioOf([asPart(left), { inverse: true, expression: right }], base);
  if (!ratio) return null;
  // Multiplying by what may be negative could turn a comparison round.
  const keepsOrder =
    relation === "=" || relation === "≠" || ratio.under.every(({ sign }) => sign > 0);
  return keepsOrder ? { difference: ratio.over, divisors: ratio.divisors } : null;
}
