import type { Budget } from "../../../core/budget";
import type { Random } from "../../../core/random";
import type { Operation, Size, DealStyle } from "./style";

/** One try at a puzzle. What comes of it is read back and solved before it is dealt. */
export interface Attempt {
  readonly style: DealStyle;
  /** One of the style's operations, which the puzzle is to use. */
  readonly operation: Operation;
  readonly size: Size;
  readonly level?: number;
  readonly random: Random;
  readonly budget: Budget;
  /** The patterns of clues that have left several solutions, in any try of the deal. */
  readonly ambiguous: Set<string>;
}
