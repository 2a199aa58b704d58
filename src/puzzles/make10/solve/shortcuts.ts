// What a set of rules makes safe to leave out of a search.
import type { Rules } from "../rules";

/** What a search is asked, as far as its shortcuts depend on that. */
export interface Setting {
  readonly negativeTarget: boolean;
  /**
   * Powers, FACT and SQRT give a core many more formulas. A small hand compares them all for the
   * tidiest, but this one has too many, and its target is above 0.
   */
  readonly large: boolean;
}

export interface Shortcuts {
  /** The parts of a sum or product may stand in any order. */
  readonly anyOrder: boolean;
  /**
   * Each sum and product is built in one order only, with positive parts: a+b-c-d and a*b/c/d, each
   * run sorted. Only an exponent may be negative. Without `idleInside`, the search meets every core once.
   */
  readonly canonical: boolean;
  /** Most cores are reached in several ways, so the formulas of every operand are compared. */
  readonly repeats: boolean;
  /** Idle numbers can be gathered and thrown away in one last step. */
  readonly idleLast: boolean;
  /** Some cores need them thrown away further in, as FACT(0*7) does. */
  readonly idleInside: boolean;
  /** The number 0 is never in a core, unless it is all of it. */
  readonly zeroIsIdle: boolean;
  /** No step has a lower value. */
  readonly least: number;
  /** The first number may be negated, and no other rule word covers that. */
  readonly leadingMinus: boolean;
}

export const hasFunctions = ({ power, factorial, root }: Rules): boolean =>
  power || factorial || root;

export function shortcutsOf(rules: Rules, { negativeTarget, large }: Setting): Shortcuts {
  const has = (sign: string): boolean => rules.signs.includes(sign);
  const byCore = rules.sameness === "core";
  // Where there is a sign to subtract with, a leading minus adds nothing to a positive target.
  const positive = !negativeTarget && (!(rules.negate || rules.minus) || has("-"));
  const rearrangeable =
    rules.sameness !== "text" &&
    !(rules.ordered || (rules.flat && byCore)) &&
    (!hasFunctions(rules) || (large && positive && byCore)) &&
    (has("+") || !has("-")) &&
    (has("*") || !has("/"));
  const canonical = rearrangeable && positive;
  const leadingMinus = rules.minus && !(rules.negate || rules.nonnegative || canonical);
  const anyOrder = rearrangeable && !leadingMinus;
  return {
    anyOrder,
    canonical,
    repeats: !canonical && rules.sameness !== "text",
    idleLast: byCore && anyOrder,
    idleInside: byCore && (hasFunctions(rules) || !anyOrder),
    zeroIsIdle: byCore && !(hasFunctions(rules) || rules.join),
    least: rules.nonnegative || (canonical && !rules.power) ? 0 : -Infinity,
    leadingMinus,
  };
}
