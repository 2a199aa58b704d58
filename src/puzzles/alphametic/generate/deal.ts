// Deals 虫食い算, 逆算 and puzzles with hidden signs, each with exactly one solution.
import { pick, seeded } from "../../../core/random";
import type { Context } from "../../context";
import { attempt, InputError } from "../../input-error";
import type { Generated } from "../../kind";
import { chosenRules, type TypedRules } from "../../rule-words";
import { basics, type Solution } from "../basics";
import { levelOf } from "../grade";
import type { AnyPuzzle } from "../puzzle";
import type { Attempt } from "./attempt";
import { blanksText } from "./blanks";
import { numbersText, operatorsText } from "./equations";
import { STYLE_RULES, type Size, SIZES, styleOf } from "./style";

export interface DealRequest {
  readonly count: number;
  /** Every puzzle has just this level. */
  readonly level?: number;
  readonly seed?: number;
  readonly rules?: TypedRules;
}

type Dealt = Generated<AnyPuzzle, Solution>;

const TEXTS = { digits: blanksText, numbers: numbersText, operators: operatorsText };

/** Where no rule word gives the size, those that suit each level, and at 0 any level. */
const SIZES_BY_LEVEL: readonly (readonly Size[])[] = [
  ["small", "medium"],
  ["small"],
  ["small", "medium"],
  SIZES,
  ["medium", "large", "large"],
  ["large"],
];

/** Blanks in a sum or a difference of two numbers never need cases. */
const HARDEST_SUM = 3;

/** An operation is given up after failing this often in a row. A count, so that deals never vary. */
const MOST_FAILURES = 300;
/** Calculations that one digit settles are rare, but most are turned down without a search. */
const MOST_FAILURES_WITH_CLUE = 30_000;

/** The same for calculations that differ only in the order of their numbers. */
export const calculationKey = (solution: string): string =>
  (solution.match(/[\d.]+|[^\d.\s]/g) ?? []).sort().join();

/** The puzzle as a user's formula would read it, if it then has one solution and the level. */
function readBack(text: string, { style, level }: Attempt, context: Context): Dealt | null {
  const puzzle = attempt(() => basics.parse(text, {}, context));
  if (puzzle instanceof InputError || puzzle.sort !== style.sort) return null;
  const [solution, another] = basics.solve(puzzle, 2, context);
  if (!solution || another) return null;
  // A layout got its level as its digits were hidden. But once read, a decimal may start with 0.
  const isGraded = style.sort === "digits" && !style.decimals;
  const own = (isGraded && level) || levelOf(puzzle, context.budget, level, [solution.values]);
  return own === (level ?? own) ? { text, puzzle, solution, level: own } : null;
}

/** The operations take turns. Throws an InputError. */
export function deal({ count, level, seed = 1, rules }: DealRequest, context: Context): Dealt[] {
  const style = styleOf(chosenRules(rules, STYLE_RULES));
  const random = seeded(seed);
  const sizes =
    style.sizes.length > 0
      ? style.sizes
      : style.clue === undefined
        ? SIZES_BY_LEVEL[level ?? 0]
        : SIZES;
  const dealt = new Map<string, Dealt>();
  const needsRows = style.sort === "digits" && (level ?? 0) > HARDEST_SUM;
  const operations = style.operations.filter((sign) => !needsRows || "*/".includes(sign));
  const { budget } = context;
  const ambiguous = new Set<string>();
  const texts = new Set<string>();
  for (let failures = 0; dealt.size < count && operations.length > 0;) {
    budget.startRow(dealt.size, count);
    budget.spend(100);
    const one = {
      style,
      operation: operations[0],
      size: pick(sizes, random),
      level,
      random,
      budget,
      ambiguous,
    };
    const text = TEXTS[style.sort](one);
    const made = text === null || texts.has(text) ? null : readBack(text, one, context);
    if (text !== null) texts.add(text);
    const key = made && calculationKey(made.solution.text);
    if (made && key && !dealt.has(key)) {
      dealt.set(key, made);
      operations.push(...operations.splice(0, 1));
      failures = 0;
    } else if (
      ++failures === (style.clue === undefined ? MOST_FAILURES : MOST_FAILURES_WITH_CLUE)
    ) {
      operations.shift();
      failures = 0;
    }
  }
  return [...dealt.values()];
}
