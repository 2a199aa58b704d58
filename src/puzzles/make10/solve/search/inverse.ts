// Works back from a goal: for each value of the smaller operand, what must the other one be?
import { allows, type Grammar, type Production } from "../grammar";
import { indexOf, NEGATE, type Operator, POWER, PRODUCTS } from "../operators";
import type { SearchContext } from "../values/context";
import { originOf } from "../values/origins";
import { ON_LEFT, ON_RIGHT } from "../values/pattern";
import { powerOperands } from "../values/powers";
import type { Rational } from "../values/rational";
import { applyBinary, isOpen, otherOperand, unaryOperands } from "../values/step-values";
import type { Goal, Subproblem } from "../values/subproblem";
import type { Goals } from "../values/goals";
import type { Tabulator } from "../values/tabulator";
import type { ValueTable } from "../values/value-table";

/** Takes the two operands of a step, and what its caller handed in. Returns true to hear of no more. */
export type Visit<State> = (
  goal: Goal,
  production: Production,
  left: Goal,
  right: Goal,
  state: State,
) => boolean;

/** So few values are gone through one by one. */
const FEW = 2;

export class InverseOperations<State> {
  constructor(
    private readonly grammar: Grammar,
    private readonly tabulator: Tabulator,
    private readonly goals: Goals,
    private readonly context: SearchContext,
    private readonly visit: Visit<State>,
  ) {}

  /** Visits the operands that a binary step may turn into the goal. `isLong` reports progress. */
  binary(goal: Goal, production: Production, state: State, isLong: boolean = false): void {
    const { subproblem } = goal;
    const { splits } = subproblem;
    const { operator } = production;
    const settles = operator !== POWER && !(goal.n === 0 && operator & PRODUCTS);
    for (let s = 0; s < splits.length; s++) {
      if (isLong) this.report(operator, s / splits.length);
      for (let side = ON_RIGHT; side <= ON_LEFT; side++) {
        if (!(splits[s].sides & production.sides & side)) continue;
        if (!(goal.origins & originOf(operator, s, side))) continue;
        const small = subproblem.small(splits[s]);
        const large = subproblem.large(splits[s]);
        const stop = settles
          ? this.scan(goal, production, small, large, side === ON_LEFT, state)
          : this.scanSlowly(goal, production, small, large, side === ON_LEFT, state);
        if (stop) return;
      }
    }
  }

  private found(
    goal: Goal,
    production: Production,
    small: Goal,
    large: Goal,
    onLeft: boolean,
    state: State,
  ): boolean {
    return this.visit(goal, production, onLeft ? small : large, onLeft ? large : small, state);
  }

  /** Each operator is an equal share of the search. */
  private report(operator: Operator, done: number): void {
    this.context.budget.reach((indexOf(operator) - 1 + done) / indexOf(this.grammar.operators));
  }

  private scan(
    goal: Goal,
    production: Production,
    small: Subproblem,
    large: Subproblem,
    onLeft: boolean,
    state: State,
  ): boolean {
    const { operator, left, right, smallLeft } = production;
    const { tabulator, goals } = this;
    const { arithmetic, budget, mapping } = this.context;
    const values = tabulator.table(small);
    const operators = onLeft ? smallLeft : right;
    const skips = large.complete && values.size > FEW;
    budget.spend(values.size);
    for (let i = 0; i < values.size; i++) {
      if (skips)
        i = values.nextMatch(
          i,
          operators,
          mapping.backwards(operator, goal, onLeft),
          large.values as ValueTable,
        );
      if (i === values.size || !(values.origins(i) & operators)) continue;
      const key = otherOperand(arithmetic, operator, goal, onLeft, values.n(i), values.d(i));
      const other = allows(this.grammar, key) && goals.ofResult(large, onLeft ? right : left);
      if (other && this.found(goal, production, goals.at(small, i), other, onLeft, state))
        return true;
    }
    return false;
  }

  /** For the steps where one operand may not settle the other: (±3)^2, 0*x, 1^x. */
  private scanSlowly(
    goal: Goal,
    production: Production,
    small: Subproblem,
    large: Subproblem,
    onLeft: boolean,
    state: State,
  ): boolean {
    const { operator, left, right, smallLeft } = production;
    const { tabulator, goals } = this;
    const values = tabulator.table(small);
    for (let i = 0; i < values.size; i++) {
      if (!(values.origins(i) & (onLeft ? smallLeft : right))) continue;
      const known = { n: values.n(i), d: values.d(i) };
      for (const value of this.others(goal, operator, known, onLeft, large)) {
        const other = goals.of(large, value, onLeft ? right : left);
        if (other && this.found(goal, production, goals.at(small, i), other, onLeft, state))
          return true;
      }
    }
    return false;
  }

  private others(
    goal: Goal,
    operator: Operator,
    known: Rational,
    onLeft: boolean,
    large: Subproblem,
  ): Rational[] {
    const { arithmetic, budget } = this.context;
    budget.spend(20);
    if (!isOpen(operator, goal.key, onLeft, known.n / known.d))
      return operator === POWER
        ? powerOperands(arithmetic, goal, onLeft, known)
        : arithmetic.results(otherOperand(arithmetic, operator, goal, onLeft, known.n, known.d));
    const values = this.tabulator.table(large);
    const found: Rational[] = [];
    for (let i = 0; i < values.size; i++) {
      budget.spend(10);
      const other = { n: values.n(i), d: values.d(i) };
      const [a, b] = onLeft ? [known, other] : [other, known];
      if (applyBinary(arithmetic, operator, a.n, a.d, b.n, b.d) === goal.key) found.push(other);
    }
    return found;
  }

  /** The operands that a unary step may turn into the goal. */
  unary(goal: Goal, { operator, left }: Production): Goal[] {
    const { arithmetic } = this.context;
    // A step that changes nothing is idle. Even among all texts, -0 is left out.
    const mayIdle = this.grammar.rules.sameness === "text" && operator !== NEGATE;
    return unaryOperands(arithmetic, operator, goal)
      .filter(({ n, d }) => mayIdle || n / d !== goal.key)
      .flatMap((value) => this.goals.of(goal.subproblem, value, left) ?? []);
  }
}
