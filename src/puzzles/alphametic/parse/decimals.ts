// Decimals are scaled to whole numbers, so that the search never meets one.
import { chainOf } from "../../../core/expression";
import { leaf, relate, times } from "../constraints";
import type { Point } from "../layout";
import type { Constraint, Formula } from "../puzzle";
import { fixed, type Word } from "../word";

export const padded = (word: Word, zeros: number): Word =>
  zeros > 0 ? [...word, ...new Array<number>(zeros).fill(fixed(0))] : word;

/** The points of a layout's numbers, from the decimals that were typed and those that each needs. */
export const pointsOf = (
  typed: readonly number[],
  needed: readonly number[],
): { points?: Point[] } =>
  needed.some((decimals) => decimals > 0)
    ? { points: needed.map((decimals, i) => ({ decimals, padding: decimals - typed[i] })) }
    : {};

/** A formula whose value is too large by `scale` places. */
type Scaled = readonly [formula: Formula, scale: number];

const ONE: Word = [fixed(1)];
const HALF: Formula = chainOf(
  "product",
  leaf(ONE),
  true,
  chainOf("sum", leaf(ONE), false, leaf(ONE)),
);

function rescaled([formula, from]: Scaled, to: number): Formula {
  if (to === from) return formula;
  if (to < from) return chainOf("product", formula, true, leaf(padded(ONE, from - to)));
  return formula.kind === "leaf"
    ? leaf(padded(formula.leaf, to - from))
    : times(formula, leaf(padded(ONE, to - from)));
}

/** Rewrites formulas over whole words, with a power for each root. */
export class Scaler {
  constructor(private readonly decimals?: ReadonlyMap<Word, number>) {}

  exact(formula: Formula): Formula {
    return rescaled(this.scaled(formula), 0);
  }

  constraint({ left, relation, right }: Constraint): Constraint {
    const [a, b] = [this.scaled(left), this.scaled(right)];
    const scale = Math.max(a[1], b[1]);
    return relate(rescaled(a, scale), relation, rescaled(b, scale));
  }

  private scaled(formula: Formula): Scaled {
    if (formula.kind === "leaf") return [formula, this.decimals?.get(formula.leaf) ?? 0];
    if (formula.kind === "power")
      return [
        { ...formula, base: this.exact(formula.base), exponent: this.exact(formula.exponent) },
        0,
      ];
    if (formula.kind === "root")
      return [{ kind: "power", base: this.exact(formula.operand), exponent: HALF }, 0];
    if (!("parts" in formula)) {
      const [operand, scale] = this.scaled(formula.operand);
      return [{ ...formula, operand }, scale];
    }
    const { kind, parts } = formula;
    const all = parts.map(({ expression }) => this.scaled(expression));
    const scale = all.reduce(
      (sum, [, own], i) =>
        kind === "sum" ? Math.max(sum, own) : sum + (parts[i].inverse ? -own : own),
      0,
    );
    const scaledParts = parts.map(({ inverse }, i) => ({
      inverse,
      expression: kind === "sum" ? rescaled(all[i], scale) : all[i][0],
    }));
    return [{ kind, parts: scaledParts }, scale];
  }
}
