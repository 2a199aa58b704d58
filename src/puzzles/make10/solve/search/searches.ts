import type { Rules } from "../../rules";
import { Cores } from "../core";
import type { Core } from "../core-table";
import { grammarOf } from "../grammar";
import type { ExpressionNode } from "../node";
import { printFormula } from "../print";
import { hasFunctions, shortcutsOf } from "../shortcuts";
import type { SearchContext } from "../values/context";
import type { Rational } from "../values/rational";
import type { Aim } from "./builder";
import { Search } from "./search";

/** A text in a set, with the nodes that wrote it. */
const TEXT_BYTES = 200;

/** Rules that are narrower than the user's. */
export interface Narrowing {
  /** Only formulas without fractions, which are far fewer. */
  readonly whole: boolean;
  /** Only formulas without brackets. */
  readonly flat: boolean;
}

const AS_RULED: Narrowing = { whole: false, flat: false };
export const EVERY_FORMULA: Aim = { limit: Infinity, counts: false, lumpFrom: Infinity };

/** The searches under one set of rules. Each is made when it is first needed, and serves every hand. */
export class Searches {
  readonly cores: Cores;
  private readonly known = new Map<number, Search>();

  constructor(
    readonly rules: Rules,
    readonly context: SearchContext,
  ) {
    this.cores = new Cores(rules.sameness !== "core", context);
  }

  /** The search for a hand of this size, and a target of this sign. */
  get(
    size: number,
    target: Rational,
    aim: Aim = EVERY_FORMULA,
    narrowing: Narrowing = AS_RULED,
  ): Search {
    const { rules, cores, context } = this;
    const negativeTarget = target.n < 0;
    const large = size >= context.largeHand && target.n > 0 && hasFunctions(rules);
    const integers = rules.integers || narrowing.whole;
    const flat = rules.flat || narrowing.flat;
    const aimKey = aim.counts
      ? -Math.min(aim.lumpFrom, 99)
      : aim.limit < Infinity
        ? aim.limit + 1
        : 0;
    const key = 16 * aimKey + 8 * +large + 4 * +negativeTarget + 2 * +integers + +flat;
    let search = this.known.get(key);
    if (!search) {
      const narrowed = { ...rules, integers, flat };
      const shortcuts = shortcutsOf(narrowed, { negativeTarget, large });
      const grammar = grammarOf(narrowed, shortcuts, context.tiles.length > 0);
      this.known.set(key, (search = new Search(grammar, aim, cores, context)));
    }
    return search;
  }

  /** Whether two leaves may read alike, as 1 and 2 joined do with a 12 in the hand. */
  hasTwins(numbers: readonly number[]): boolean {
    if (!this.rules.join || this.context.tiles.length > 0) return false;
    return numbers.some(
      (number) => number > 9 && [...`${number}`].every((digit) => numbers.includes(+digit)),
    );
  }

  /** Whether a search can give one solution twice, other than as a sum that comes to 0 and its opposite. */
  mayRepeat(search: Search, numbers: readonly number[]): boolean {
    const { repeats, idleInside } = search.grammar.shortcuts;
    return repeats || idleInside || this.rules.sameness === "algebra" || this.hasTwins(numbers);
  }

  /** The same for two formulas just when the rules count them as one solution. */
  identity(node: ExpressionNode): Core | string {
    if (this.rules.sameness !== "text") return this.cores.of(node);
    this.context.memory.hold(TEXT_BYTES);
    return printFormula(node);
  }
}
