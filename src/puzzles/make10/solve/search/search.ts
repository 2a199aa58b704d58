// Builds the formulas of a goal: one for each core, or whatever else the rules tell apart.
import type { Cores } from "../core";
import { type Grammar, type Production, swallows, workingOperators } from "../grammar";
import { isIdleStep } from "../idle";
import { type Emit, ExpressionNode } from "../node";
import { indexOf, type Operator, type Operators, POWER, SUMS } from "../operators";
import { Sieve } from "../sieve/sieve";
import type { SearchContext } from "../values/context";
import { Leaves } from "../values/leaves";
import { Pattern } from "../values/pattern";
import { type Goal, Subproblem } from "../values/subproblem";
import { Goals } from "../values/goals";
import { Tabulator } from "../values/tabulator";
import { Chains } from "../chains";
import { InverseOperations } from "./inverse";
import { Keeper } from "./keeper";
import { disposed, Leftovers } from "./leftovers";
import { Lumps } from "./lumps";

/** What a search is for, and so what it may leave out. */
export interface Aim {
  /** Only so many solutions are listed. */
  readonly limit: number;
  /** It only counts, so nothing depends on which formulas are kept. */
  readonly counts: boolean;
  /** For a count: the formulas of an operand with this many numbers become one node, a lump. */
  readonly lumpFrom: number;
}

/** The formulas of more numbers are handed on as they are found. */
const KEPT_SIZE = 5;

export class Search {
  readonly leaves: Leaves;
  readonly tabulator: Tabulator;
  readonly goals: Goals;
  readonly leftovers: Leftovers;
  readonly keeper: Keeper;
  readonly sieve: Sieve;
  private readonly inverse: InverseOperations;
  private readonly lumps: Lumps;
  private readonly chains: Chains;
  private readonly empty: Subproblem;
  private readonly byCore: boolean;

  constructor(
    readonly grammar: Grammar,
    private readonly aim: Aim,
    readonly cores: Cores,
    private readonly context: SearchContext,
  ) {
    const { ordered, sameness } = grammar.rules;
    this.byCore = sameness === "core";
    this.leaves = new Leaves(grammar, context);
    const tabulator = new Tabulator(
      grammar,
      this.leaves,
      context,
      (hand, disposal) => !!this.leftovers.idle(hand, disposal),
    );
    this.tabulator = tabulator;
    this.goals = new Goals(grammar, tabulator, context);
    this.inverse = new InverseOperations(grammar, tabulator, this.goals, context);
    this.leftovers = new Leftovers(
      grammar,
      this.leaves,
      tabulator,
      this.goals,
      this.inverse,
      context,
    );
    this.chains = new Chains(this.byCore, context.arithmetic);
    this.sieve = new Sieve(grammar, this.chains, context);
    this.lumps = new Lumps(aim.lumpFrom, grammar.shortcuts.canonical, (...args) =>
      this.stream(...args),
    );
    this.keeper = new Keeper(grammar, aim.limit, cores, context);
    this.empty = new Subproblem(context.memory, ordered ? Pattern.ORDERED : Pattern.SORTED);
  }

  /** `numbers` are sorted, unless the rules say `ordered`. */
  subproblem(numbers: readonly number[]): Subproblem {
    let subproblem = this.empty;
    for (const number of numbers) subproblem = subproblem.with(number);
    return subproblem;
  }

  /** Emits the goal's formulas with these operators. `isLong` reports progress. */
  each(goal: Goal, operators: Operators, emit: Emit, isLong: boolean = false): void {
    if (this.keeps(goal)) this.keep(goal, operators, isLong);
    this.stream(goal, operators, emit, isLong);
  }

  /** The same, but it keeps none that are not kept already. So one core may come several times. */
  stream(goal: Goal, operators: Operators, emit: Emit, isLong: boolean = false): void {
    for (let rest = operators & goal.origins; rest !== 0; rest &= rest - 1) {
      const operator = rest & -rest;
      if (goal.unsearched & operator) {
        this.build(goal, operator, emit, isLong);
        goal.unsearched &= goal.made | ~operator;
      } else
        for (let node = goal.nodes; node && node.operator <= operator; node = node.next)
          if (node.operator === operator) emit(node);
    }
  }

  private keeps({ subproblem, remembered }: Goal): boolean {
    const { repeats, idleInside } = this.grammar.shortcuts;
    if (!repeats) return remembered && subproblem.size <= KEPT_SIZE;
    // Keeping is what leaves one formula for each core. A count can do without, where room is short.
    const isNeeded = !this.aim.counts || !idleInside || subproblem.size < KEPT_SIZE;
    return isNeeded || this.context.memory.canSpare(0);
  }

  /** The first of the goal's formulas, once those with these operators are kept among them. */
  private keep(
    goal: Goal,
    operators: Operators,
    isLong: boolean = false,
  ): ExpressionNode | undefined {
    for (let rest; (rest = operators & goal.unsearched) !== 0;) {
      this.keeper.open(true);
      this.build(goal, rest & -rest, this.keeper.add, isLong);
      this.keeper.closeInto(goal);
      goal.unsearched &= ~(rest & -rest);
    }
    return goal.nodes;
  }

