import type { Constraint, Problem } from "../../puzzle";
import { type Assignment, isFixed, type Word } from "../../word";
import { SET_SIZE } from "../bits";
import { type Check, checksOf, passesAll } from "../checks";
import { countsCards, domainsOf } from "../domains";
import {
  type Outcome,
  type Aim,
  nothing,
  type Solver,
  type Strategy,
  type Instance,
} from "../strategy";
import { type ColumnEquation, equationOf } from "./equation";
import { ONE_WORD } from "../linear";
import { Places } from "./places";
import { ColumnPlan } from "./plan";
import { rowsAmong, sieveRows } from "./rows";
import { ColumnSearch } from "./search";

/** How much of this search's work is allowed for one step of the general search. */
const WORK_PER_STEP = 20;
/** A search that takes this many times what it was allowed is broken off. */
const OVERRUN = 4;
/** A layout's lengths rule out much that no forecast sees. Its search takes about this share. */
const LAYOUT_SHARE = 0.25;
/** With less work than this for each unknown, a search takes no longer than another plan would. */
const SMALL_WORK = 50;
/** The search goes one call deeper for each place that it tries. */
const MAX_PLACES = 2500;

const endsInClue = (word: Word, { unknowns }: Problem): boolean =>
  word.slice(-4).some((place) => isFixed(place) || !unknowns[place].blank);

class ColumnSolver implements Solver {
  private latest: { aim: Aim; plan: ColumnPlan | null; work: number } | null = null;

  /** `checks` are whatever else must hold. They judge each whole solution. */
  constructor(
    private readonly instance: Instance,
    private readonly equations: readonly ColumnEquation[],
    private readonly checks: readonly Check[],
  ) {}

  /** The rows go through a sieve first, and are filled in last. */
  private planWith(rows: readonly ColumnEquation[], domains: readonly number[]): ColumnPlan {
    const plan = new ColumnPlan(new Places(this.instance.problem, domains));
    if (rows.length > 0) sieveRows(plan, rows);
    plan.workThrough(this.equations.filter((equation) => !rows.includes(equation)));
    plan.workThrough(rows);
    domains.forEach((_, unknown) => plan.branchOn(unknown));
    const { lookahead, columns } = plan.last;
    const isAlone = this.equations.length === 1 && this.checks.length === 0;
    // A count has no use for the digits of the product.
    if (!this.instance.listing && isAlone && lookahead?.decides) columns.length = 0;
    return plan;
  }

  /** Where the clues are in the last digits of the total, it may be better to do without a sieve. */
  private planFor({ pinned }: Aim): ColumnPlan | null {
    const domains = domainsOf(this.instance.problem, pinned, this.checks);
    if (domains.includes(0)) return null;
    const rows = rowsAmong(this.equations);
    const plan = this.planWith(rows, domains);
    if (rows.length === 0 || plan.work < SMALL_WORK * domains.length) return plan;
    if (!endsInClue(this.equations[0].result, this.instance.problem)) return plan;
    const other = this.planWith([], domains);
    return other.work < plan.work ? other : plan;
  }

  attempt(aim: Aim, steps: number): Outcome | null {
    const { problem, listing, budget } = this.instance;
    if (this.latest?.aim !== aim) {
      const plan = this.planFor(aim);
      // Solutions are spread evenly from the units up, but pinned first digits may leave far fewer.
      const needed = plan && aim.pinned.length === 0 ? aim.cap / plan.places.survivors : 1;
      const isLayout = this.equations.length > 1;
      const work = (plan?.work ?? 0) * Math.min(1, needed) * (isLayout ? LAYOUT_SHARE : 1);
      this.latest = { aim, plan, work };
    }
    const { plan, work } = this.latest;
    if (!plan) return nothing();
    if (work > steps * WORK_PER_STEP) return null;
    const solutions: Assignment[] = [];
    let met = 0;
    const visit = (digits: readonly number[]): boolean => {
      if (!passesAll(this.checks, digits)) return true;
      if (listing) solutions.push(digits.slice(0, problem.unknowns.length));
      return ++met < aim.cap;
    };
    const report = (share: number): void => aim.report?.(share, met);
    const limit = OVERRUN * steps * WORK_PER_STEP;
    if (new ColumnSearch(problem, plan, limit, budget, { visit, report }).run())
      return { count: met, solutions };
    this.latest.work = 2 * limit;
    return null;
  }
}

/** For products of two words, such as AB×CDE=FGHIJ, and long multiplications and divisions. */
export const columnSearch: Strategy = (instance) => {
  const { problem, budget } = instance;
  if (problem.base > SET_SIZE || countsCards(problem)) return null;
  const equations: ColumnEquation[] = [];
  const others: Constraint[] = [];
  for (const constraint of problem.constraints) {
    const equation = equationOf(constraint);
    if (equation) equations.push(equation);
    else others.push(constraint);
  }
  const terms = equations.flatMap((equation) => equation.terms);
  const places = terms.reduce((all, [a, b]) => all + a.length + b.length, 0);
  if (Math.max(places, problem.unknowns.length) > MAX_PLACES) return null;
  if (terms.every(([, b]) => b === ONE_WORD)) return null;
  return new ColumnSolver(instance, equations, checksOf(problem, others, budget));
};
