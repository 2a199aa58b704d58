// The formulas of a whole hand: a core from some of its numbers, and a way to lose the rest.
import { type Disposal, swallows } from "../grammar";
import { ExpressionNode, type NodeValue } from "../node";
import { ANY, SUMS, TIMES } from "../operators";
import type { Keyed } from "../values/rational";
import { dealtNumbers } from "../values/sub-hand";
import { Goal, type Subproblem } from "../values/subproblem";
import { cheaper, disposed } from "./leftovers";
import type { Search } from "./search";

/** `working` is the formula without its leftovers, where those are thrown away in the last step. */
type Found = (node: ExpressionNode, working?: ExpressionNode) => void;

/** Bounds on the count of working numbers. */
export interface WorkingBounds {
  readonly fewest: number;
  readonly most: number;
}

/** With this many working numbers, a search is long enough to report its progress. */
const LONG = 7;

/** The hands that formulas may use: under `subset` each part, and under `minus` each with a sign. */
export function handsOf(search: Search, numbers: readonly number[]): Subproblem[] {
  const { rules, shortcuts } = search.grammar;
  const whole = search.subproblem(numbers);
  const hands = rules.subset ? whole.parts() : [whole];
  if (!shortcuts.leadingMinus) return hands;
  return hands
    .flatMap((hand) => search.leaves.signings(dealtNumbers(hand)))
    .map((signed) => search.subproblem(signed));
}

export function eachSolution(
  search: Search,
  numbers: readonly number[],
  target: Keyed,
  span: WorkingBounds,
  emit: Found,
): void {
  const whole = new WholeHand(search, target, span, emit, search.sieve.suits(numbers, target));
  for (const hand of handsOf(search, numbers)) whole.each(hand);
}

class WholeHand {
  constructor(
    private readonly search: Search,
    private readonly target: Keyed,
    private readonly span: WorkingBounds,
    private readonly emit: Found,
    private readonly sifts: boolean,
  ) {}

  each(hand: Subproblem): void {
    const { search, span, emit } = this;
    const { rules, shortcuts } = search.grammar;
    const { idleLast, idleInside, canonical } = shortcuts;
    // Under `subset`, an idle number is written only where it does what the rules allow no other way.
    if (idleLast && !(rules.subset && canonical)) this.eachWithLeftovers(hand);
    const fewest = idleInside ? span.fewest : Math.max(span.fewest, hand.size);
    for (let working = fewest; working <= Math.min(span.most, hand.size); working++) {
      const goal = this.goalOf(hand.withWorking(working), 1);
      search.inverse.reported = working >= LONG && working === hand.size ? hand : undefined;
      // The caller compares cores anyway. The keeper is needed only where it does more than that.
      if (goal && (!idleInside || (rules.flat && rules.negate)))
        search.builder.each(goal, ANY, emit);
      else if (goal) search.builder.stream(goal, ANY, emit);
    }
  }

  /** That of making the target, or with a `sign` of -1 its opposite. */
  private goalOf(part: Subproblem, sign: number): Goal | undefined {
    const { search, target } = this;
    const allWork = part.working === part.size;
    if (part.hasZero && search.grammar.shortcuts.zeroIsIdle && allWork && part.size > 1)
      return undefined;
    return this.sifts ? search.sieve.goal(part, target) : search.goals.of(part, target, ANY, sign);
  }

  private eachWithLeftovers(hand: Subproblem): void {
    const { least, canonical } = this.search.grammar.shortcuts;
    const { fewest, most } = this.span;
    const lowestSign = least === 0 || canonical ? 1 : -1;
    for (const choice of hand.pattern.lefts) {
      const part = hand.part(choice);
      if (part.size < fewest || part.size > most) continue;
      for (let sign = 1; sign >= lowestSign; sign -= 2) {
        const goal = this.goalOf(part, sign);
        if (goal) this.eachDisposed(goal, sign, hand, hand.others(choice));
      }
    }
  }

  /** Each formula of a goal, with the tidiest way to lose the rest of the hand. */
  private eachDisposed(goal: Goal, sign: number, hand: Subproblem, rest: Subproblem): void {
    const { search, emit } = this;
    const { grammar, leftovers } = search;
    let usable = 0;
    for (const disposal of grammar.disposals) {
      const suits = disposal.sign === sign && (goal.key === 0 || !swallows(disposal));
      if (suits && leftovers.idle(rest, disposal)) usable |= 1 << disposal.index;
    }
    if (usable === 0) return;
    const whole = new Goal(hand, sign * goal.key + 0, sign * goal.n + 0, goal.d, ANY);
    search.builder.each(goal, ANY, (core) => {
      let best: ExpressionNode | null = null;
      for (const disposal of grammar.disposals) {
        const idle = (usable >> disposal.index) & 1 && leftovers.idle(rest, disposal);
        if (idle) best = cheaper(best, tidy(whole, disposal, core, idle));
      }
      emit(best as ExpressionNode, core);
    });
  }
}

/** A sum is multiplied by 1 in its last term: 4+6*1, not (4+6)*1. */
function tidy(
  goal: NodeValue,
  disposal: Disposal,
  core: ExpressionNode,
  idle: ExpressionNode,
): ExpressionNode {
  if (!(core.operator & SUMS) || disposal.operator !== TIMES || disposal.idle !== 1)
    return disposed(goal, disposal, core, idle);
  const last = tidy(core.right.goal, disposal, core.right, idle);
  return new ExpressionNode(core.operator, goal, core.left, last);
}
