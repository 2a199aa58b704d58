// 消去算: adds or subtracts multiples of linear equations, so that an unknown drops out.
import type { Budget } from "../../../../core/budget";
import { chainOf } from "../../../../core/expression";
import { abs, divide, type Fraction, fraction, negate, ZERO } from "../../../../core/fraction";
import { opposite, type Polynomial, variable } from "../../numbers/polynomials";
import { equals, minus, numeral } from "../../numbers/terms";
import type { Known } from "../../numbers/values";
import type { Equation } from "../../puzzle";
import { calculated, gathered, termOf, unknownsLeft } from "./rewriting";

export interface Elimination {
  readonly technique: "eliminate";
  readonly rows: readonly { readonly source: Equation; readonly times: Fraction }[];
  readonly adds: boolean;
  readonly unknown: number;
  readonly equation: Equation;
}

/** The `other` equation has `ratio` times as much of the unknown as the `pivot`. */
interface Pair {
  readonly pivot: Equation;
  readonly other: Equation;
  readonly unknown: number;
  readonly ratio: Fraction;
}

function combine(
  { pivot, other, unknown, ratio }: Pair,
  known: Known,
  budget: Budget,
): Elimination {
  const adds = ratio.n < 0n;
  const rows = [
    { source: pivot, times: fraction(abs(ratio.n)) },
    { source: other, times: fraction(ratio.d) },
  ];
  const [a, b] = rows.map(({ source, times }) =>
    chainOf("product", minus(source.left, source.right), false, numeral(times)),
  );
  let sum = gathered(calculated(chainOf("sum", a, !adds, b), known), budget) as Polynomial;
  // The smaller is taken from the larger.
  const [lead = ZERO] = sum.values();
  if (!adds && (sum.get("") ?? negate(lead)).n > 0n) {
    rows.reverse();
    sum = opposite(sum);
  }
  const equation = equals(
    termOf([...sum].filter(([x]) => x)),
    numeral(negate(sum.get("") ?? ZERO)),
  );
  return { technique: "eliminate", rows, adds, unknown, equation };
}

const effortOf = ({ ratio: { n, d } }: Pair): number => Number(abs(n) + d) + (n < 0n ? 0 : 0.5);

/** Takes the easiest unknown out of each equation but one, until one has a single unknown left. */
export function eliminations(equations: Equation[], known: Known, budget: Budget): Elimination[] {
  const sums = equations.map(({ left, right }) =>
    gathered(calculated(minus(left, right), known), budget),
  );
  const pairOf = (i: number, j: number, unknown: number): Pair[] => {
    const [own, its] = [i, j].map((index) => sums[index]?.get(variable(unknown)));
    const ratio = i !== j && own && its && divide(its, own);
    return ratio ? [{ pivot: equations[i], other: equations[j], unknown, ratio }] : [];
  };
  const [best] = equations
    .flatMap((pivot, i) =>
      equations.flatMap((_, j) =>
        j > i ? unknownsLeft(pivot, known).flatMap((unknown) => pairOf(i, j, unknown)) : [],
      ),
    )
    .sort((a, b) => effortOf(a) - effortOf(b));
  if (!best) return [];
  const steps = equations
    .flatMap((_, j) => pairOf(equations.indexOf(best.pivot), j, best.unknown))
    .map((pair) => combine(pair, known, budget));
  const last = steps.findIndex(({ equation }) => unknownsLeft(equation).length === 1);
  return last < 0 ? steps : steps.slice(0, last + 1);
}
