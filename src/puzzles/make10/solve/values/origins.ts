// Where a value can come from, as one set of bits: the operators of its formulas, and above those
// the steps that give it. Several steps share a bit, so the set may hold too many but misses none.
import { ANY, indexOf, type Operator } from "../operators";

export type Origins = number;

/** With these, a set is still a small integer in every engine. */
const STEP_BITS = 19;

/** By side and `indexOf` the operator. The six steps of a canonical formula each have a number of their own. */
const STEPS = [[], [0, 0, 1, 2, 3, 4], [0, 1, 4, 3, 5, 0]];

export const ANY_STEP: Origins = ((1 << STEP_BITS) - 1) * (ANY + 1);

/** The bit for an operator between the operands of a split, by that one's index and the smaller's side. */
export const originOf = (operator: Operator, split: number, side: number): Origins =>
  (ANY + 1) << ((6 * split + STEPS[side][indexOf(operator)]) % STEP_BITS);
