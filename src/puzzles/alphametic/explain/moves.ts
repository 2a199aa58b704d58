import type { Expression } from "../../../core/expression";
import type { Interval } from "../../../core/interval";
import type { Assignment, Word } from "../word";
import type { Clue } from "./clues";
import { both, type DigitSet, either, has, leastOf, single, sizeOf } from "./digit-set";
import type { Isolated } from "./formulas";
import { type DigitFact, type Fact, isDigitFact, type Knowledge, settles } from "./knowledge";
import { Pencil, type Trials } from "./trials";

/** With these digits for the target, the left side of a clue is too large, or too small. */
export interface Gap {
  readonly digits: DigitSet;
  /** Those and all beyond them, whether they were left or not. */
  readonly onwards: DigitSet;
  readonly tooLarge: boolean;
  /** The nearest that each side comes to the other. */
  readonly left: number;
  readonly right: number;
}

/** What a move saw, which is all that its wording needs. A null target means a contradiction. */
export type Reason =
  | { readonly type: "layout" | "division" | "leadingCarry" }
  | { readonly type: "trials"; readonly trials: Trials }
  | {
      readonly type: "sieve";
      readonly kept: readonly Assignment[];
      readonly fits: readonly Assignment[];
      readonly byLastDigit: boolean;
      /** What the answer must be between, if that ruled any out. */
      readonly size: Interval | null;
    }
  | { readonly type: "factors"; readonly product: number; readonly fits: readonly Assignment[] }
  | { readonly type: "multiple"; readonly factor: number; readonly prime: number }
  | { readonly type: "algebra"; readonly derived: Clue; readonly trials: Trials }
  | { readonly type: "parity"; readonly target: number | null; readonly odd: boolean }
  | {
      readonly type: "sameDigit";
      readonly twins: readonly number[];
      readonly target: DigitFact | null;
    }
  | { readonly type: "size"; readonly target: number | null; readonly gaps: readonly Gap[] }
  | {
      readonly type: "bounds";
      readonly solved: Isolated;
      /** The calculation of the word's least value, and of its greatest. */
      readonly extremes: Partial<Record<keyof Interval, Expression<number>>>;
    }
  | { readonly type: "compare"; readonly larger: Clue; readonly smaller: Clue }
  | { readonly type: "onlyDigit"; readonly target: number }
  | { readonly type: "onlyLetter"; readonly digit: number }
  | {
      readonly type: "sharedDigits";
      readonly letters: readonly number[];
      readonly digits: DigitSet;
    }
  | { readonly type: "candidates" | "timesOne"; readonly word: Word };

export interface Finding {
  /** What follows, new or not. Null for a contradiction. */
  readonly facts: readonly Fact[] | null;
  /** All the ways that are left, if they are few enough to take one by one. */
  readonly cases?: readonly Assignment[];
  readonly reason: Reason;
  /** How long it takes to tell and to follow. A short sentence is about 3. */
  readonly cost: number;
}

/** One technique, aimed at one part of a puzzle. What it finds depends on that part alone. */
export interface Move {
  readonly clues: readonly Clue[];
  readonly unknowns: readonly number[];
  readonly find: (known: Knowledge) => Finding | null;
  /** Makes the moves that say only a part of what this one does. */
  readonly simpler: (() => Move[]) | null;
}

/** A move on one clue, or on two. */
export function moveOn(clues: Clue[], find: Move["find"], simpler: Move["simpler"] = null): Move {
  const own = clues[0].unknowns;
  const unknowns = clues.length > 1 ? [...new Set(own.concat(clues[1].unknowns))] : own;
  return { clues, unknowns, find, simpler };
}

/** A move that looks only at the digits that are left to the unknowns. */
export const moveAmong = (unknowns: readonly number[], find: Move["find"]): Move => ({
  clues: [],
  unknowns,
  find,
  simpler: null,
});

/** One move for each clue. */
export const movesOn = (
  clues: readonly Clue[],
  find: (clue: Clue, known: Knowledge) => Finding | null,
): Move[] => clues.map((clue) => moveOn([clue], (known) => find(clue, known)));

/**
 * A move on columns that keeps what it finds, since other routes and other premises come back to
 * the same digits again and again. Its cases then say nothing of any other unknown.
 */
export function remembering({ clues, unknowns, find, simpler }: Move): Move {
  const memory = new Map<number, { known: Knowledge; finding: Finding | null }>();
  const recall = (known: Knowledge): Finding | null => {
    let hash = 0;
    for (const unknown of unknowns) hash = Math.imul(hash, 1031) ^ known.options[unknown];
    let kept = memory.get(hash);
    if (!kept?.known.agreesWith(known, unknowns))
      memory.set(hash, (kept = { known, finding: find(known) }));
    return kept.finding;
  };
  return { clues, unknowns, find: recall, simpler };
}

/** The numbers whose bounds a move may use. */
export function numbersIn({ clues }: Move, { variables: { shares } }: Knowledge): number[] {
  const numbers: number[] = [];
  for (const { words } of shares.size > 0 ? clues : [])
    for (const word of words) {
      const share = shares.get(word);
      if (share) numbers.push(share.number);
    }
  return numbers;
}

/** A longer list of calculations is no reason, though it may open a table of cases. */
const MOST_LISTED = 6;
/** The cost of each calculation in a list. */
export const LISTED = 0.8;

/** The finding that only these ways fit. */
export function listing(
  fits: readonly Assignment[],
  unknowns: readonly number[],
  reason: Reason,
  cost: number,
): Finding {
  const facts: DigitFact[] = [];
  for (const unknown of fits.length <= MOST_LISTED ? unknowns : []) {
    if (fits.some((fit) => Number.isNaN(fit[unknown]))) continue;
    let digits = 0;
    for (const fit of fits) digits = either(digits, single(fit[unknown]));
    if (digits > 0) facts.push({ unknown, digits });
  }
  return {
    facts: fits.length > 0 ? facts : null,
    cases: fits,
    reason,
    cost: cost + LISTED * fits.length,
  };
}

/** What a finding adds to what is known. Null if the two contradict each other. */
export function newsIn(
  { facts, cases }: Pick<Finding, "facts" | "cases">,
  known: Knowledge,
): Fact[] | null {
  if (!facts) return null;
  const news: Fact[] = [];
  for (const fact of facts)
    if (isDigitFact(fact)) {
      const before = known.options[fact.unknown];
      const left = both(before, fact.digits);
      if (left === 0) return null;
      if (sizeOf(left) > 1 ? left !== before : known.isOpen(fact.unknown))
        news.push({ unknown: fact.unknown, digits: sizeOf(left) > 1 ? fact.digits : left });
    } else {
      const before = known.boundsOf(known.variables.numbers[fact.number])[fact.side];
      if (fact.side === "low" ? fact.value > before : fact.value < before)
        news.push({ number: fact.number, side: fact.side, value: fact.value });
    }
  return news.length > 1 && !cases && clash(news.filter(isDigitFact), known) ? null : news;
}

/** Whether facts that are each possible ask for one digit twice, or for two of one letter. */
function clash(facts: readonly DigitFact[], known: Knowledge): boolean {
  const pencil = new Pencil(known);
  return (
    facts.some((fact) => settles(fact) && !pencil.put(fact.unknown, leastOf(fact.digits))) ||
    facts.some(
      ({ unknown, digits }) => pencil.digits[unknown] >= 0 && !has(digits, pencil.digits[unknown]),
    )
  );
}
