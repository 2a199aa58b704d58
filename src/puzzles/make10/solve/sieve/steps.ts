// Works forwards: lists the steps of small operands, and builds the formula of one when it is wanted.
import type { Chains } from "../chains";
import { allows, type Grammar } from "../grammar";
import { isIdleStep } from "../idle";
import { ExpressionNode } from "../node";
import { NUMBER } from "../operators";
import type { SearchContext } from "../values/context";
import { ON_LEFT, ON_RIGHT } from "../values/pattern";
import { Goal, type Subproblem } from "../values/subproblem";
import { StepList } from "./step-list";

/** Two positive operands give a sum, a difference, a product and two quotients. */
const STEPS_FOR_A_PAIR = 5;

/** A step's operands are packed as its split, the smaller's side, and the index of each in its list. */
const INDEX = 1 << 7;
const SIDE = 8 * INDEX;
const SPLIT = 4 * SIDE;

export class StepLists {
  constructor(
    private readonly grammar: Grammar,
    private readonly chains: Chains,
    private readonly context: SearchContext,
  ) {}

  /** In the order in which the backward search would find them. */
  list(hand: Subproblem): StepList {
    return (hand.steps ??= this.listed(hand));
  }

  /** The formula of a step, or null if it is not the canonical one of a core. */
  node(hand: Subproblem, index: number): ExpressionNode | null {
    const list = this.list(hand);
    const nodes = (list.nodes ??= new Array<ExpressionNode | null | undefined>(list.size));
    const node = nodes[index];
    return node === undefined ? (nodes[index] = this.build(hand, list, index)) : node;
  }

  /** All its formulas, those of one value together. */
  byValue(hand: Subproblem): ExpressionNode[][] {
    const groups: ExpressionNode[][] = [];
    for (let i = 0; i < this.list(hand).size; i++) {
      const node = this.node(hand, i);
      const group = node && groups.find(([first]) => first.goal.key === node.goal.key);
      if (group) group.push(node);
      else if (node) groups.push([node]);
    }
    return groups;
  }

  private listed(hand: Subproblem): StepList {
    const { budget, mapping, memory } = this.context;
    if (hand.size === 1) return StepList.of(hand.last, memory);
    const { splits } = hand;
    const smalls = splits.map(({ small }) => this.list(hand.part(small)));
    const larges = splits.map(({ large }) => this.list(hand.part(large)));
    const pairs = smalls.reduce((sum, { size }, s) => sum + size * larges[s].size, 0);
    budget.spend(STEPS_FOR_A_PAIR * pairs);
    const list = new StepList(memory, STEPS_FOR_A_PAIR * pairs);
    for (const { operator, left, right, sides } of this.grammar.binary)
      for (let s = 0; s < splits.length; s++)
        for (let side = ON_RIGHT; side <= ON_LEFT; side++) {
          const small = smalls[s];
          const onLeft = side === ON_LEFT;
          for (let i = 0; sides & splits[s].sides & side && i < small.size; i++) {
            if (!(small.origins(i) & (onLeft ? left : right))) continue;
            mapping.forwards(operator, small.n(i), small.d(i), onLeft);
            const operands = SPLIT * s + SIDE * side + INDEX * i;
            list.addImages(larges[s], onLeft ? right : left, mapping, operator, operands);
          }
        }
    return list.closed();
  }

  private build(hand: Subproblem, list: StepList, index: number): ExpressionNode | null {
    const { arithmetic } = this.context;
    const operator = list.origins(index);
    const key = arithmetic.set(list.n(index), list.d(index));
    if (!allows(this.grammar, key)) return null;
    const goal = new Goal(hand, key, arithmetic.n, arithmetic.d, 0);
    if (operator === NUMBER) return new ExpressionNode(NUMBER, goal);
    const operands = list.operands(index);
    const split = hand.splits[(operands / SPLIT) | 0];
    const small = this.node(hand.part(split.small), ((operands % SIDE) / INDEX) | 0);
    const large = this.node(hand.part(split.large), operands % INDEX);
    const onLeft = operands & (SIDE * ON_LEFT);
    const left = onLeft ? small : large;
    const right = onLeft ? large : small;
    if (!left || !right || isIdleStep(operator, left.goal, right.goal)) return null;
    return this.chains.mayExtend(left, operator, right)
      ? new ExpressionNode(operator, goal, left, right)
      : null;
  }
}
