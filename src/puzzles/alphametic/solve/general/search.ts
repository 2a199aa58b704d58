// Backtracking over any constraints. It keeps its own stack, so a puzzle of any length fits and a
// search can be paused.
import type { Random } from "../../../../core/random";
import type { Assignment } from "../../word";
import { shareOfForecast } from "../progress";
import type { Goal } from "../strategy";
import { type Level, levelsOf } from "./levels";
import type { Model } from "./model";
import { type CountCache, WORTH_REMEMBERING } from "./shortcuts";
import { DomainStore } from "./store";

export class Search {
  readonly solutions: Assignment[] = [];
  /** The digits tried so far. */
  steps = 0;
  /** The solutions met one by one, and those counted through a shortcut. */
  met = 0;
  private skipped = 0n;
  private enough = false;

  private readonly store: DomainStore;
  private readonly levels: readonly Level[];
  private depth = -1;

  /** `order` may leave out variables, which then come last. */
  constructor(
    private readonly model: Model,
    readonly order: readonly number[],
    private readonly goal: Goal,
    private readonly listing: boolean,
  ) {
    const { pinned } = goal;
    const variables = model.variables.map((variable, i) =>
      i < pinned.length
        ? {
            ...variable,
            least: Math.max(variable.least, pinned[i]),
            most: Math.min(variable.most, pinned[i]),
          }
        : variable,
    );
    model.budget.spend(20 * variables.length);
    this.store = new DomainStore(model.problem.base, variables, model.problem.supply);
    const all = new Set([...pinned.keys(), ...order, ...variables.keys()]);
    this.levels = levelsOf(model, this.store, [...all]);
  }

  get count(): bigint {
    return BigInt(this.met) + this.skipped;
  }

  private begin(level: Level): void {
    level.next = level.least;
    level.last = level.most;
    const { propagators } = level;
    for (let i = 0; i < propagators.length; i++) propagators[i].narrow(level);
  }

  /** Puts the level's next acceptable digit in the store, or takes its variable off. */
  private advance(level: Level): boolean {
    const { variable, propagators } = level;
    const { store } = this;
    const { low, high } = store;
    trying: while (level.next <= level.last) {
      const digit = level.next++;
      if (!store.offers(level, digit)) continue;
      this.steps++;
      low[variable] = high[variable] = digit;
      for (let i = 0; i < propagators.length; i++)
        if (!propagators[i].accepts(digit)) continue trying;
      return true;
    }
    low[variable] = level.least;
    high[variable] = level.most;
    return false;
  }

  private take(level: Level, count: 1 | -1): void {
    this.store.take(level, this.store.low[level.variable], count);
  }

  private record(): void {
    if (this.listing)
      this.solutions.push(this.store.low.slice(0, this.model.problem.unknowns.length));
    this.enough = ++this.met >= this.goal.cap;
  }

  /** Counts what lies at and below the level without going there, if a shortcut allows. */
  private skips(level: Level, cache: CountCache): boolean {
    const { listing, store } = this;
    const { cap } = this.goal;
    const known =
      (listing ? undefined : level.freeEnd?.count(!store.isFree(0))) ?? cache.recall(store.state);
    if (known === undefined) {
      level.stepsBefore = this.steps;
      level.metBefore = this.met;
      level.skippedBefore = this.skipped;
      return false;
    }
    this.skipped += known;
    this.enough = cap < Infinity && this.count >= cap;
    return true;
  }

  private remember(level: Level, cache: CountCache): void {
    const met = this.met - level.metBefore;
    // A list needs the solutions themselves, so only dead ends can be skipped.
    if (this.steps - level.stepsBefore >= WORTH_REMEMBERING && (met === 0 || !this.listing))
      cache.remember(this.store.state, BigInt(met) + this.skipped - level.skippedBefore);
  }

  /** Goes down to the next level, unless there is none or what lies there is known already. */
  private descend(): boolean {
    if (this.depth + 1 === this.levels.length) {
      this.record();
      return false;
    }
    const level = this.levels[this.depth + 1];
    if (level.cache && this.skips(level, level.cache)) return false;
    this.depth++;
    this.begin(level);
    return true;
  }

  /** Goes on for about so many steps. Returns whether the search is over. */
  run(steps: number): boolean {
    if (this.depth < 0 && !this.descend()) return true;
    const { levels } = this;
    const { budget, cost } = this.model;
    for (const end = this.steps + steps; this.steps < end && !this.enough;) {
      const level = levels[this.depth];
      budget.spend(cost);
      if (this.advance(level)) {
        this.take(level, 1);
        if (!this.descend()) this.take(level, -1);
        continue;
      }
      if (level.cache) this.remember(level, level.cache);
      if (--this.depth < 0) return true;
      this.take(levels[this.depth], -1);
    }
    return this.enough;
  }

  /**
   * Roughly how much of the search is done. A forecast of its steps knows nothing of shortcuts, so
   * with those it goes by the digits of its first levels.
   */
  progress(expected?: number): number {
    if (expected && this.skipped === 0n) return shareOfForecast(this.steps, expected);
    return this.levels
      .slice(0, Math.min(this.depth, 6))
      .reduceRight((below, { next, least, most }) => {
        return (next - 1 - least + below) / (most - least + 1);
      }, 0);
  }

  /** Knuth's estimate of the steps of the whole search, from one path down it at random. */
  probe(random: Random): number {
    let [estimate, branches, depth] = [0, 1, 0];
    for (; depth < this.levels.length; depth++) {
      const level = this.levels[depth];
      const [before, digits] = [this.steps, [] as number[]];
      for (this.begin(level); this.advance(level);) digits.push(level.next - 1);
      this.model.budget.spend(this.model.cost);
      estimate += branches * (1 + this.steps - before);
      if (digits.length === 0) break;
      branches *= digits.length;
      level.next = level.last = digits[random(digits.length)];
      this.advance(level);
      this.take(level, 1);
    }
    while (--depth >= 0) {
      this.take(this.levels[depth], -1);
      this.advance(this.levels[depth]);
    }
    return estimate;
  }
}
