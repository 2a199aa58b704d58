// Size: with A at 4 or more, AB×AB has four digits.
import { type Interval, intervalOf } from "../../../../core/interval";
import type { Relation } from "../../puzzle";
import { isFixed } from "../../word";
import { type Clue, isColumnSum } from "../clue";
import type { Clues } from "../clues";
import {
  both,
  type DigitSet,
  greatestOf,
  has,
  membersOf,
  single,
  span,
  without,
} from "../digit-set";
import type { Finding, Gap } from "../findings";
import type { DigitFact, Knowledge } from "../knowledge";
import { type Tactic, tacticOn, tacticsOn } from "../tactics";

/** By how much the left side may at most exceed the right, and the right the left. */
const SLACK: Record<Relation, readonly [number, number]> = {
  "=": [0, 0],
  "≠": [Infinity, Infinity],
  "<": [-1, Infinity],
  "≤": [0, Infinity],
  ">": [Infinity, -1],
  "≥": [Infinity, 0],
};

/** A bound that is larger than this is not written out. */
const LARGEST = 1e15;

function gapOf(
  clue: Clue,
  known: Knowledge,
  supposed?: DigitFact,
  onwards: DigitSet = 0,
): Gap | null {
  const left = intervalOf(clue.left, (word) => known.boundsOf(word, supposed));
  const right = intervalOf(clue.right, (word) => known.boundsOf(word, supposed));
  const [over, under] = SLACK[clue.relation];
  const digits = supposed?.digits ?? 0;
  if (!(left.low > right.high + over || right.low > left.high + under)) return null;
  const least = ({ low }: Interval): number => Math.min(Math.floor(low), LARGEST);
  const most = ({ high }: Interval): number => Math.max(Math.ceil(high), -LARGEST);
  if (least(left) - most(right) > over)
    return { digits, onwards, tooLarge: true, left: least(left), right: most(right) };
  if (least(right) - most(left) > under)
    return { digits, onwards, tooLarge: false, left: most(left), right: least(right) };
  return null;
}

/** The gap that the most of the target's lowest digits leave, or of its highest. */
function widestGap(clue: Clue, unknown: number, known: Knowledge, lowest: boolean): Gap | null {
  const options = membersOf(known.options[unknown]);
  const range = known.variables.ranges[unknown];
  let widest: Gap | null = null;
  for (let count = 1; count < options.length; count++) {
    const end = lowest
      ? span(0, options[count - 1])
      : span(options[options.length - count], greatestOf(range));
    const digits = both(known.options[unknown], end);
    const gap = gapOf(clue, known, { unknown, digits }, both(range, end));
    if (!gap) break;
    widest = gap;
  }
  return widest;
}

function narrow(
  clue: Clue,
  target: number,
  known: Knowledge,
  ends: readonly boolean[],
): Finding | null {
  const carryOut = clue.column?.carryOut ?? target;
  if (!known.isOpen(target) || (carryOut !== target && known.isOpen(carryOut))) return null;
  let digits: DigitSet = known.variables.ranges[target];
  const gaps: Gap[] = [];
  for (const lowest of ends) {
    const gap = widestGap(clue, target, known, lowest);
    if (!gap) continue;
    gaps.push(gap);
    digits = without(digits, gap.onwards);
  }
  // That no digit at all will do is seen more simply in other ways.
  if (gaps.length === 0 || both(digits, known.options[target]) === 0) return null;
  const facts = [{ unknown: target, digits }];
  return { facts, reason: { type: "size", target, gaps }, cost: 3 + 3.5 * gaps.length };
}

function refute(clue: Clue, known: Knowledge): Finding | null {
  const gap = gapOf(clue, known);
  return gap && { facts: null, reason: { type: "size", target: null, gaps: [gap] }, cost: 4.5 };
}

/** A whole number's size says little of any digit but its first few. */
const LEADING_PLACES = 3;

function sizesIn(clue: Clue): Tactic[] {
  const at = (target: number, ends: boolean[], simpler?: () => Tactic[]): Tactic =>
    tacticOn([clue], (known) => narrow(clue, target, known, ends), simpler);
  const leads = (target: number): boolean =>
    clue.words.some((word) => word.lastIndexOf(target, LEADING_PLACES - 1) >= 0);
  return [
    ...tacticsOn([clue], refute),
    ...clue.unknowns
      .filter(leads)
      .map((one) => at(one, [true, false], () => [at(one, [true]), at(one, [false])])),
  ];
}

/** In the columns of sums, and in whole equations but those whose numbers have bounds of their own. */
export function size({ columns, wholes, puzzle }: Clues): Tactic[] {
  const sums = columns.filter(({ statement }) => statement.left.kind === "sum");
  const others = wholes.filter(
    (clue) =>
      !clue.statement.property &&
      (!clue.statement.line || clue.statement.line === "partial") &&
      clue.relation !== "≠" &&
      !isColumnSum(clue) &&
      (clue.left.kind !== "product" ||
        clue.unknowns.some((unknown) => !puzzle.unknowns[unknown].blank)),
  );
  return [...sums, ...others].flatMap(sizesIn);
}

/** SEND+MORE is one digit longer than SEND, and two digits carry at most 1. */
export const leadingCarry = ({ columns, puzzle }: Clues): Tactic[] =>
  columns.flatMap((clue) => {
    const { word } = clue.solvable[0];
    const isLonger =
      clue.column?.carryOut === null && word.length === 2 && clue.statement.left.kind === "sum";
    if (!isLonger || isFixed(word[0]) || !puzzle.unknowns[word[0]].nonzero) return [];
    return tacticOn([clue], (known) => {
      const { high } = intervalOf(clue.left, (one) => known.boundsOf(one));
      if (high >= 2 * puzzle.base || !has(known.options[word[0]], 1)) return null;
      const facts = [{ unknown: word[0], digits: single(1) }];
      return { facts, reason: { type: "leadingCarry" }, cost: 2 };
    });
  });
