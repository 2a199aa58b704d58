// Sets the goals of a search. Small subproblems are tabulated at once, so a value is only looked up.
// A large one is searched backwards for each value asked of it, until a table is the quicker way.
import { allows, type Grammar } from "../grammar";
import type { Operators } from "../operators";
import type { SearchContext } from "./context";
import { ANY_STEP } from "./origins";
import type { Rational } from "./rational";
import { Goal, type Subproblem } from "./subproblem";
import { type Tabulator, VALUES_FOR_A_PAIR } from "./tabulator";
import { ENTRY_BYTES, ValueTable } from "./value-table";

const GOAL_BYTES = 150;
/** More values than any table has room for, and more questions than there is time for. */
const NEVER = 1e9;
/** A table of this many values is twice as dear for each, as it outgrows the processor's cache. */
const CACHED_VALUES = 5000;

export class Goals {
  private readonly isPlain: boolean;
  /** Subproblems with up to this many working numbers always get a table. */
  private readonly small: number;

  constructor(
    private readonly grammar: Grammar,
    private readonly tabulator: Tabulator,
    private readonly context: SearchContext,
  ) {
    this.isPlain = !grammar.rules.power && grammar.unary.length === 0;
    this.small = this.isPlain ? 3 : 2;
  }

  /** The goal of making the arithmetic's last result, unless no formula with these operators can. */
  ofResult(subproblem: Subproblem, operators: Operators): Goal | undefined {
    const { values } = subproblem;
    const index = values ? values.find(this.context.arithmetic.key) : -1;
    if (!values || index < 0)
      return subproblem.complete ? undefined : this.ask(subproblem, operators);
    return values.origins(index) & operators ? this.at(subproblem, index) : undefined;
  }

  /** The same for a value, or with a `sign` of -1 for its opposite. */
  of(
    subproblem: Subproblem,
    { n, d }: Rational,
    operators: Operators,
    sign: number = 1,
  ): Goal | undefined {
    this.context.arithmetic.set(sign * n, d);
    return this.ofResult(subproblem, operators);
  }

  /** The goal for an entry of the subproblem's table. */
  at(subproblem: Subproblem, index: number): Goal {
    return subproblem.goals?.[index] ?? this.set(subproblem, index);
  }

  private set(subproblem: Subproblem, i: number): Goal {
    const values = subproblem.values as ValueTable;
    const goal = new Goal(subproblem, values.key(i), values.n(i), values.d(i), values.origins(i));
    if (this.remembers()) {
      this.context.memory.hold(GOAL_BYTES);
      (subproblem.goals ??= new Array<Goal | undefined>(values.size))[i] = goal;
      goal.remembered = true;
    }
    return goal;
  }

  /** Where cores have to be compared, a goal that is forgotten saves too little to be searched again. */
  private remembers(): boolean {
    return this.grammar.shortcuts.repeats || this.context.memory.canSpare(GOAL_BYTES);
  }

  /** For a value that is new to a subproblem without a complete table. */
  private ask(subproblem: Subproblem, operators: Operators): Goal | undefined {
    const { arithmetic, memory } = this.context;
    const { key, n, d } = arithmetic;
    if (!allows(this.grammar, key) || this.isOutOfReach(subproblem, n, d)) return undefined;
    if (this.deservesTable(subproblem)) {
      this.tabulator.table(subproblem);
      return this.of(subproblem, { n, d }, operators);
    }
    // Many are asked for one value only, which is not worth remembering.
    const isFirst = subproblem.asked++ === 0;
    const origins = this.grammar.operators | ANY_STEP;
    if (isFirst || !this.remembers()) return new Goal(subproblem, key, n, d, origins);
    arithmetic.set(n, d);
    return this.at(
      subproblem,
      (subproblem.values ??= new ValueTable(memory, 8)).add(arithmetic, origins),
    );
  }

  /** Without powers or factorials, |n| + d of a step is at most the product of its operands' own. */
  private isOutOfReach(subproblem: Subproblem, n: number, d: number): boolean {
    const { power, factorial, join } = this.grammar.rules;
    if (power || factorial || n === 0 || this.context.tiles.length > 0) return false;
    let bound = 1;
    for (let hand = subproblem; hand.size > 0; hand = hand.shorter)
      bound *= Math.max(Math.abs(hand.last), join ? 9 : 0) + 1;
    const size = Math.abs(this.context.arithmetic.estimate(n, d));
    // Twice the bound leaves room for rounding.
    return Math.max(size, 1 / size) > 2 * bound;
  }

  private deservesTable(subproblem: Subproblem): boolean {
    if (subproblem.working <= this.small) return true;
    if (subproblem.asked < subproblem.breakEven) return false;
    const size = this.likelySize(subproblem);
    // With powers or unary steps each question leads to more, which makes up for that.
    const building = this.isPlain ? size * (1 + size / CACHED_VALUES) : size;
    // One question looks at each split, and more quickly at each value of its smaller operand.
    let asking = 0;
    for (const split of subproblem.splits) asking += 20 + this.sizeOf(subproblem.small(split));
    const hasRoom = this.context.memory.canSpare(size * ENTRY_BYTES);
    subproblem.breakEven = hasRoom ? Math.ceil(building / asking) : NEVER;
    return subproblem.asked >= subproblem.breakEven;
  }

  private likelySize(subproblem: Subproblem): number {
    let pairs = 0;
    for (const split of subproblem.splits)
      pairs += this.sizeOf(subproblem.small(split)) * this.sizeOf(subproblem.large(split));
    return Math.min(VALUES_FOR_A_PAIR * pairs + 1, NEVER);
  }

  private sizeOf(subproblem: Subproblem): number {
    if (subproblem.complete || subproblem.working <= this.small)
      return this.tabulator.table(subproblem).size;
    return (subproblem.likelySize ||= this.likelySize(subproblem));
  }
}
