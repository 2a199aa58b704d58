// Throws leftover numbers away: one tidy formula of them that makes 0 or 1, or any value at all.
import {
  type Disposal,
  type Grammar,
  type Production,
  swallows,
  workingOperators,
} from "../grammar";
import { ExpressionNode, type NodeValue } from "../node";
import { indexOf, type Operator, type Operators, PLUS, SUMS, TIMES } from "../operators";
import type { SearchContext } from "../values/context";
import type { Leaves } from "../values/leaves";
import { Goal, type Subproblem } from "../values/subproblem";
import type { Goals } from "../values/goals";
import type { Tabulator } from "../values/tabulator";
import type { InverseOperations } from "./inverse";

const FEW = 4;

/** A few leftovers get the tidiest formula there is; more get the first that has no needless fraction. */
const willDo = (node: ExpressionNode | null): boolean =>
  node !== null &&
  (node.cost === 0 ||
    (node.goal.subproblem.size > FEW && !(node.hasFraction && Number.isInteger(node.goal.key))));

export const cheaper = (
  a: ExpressionNode | null,
  b: ExpressionNode | null,
): ExpressionNode | null => (a && b ? (b.cost < a.cost ? b : a) : (a ?? b));

/** The formula in which `idle` is thrown away, and `working` does the work. */
export function disposed(
  goal: NodeValue,
  { operator, idleOnLeft }: Disposal,
  working: ExpressionNode,
  idle: ExpressionNode,
): ExpressionNode {
  return idleOnLeft
    ? new ExpressionNode(operator, goal, idle, working)
    : new ExpressionNode(operator, goal, working, idle);
}

export class Leftovers {
  /** Among many numbers, 0 times the rest is found far sooner than a sum that comes to 0. */
  private readonly timesFirst: readonly Production[];
  constructor(
    private readonly grammar: Grammar,
    private readonly leaves: Leaves,
    private readonly tabulator: Tabulator,
    private readonly goals: Goals,
    private readonly inverse: InverseOperations,
    private readonly context: SearchContext,
  ) {
    this.timesFirst = [
      ...grammar.productions.filter(({ operator }) => operator === TIMES),
      ...grammar.productions,
    ];
  }

  /** The idle operand of a disposal, from all these numbers. */
  idle(hand: Subproblem, disposal: Disposal): ExpressionNode | null {
    const known = (hand.idle ??= new Array<ExpressionNode | null | undefined>(
      this.grammar.disposals.length,
    ));
    const node = known[disposal.index];
    return node === undefined ? (known[disposal.index] = this.find(hand, disposal)) : node;
  }

  private find(hand: Subproblem, disposal: Disposal): ExpressionNode | null {
    const { idle, idleOnLeft, left, right } = disposal;
    const operators = idleOnLeft ? left : right;
    if (typeof idle === "number") return this.making(hand, idle, operators);
    return this.anything(
      hand,
      operators,
      (key) => idle === "any" || key > 0 || (idle === "nonzero" && key < 0),
    );
  }

  private making(hand: Subproblem, whole: number, operators: Operators): ExpressionNode | null {
    const goal = this.goals.of(hand, { n: whole, d: 1 }, operators);
    return goal ? this.simplest(goal, operators) : null;
  }

  private anything(
    hand: Subproblem,
    operators: Operators,
    suits: (key: number) => boolean,
  ): ExpressionNode | null {
    for (const operator of [TIMES, PLUS]) {
      const node = this.run(hand, operator);
      if (node && node.operator & operators && suits(node.goal.key)) return node;
    }
    const values = this.tabulator.table(hand);
    let best: ExpressionNode | null = null;
    for (let i = 0; i < values.size && (!best || best.hasFraction); i++)
      if (suits(values.key(i)))
        best = cheaper(best, this.simplest(this.goals.at(hand, i), operators));
    return best;
  }

  /** All the numbers in a row with one sign between them, if the rules allow that sign. */
  private run(hand: Subproblem, operator: Operator): ExpressionNode | null {
    if (hand.size === 1) return this.leaves.all(hand)[0];
    if (!this.grammar.binary.some((production) => production.operator === operator)) return null;
    const { arithmetic } = this.context;
    const left = this.run(hand.shorter, operator) as ExpressionNode;
    const right = this.run(hand.part(1 << (hand.size - 1)), operator) as ExpressionNode;
    const key = arithmetic.apply(operator, left.goal.n, left.goal.d, right.goal.n, right.goal.d);
    const { n, d } = arithmetic;
    return new ExpressionNode(operator, new Goal(hand, key, n, d, operator), left, right);
  }

  private simplest(goal: Goal, operators: Operators): ExpressionNode | null {
    const leaf = this.leaves.find(goal.subproblem, goal);
    if (leaf && leaf.operator & operators) return leaf;
    const many = goal.subproblem.size > FEW;
    const known = (goal.simplest ??= []);
    let best: ExpressionNode | null = null;
    for (const production of many && goal.key === 0 ? this.timesFirst : this.grammar.productions) {
      if (!(production.operator & operators & goal.origins)) continue;
      const index = indexOf(production.operator);
      if (known[index] === undefined) known[index] = this.search(goal, production);
      best = cheaper(best, known[index]);
      if (willDo(best)) break;
    }
    return best;
  }

  private search(goal: Goal, production: Production): ExpressionNode | null {
    let best: ExpressionNode | null = null;
    const offer = (node: ExpressionNode): boolean => {
      if (!this.grammar.rules.flat || node.brackets === 0) best = cheaper(best, node);
      return willDo(best);
    };
    if (production.sides === 0)
      for (const operand of this.inverse.unary(goal, production)) {
        const node = this.simplest(operand, production.left);
        if (node) offer(new ExpressionNode(production.operator, goal, node));
      }
    else if (goal.key === 0 && !(production.operator & SUMS))
      this.swallow(goal, production.operator, offer);
    else this.combine(goal, production, offer);
    return best;
  }

  private combine(
    goal: Goal,
    production: Production,
    offer: (node: ExpressionNode) => boolean,
  ): void {
    // Only one formula of each operand is tried, so a step and its mirror image may differ.
    this.inverse.binary(goal, { ...production, smallLeft: production.left }, (a, b) => {
      const right = this.simplest(b, production.right);
      const left = right && this.simplest(a, production.left);
      return !!left && !!right && offer(new ExpressionNode(production.operator, goal, left, right));
    });
  }

  /** 0 from some of the numbers, times anything from the rest. */
  private swallow(goal: Goal, operator: Operator, offer: (node: ExpressionNode) => boolean): void {
    let done = false;
    for (const disposal of this.grammar.disposals) {
      if (disposal.operator !== operator || !swallows(disposal)) continue;
      goal.subproblem.eachParting(1, disposal.idleOnLeft, (part, rest) => {
        const hand = part.part(part.pattern.all);
        const zero = done ? null : this.making(hand, 0, workingOperators(disposal));
        const idle = zero && this.idle(rest, disposal);
        if (zero && idle) done = offer(disposed(goal, disposal, zero, idle));
      });
    }
  }
}
