import type { ExpressionNode } from "../node";
import type { Operator, Operators } from "../operators";
import { hashOf } from "../values/value-list";

/** A value of the larger operand that would give the target. */
export class Demand {
  readonly hash: number;

  constructor(
    readonly key: number,
    /** Those that its formula may have. */
    readonly operators: Operators,
    /** The step, and the formulas of one value of the smaller operand, with its side in it. */
    readonly operator: Operator,
    readonly smalls: readonly ExpressionNode[],
    readonly side: number,
  ) {
    this.hash = hashOf(key);
  }
}