  /** Like `each`, but in a count some may come as one lump. */
  private eachOperand(operand: Goal, operators: Operators, parent: Operator, emit: Emit): void {
    const lumped = this.lumps.among(operand, operators, parent);
    this.each(operand, operators & ~lumped, emit);
    const lump = lumped && this.lumps.of(operand, lumped);
    if (lump) emit(lump);
  }

  /** Emits the formulas with one operator. */
  private build(goal: Goal, operator: Operator, emit: Emit, isLong: boolean): void {
    const { subproblem } = goal;
    const production = this.grammar.byOperator[indexOf(operator)];
    const leaf = (!production || subproblem.size === 1) && this.leaves.find(subproblem, goal);
    if (leaf && leaf.operator === operator) this.offer(goal, leaf, emit);
    if (!production) return;
    if (production.sides === 0) return this.applyUnary(goal, production, emit);
    if (subproblem.working < subproblem.size) this.dispose(goal, operator, emit);
    // A product or a power is 0 only by throwing an operand away.
    if (this.byCore && goal.key === 0 && !(operator & SUMS)) return;
    const visit = (left: Goal, right: Goal): boolean => {
      if (this.works(goal, operator, left, right))
        this.combine(goal, production, left, right, emit);
      return false;
    };
    this.inverse.binary(goal, production, visit, isLong);
  }

  /** Whether a step can be part of a core. */
  private works(goal: Goal, operator: Operator, left: Goal, right: Goal): boolean {
    if (!this.byCore) return true;
    if (this.isTurned(goal, left) || (operator !== POWER && this.isTurned(goal, right)))
      return false;
    return !isIdleStep(operator, left, right);
  }

  /** In a canonical formula only an exponent is negative, and what it is made of. */
  private isTurned(goal: Goal, operand: Goal): boolean {
    return operand.key < 0 && goal.key >= 0 && this.grammar.shortcuts.canonical;
  }

  /** Every formula of the left operand with every one of the right. */
  private combine(goal: Goal, production: Production, a: Goal, b: Goal, emit: Emit): void {
    const { operator } = production;
    const onLeft = a.subproblem.working < b.subproblem.working;
    const small = onLeft ? a : b;
    const smallOperators = onLeft ? production.smallLeft : production.right;
    const lumped = this.lumps.among(small, smallOperators, operator);
    const isLump = (small.origins & smallOperators & ~lumped) === 0;
    const first = isLump ? this.lumps.of(small, lumped) : this.keep(small, smallOperators);
    if (!first) return;
    this.eachOperand(
      onLeft ? b : a,
      onLeft ? production.right : production.left,
      operator,
      (large) => this.join(goal, production, first, large, onLeft, emit),
    );
  }

  /** One formula of the larger operand with each of the smaller. */
  private join(
    goal: Goal,
    { operator, smallLeft, right }: Production,
    first: ExpressionNode,
    large: ExpressionNode,
    onLeft: boolean,
    emit: Emit,
  ): void {
    const isChain = this.grammar.shortcuts.canonical && operator !== POWER;
    for (let small: ExpressionNode | undefined = first; small; small = small.next) {
      this.context.budget.spend(4);
      if (!(small.operator & (onLeft ? smallLeft : right))) continue;
      const x = onLeft ? small : large;
      const y = onLeft ? large : small;
      if (!isChain || this.chains.mayExtend(x, operator, y))
        this.offer(goal, new ExpressionNode(operator, goal, x, y), emit);
    }
  }

  private applyUnary(goal: Goal, production: Production, emit: Emit): void {
    for (const operand of this.inverse.unary(goal, production))
      if (!this.isTurned(goal, operand))
        this.eachOperand(operand, production.left, production.operator, (node) =>
          this.offer(goal, new ExpressionNode(production.operator, goal, node), emit),
        );
  }

  /** The formulas whose last step throws numbers away. */
  private dispose(goal: Goal, operator: Operator, emit: Emit): void {
    const { subproblem } = goal;
    for (const disposal of this.grammar.disposals) {
      if (disposal.operator !== operator || (swallows(disposal) && goal.key !== 0)) continue;
      const operators = workingOperators(disposal);
      subproblem.eachParting(subproblem.working, disposal.idleOnLeft, (part, rest) => {
        this.context.budget.spend();
        const idle = this.leftovers.idle(rest, disposal);
        const working = idle && this.goals.of(part, goal, operators, disposal.sign);
        if (idle && working && !this.isTurned(goal, working))
          this.each(working, operators, (node) => {
            const whole = disposed(goal, disposal, node, idle);
            // It is the only formula of that core here, so it must not be cut down to another.
            if (this.grammar.shortcuts.canonical) whole.core = this.cores.of(node);
            this.offer(goal, whole, emit);
          });
      });
    }
  }

  private offer(goal: Goal, node: ExpressionNode, emit: Emit): void {
    if (this.grammar.rules.flat && node.brackets > 0) return;
    goal.made |= node.operator;
    emit(node);
  }
}
