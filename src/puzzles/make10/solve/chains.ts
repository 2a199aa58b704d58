// A canonical sum or product grows one part at a time, and only into another core.
import type { ExpressionNode } from "./node";
import { Cancellation } from "./idle";
import { familyOf, INVERSES, NUMBER, type Operator, PLUS } from "./operators";
import type { RationalArithmetic } from "./values/rational";
import { compareHands } from "./values/sub-hand";

/** The order of the parts. It depends on nothing but the formulas. */
export function compareNodes(a: ExpressionNode, b: ExpressionNode): number {
  if (a === b) return 0;
  const first = a.goal.subproblem;
  const second = b.goal.subproblem;
  const order =
    second.working - first.working || compareHands(first, second) || a.operator - b.operator;
  if (order !== 0) return order;
  if (a.operator === NUMBER) return a.goal.key - b.goal.key;
  return compareNodes(a.left, b.left) || compareNodes(a.right, b.right);
}

export class Chains {
  private readonly cancellation: Cancellation;

  constructor(
    private readonly barIdle: boolean,
    arithmetic: RationalArithmetic,
  ) {
    this.cancellation = new Cancellation(arithmetic);
  }

  /** Whether the chain with one more part is still in order, and has no idle group. */
  mayExtend(chain: ExpressionNode, operator: Operator, part: ExpressionNode): boolean {
    const family = familyOf(operator);
    const inverse = (operator & INVERSES) !== 0;
    const previous = chain.operator === operator ? chain.right : inverse ? undefined : chain;
    if (previous && compareNodes(previous, part) > 0) return false;
    if (!this.barIdle || operator === PLUS || !(chain.operator & family)) return true;
    const { cancellation } = this;
    cancellation.start(operator);
    cancellation.add(part.goal.n, part.goal.d, inverse);
    for (; chain.operator & family; chain = chain.left)
      cancellation.add(chain.right.goal.n, chain.right.goal.d, (chain.operator & INVERSES) !== 0);
    cancellation.add(chain.goal.n, chain.goal.d, false);
    return cancellation.largestGroup(1) === 0;
  }
}
