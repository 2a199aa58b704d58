// 虫食い算: a calculation in columns, with digits hidden for as long as only one solution remains.
import type { Budget } from "../../../core/budget";
import { shuffled } from "../../../core/random";
import { HARDEST } from "../../kind";
import { draw, drawingText } from "../draw";
import { levelOf } from "../grade";
import type { Layout } from "../layout";
import { fixed, isFixed, type Place, type Word } from "../word";
import { onlySolution } from "../solve/solve";
import { calculation } from "./calculations";
import type { Attempt } from "./attempt";
import { type LayoutPuzzle, printedWords, withHidden } from "./hide";
import type { DealStyle } from "./style";

/** The numbers that a pupil would be given, if this were a plain exercise. */
function givenWords(layout: Layout): Word[] {
  if (layout.kind === "sum") return layout.terms.map(({ word }) => word);
  return layout.kind === "product"
    ? [layout.multiplicand, layout.multiplier]
    : [layout.dividend, layout.divisor];
}

/** Whether the style lets this digit show. */
const isClue = (place: Place, { clue }: DealStyle): boolean =>
  clue === undefined || place === fixed(clue);

/** With more digits than this for each clue, a calculation hardly ever has one solution. */
const MOST_PER_CLUE = 5;

/**
 * The digits that can be hidden, in the order in which they were. No other one can be as well.
 * The style lets none of the first `forced` show.
 */
function hideable(
  layout: Layout,
  { style, operation, random, budget, ambiguous }: Attempt,
): { hidden: number[]; forced: number } | null {
  const words = printedWords(layout);
  const digits = ([] as Place[]).concat(...words);
  const indexes = shuffled(
    digits.map((_, index) => index),
    random,
  );
  const clues = indexes.filter((index) => isClue(digits[index], style));
  if (digits.length > MOST_PER_CLUE * clues.length) return null;
  const hidden = indexes.filter((index) => !clues.includes(index));
  const forced = hidden.length;
  const canHide = (more: readonly number[]): boolean =>
    hidden.length + more.length < digits.length &&
    onlySolution(withHidden(layout, new Set([...hidden, ...more])), budget) !== null;
  if (forced > 0) {
    const pattern =
      operation + words.map((word) => word.map((one) => +isClue(one, style))).join(" ");
    if (ambiguous.has(pattern) || !canHide([])) {
      ambiguous.add(pattern);
      return null;
    }
  }
  // Rows of working say most things twice, so the first half nearly always go together.
  const half = forced === 0 && words.length > 3 ? clues.length >> 1 : 0;
  if (half > 0 && canHide(clues.slice(0, half))) hidden.push(...clues.splice(0, half));
  for (const index of clues) if (canHide([index])) hidden.push(index);
  return { hidden, forced };
}

/** One of the puzzles with from `least` to `most` blanks that has the level. More blanks are seldom easier. */
function withLevel(
  puzzleOf: (blanks: number) => LayoutPuzzle,
  least: number,
  most: number,
  level: number,
  budget: Budget,
): LayoutPuzzle | null {
  while (least <= most) {
    // Leaning to the top finds a puzzle with many blanks first.
    const blanks = level === HARDEST ? most : Math.ceil((least + 3 * most) / 4);
    const puzzle = puzzleOf(blanks);
    const own = levelOf(puzzle, budget, level, [puzzle.solution]);
    if (own === level) return puzzle;
    if (own > level) most = blanks - 1;
    else least = blanks + 1;
  }
  return null;
}

/** A layout of the level in lines, or null if the calculation that was drawn makes no such puzzle. */
export function blanksText(attempt: Attempt): string | null {
  const { operation, size, style, level, random, budget } = attempt;
  const layout = calculation(operation, size, style, random);
  const hiding = layout && hideable(layout, attempt);
  if (!hiding) return null;
  const { hidden, forced } = hiding;
  const puzzleOf = (blanks: number): LayoutPuzzle =>
    withHidden(layout, new Set(hidden.slice(0, blanks)));
  const [least, most] = [Math.max(2, style.fewest ? hidden.length : forced), hidden.length];
  if (least > most) return null;
  const puzzle = level
    ? withLevel(puzzleOf, least, most, level, budget)
    : puzzleOf(most - random(Math.ceil((most - least + 1) / 2)));
  if (!puzzle || givenWords(puzzle.layout).flat().every(isFixed)) return null;
  return drawingText(draw(puzzle.layout, puzzle));
}
