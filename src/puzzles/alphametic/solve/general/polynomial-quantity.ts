// A sum of products of words, measured in plain numbers as its digits are placed.
import type { Budget } from "../../../../core/budget";
import { ERROR } from "../../../../core/interval";
import { SAFE } from "../../../../core/whole-numbers";
import type { Formula } from "../../puzzle";
import { isFixed, numberOf, type Word } from "../../word";
import type { DigitBounds } from "../bounds";
import { wholeValueAt } from "../exact";
import { asFormula, type WordPolynomial } from "../polynomial";
import { type Domain, keepAtLeast } from "./propagator";
import type { Bounds, Quantity } from "./quantities";

/** Keeps the bounds of each word, which one more digit changes by a known step. */
class PolynomialBounds implements Bounds {
  low = 0;
  high = 0;
  /** The value if every missing digit were its least, which has the right last digits. */
  private lowest = 0;
  readonly lows: Float64Array;
  readonly highs: Float64Array;
  /** The steps of only one word in each term. By those, the bounds change evenly with the digit. */
  private readonly mainSteps: Float64Array;

  /** `steps` is what the variable's digit is worth in each word. */
  constructor(
    private readonly quantity: PolynomialQuantity,
    private readonly store: DigitBounds,
    private readonly steps: Float64Array,
    private readonly least: number,
    private readonly most: number,
    private readonly before: Pick<PolynomialBounds, "lows" | "highs">,
  ) {
    this.lows = before.lows.slice();
    this.highs = before.highs.slice();
    this.mainSteps = quantity.mainSteps(steps, before.highs);
  }

  measure(digit: number): void {
    this.move(digit, this.steps);
  }

  private move(digit: number, steps: Float64Array): void {
    const { lows, highs } = this;
    const { lows: oldLows, highs: oldHighs } = this.before;
    const { signs, error } = this.quantity;
    let low = 0;
    let high = 0;
    let lowest = 0;
    let least = 1;
    let most = 1;
    for (let i = 0; i < signs.length; i++) {
      least *= lows[i] = oldLows[i] + steps[i] * (digit - this.least);
      most *= highs[i] = oldHighs[i] - steps[i] * (this.most - digit);
      if (signs[i] === 0) continue;
      low += signs[i] > 0 ? least : -most;
      high += signs[i] > 0 ? most : -least;
      lowest += signs[i] * least;
      least = most = 1;
    }
    this.lowest = lowest;
    this.low = error === Infinity ? -error : low - error;
    this.high = error === Infinity ? error : high + error;
  }

  narrow(domain: Domain, least: number, most: number): void {
    if (this.quantity.error > 0 || domain.last - domain.next < 3) return;
    this.move(1, this.mainSteps);
    const { low, high } = this;
    this.move(0, this.mainSteps);
    keepAtLeast(domain, high - this.high, least - this.high);
    keepAtLeast(domain, this.low - low, this.low - most);
  }

  value(columns: number): number | bigint | null {
    return this.quantity.error === 0 ? this.lowest : this.quantity.exactly(this.store.low, columns);
  }
}

export class PolynomialQuantity implements Quantity {
  readonly words: Word[] = [];
  readonly modular = true;
  readonly whole = true;
  /** For each word, its term's sign if it is the term's last, and otherwise 0. */
  readonly signs: number[] = [];
  /** How far plain numbers may be off: 0 if it is small enough for them. */
  readonly error: number;
  private readonly endings = new Map<number, Formula>();

  constructor(
    private readonly terms: WordPolynomial,
    private readonly base: number,
    private readonly budget: Budget,
  ) {
    let size = 0;
    for (const { sign, words } of terms) {
      this.words.push(...words);
      this.signs.push(...words.map((_, i) => (i === words.length - 1 ? sign : 0)));
      size += base ** words.reduce((places, { length }) => places + length, 0);
    }
    this.error = size < SAFE ? 0 : size * ERROR;
  }

  boundsByDepth(store: DigitBounds, variables: readonly number[]): Bounds[] {
    const { words, base } = this;
    const steps = new Map(variables.map((variable) => [variable, new Float64Array(words.length)]));
    words.forEach((word, i) => {
      for (let at = word.length - 1, worth = 1; at >= 0; at--, worth *= base)
        if (!isFixed(word[at])) (steps.get(word[at]) as Float64Array)[i] += worth;
    });
    const [lows, highs] = [store.low, store.high].map(
      (digits) => new Float64Array(words.map((word) => numberOf(word, digits, base))),
    );
    let before: Pick<PolynomialBounds, "lows" | "highs"> = { lows, highs };
    return [...steps].map(([variable, step]) => {
      const bounds = new PolynomialBounds(
        this,
        store,
        step,
        store.low[variable],
        store.high[variable],
        before,
      );
      before = bounds;
      return bounds;
    });
  }

  /** In each term, the step that changes its word by the largest share. The others become 0. */
  mainSteps(steps: Float64Array, sizes: Float64Array): Float64Array {
    const main = new Float64Array(steps.length);
    let best = 0;
    this.signs.forEach((sign, i) => {
      if (steps[i] * sizes[best] > steps[best] * sizes[i]) best = i;
      if (sign === 0) return;
      main[best] = steps[best];
      best = i + 1;
    });
    return main;
  }

  /** Its value from the last `columns` of its words. */
  exactly(digits: readonly number[], columns: number): number | bigint | null {
    let formula = this.endings.get(columns);
    if (!formula) this.endings.set(columns, (formula = asFormula(this.terms, columns)));
    return wholeValueAt(formula, digits, this.base, this.budget);
  }
}
