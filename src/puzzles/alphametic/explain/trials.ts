// Trying digits in a clue.
import { evaluate, PowerTooLarge } from "../../../core/expression";
import { fraction } from "../../../core/fraction";
import { raise } from "../../../core/interval";
import { hasProperty } from "../property";
import type { Formula } from "../puzzle";
import { type Assignment, digitAt, isFixed, type Place, valueOf, type Word } from "../word";
import { holds, valueAt } from "../solve/exact";
import type { Clue } from "./clues";
import { has, membersOf, sizeOf } from "./digit-set";
import type { Isolated } from "./formulas";
import type { Knowledge } from "./knowledge";

/** Digits pencilled in beside those that are known, and rubbed out again. */
export class Pencil {
  readonly digits: number[];
  private readonly trail: number[] = [];

  constructor(private readonly known: Knowledge) {
    this.digits = known.digits.slice();
  }

  /** False if the digit cannot stand there. */
  put(place: Place, digit: number): boolean {
    if (isFixed(place)) return ~place === digit;
    if (!Number.isNaN(this.digits[place])) return this.digits[place] === digit;
    if (!has(this.known.options[place], digit) || !this.isFree(place, digit)) return false;
    this.digits[place] = digit;
    this.trail.push(place);
    return true;
  }

  private isFree(unknown: number, digit: number): boolean {
    const { exclusive, firstCarry } = this.known.variables;
    let left = this.known.cards && unknown < firstCarry ? this.known.cards[digit] : Infinity;
    for (const other of this.trail)
      if (this.digits[other] === digit && other < firstCarry)
        left = exclusive[unknown] && exclusive[other] ? 0 : left - 1;
    return left > 0;
  }

  /** The first place takes all that is left of the value, as a carry may exceed the base. */
  write(word: Word, value: number): boolean {
    const { base } = this.known.variables;
    let rest = value;
    for (let i = word.length - 1; i >= 0; i--) {
      const above = i > 0 ? Math.floor(rest / base) : 0;
      if (!this.put(word[i], rest - above * base)) return false;
      rest = above;
    }
    return word.length === 1 || this.isWithinBounds(word);
  }

  /** Whether the word can still keep within the bounds that are remembered of it. */
  isWithinBounds(word: Word): boolean {
    const share = this.known.shareOf(word);
    if (!share || this.known.isKnown(word)) return true;
    const { base } = this.known.variables;
    let least = 0;
    let most = 0;
    for (const place of word) {
      const digit = digitAt(place, this.digits);
      least = least * base + (digit >= 0 ? digit : 0);
      most = most * base + (digit >= 0 ? digit : base - 1);
    }
    const { low, high } = this.known.bounds[share.number];
    return (most + 1) * share.scale > low && least * share.scale <= high;
  }

  get mark(): number {
    return this.trail.length;
  }

  rubOut(mark: number): void {
    while (this.trail.length > mark) this.digits[this.trail.pop() as number] = NaN;
  }

  /** Visits every way to fill in the words, until `visit` returns false. So then does this. */
  fill(words: readonly Word[], visit: () => boolean): boolean {
    const open = openIn(words, this.known);
    const bounded = words.filter((word) => word.length > 1 && this.known.shareOf(word));
    const from = (index: number): boolean => {
      if (index === open.length) return visit();
      const { mark } = this;
      for (const digit of membersOf(this.known.options[open[index]])) {
        let fits = this.put(open[index], digit);
        for (const word of bounded) fits &&= this.isWithinBounds(word);
        if (fits && !from(index + 1)) return false;
        this.rubOut(mark);
      }
      return true;
    };
    return from(0);
  }
}

export function openIn(words: readonly Word[], known: Knowledge): number[] {
  const open: number[] = [];
  for (const word of words)
    for (const place of word)
      if (!isFixed(place) && known.isOpen(place) && !open.includes(place)) open.push(place);
  return open;
}

/** Every way to fill in the words. */
export function fillingsOf(words: readonly Word[], known: Knowledge): Assignment[] {
  const pencil = new Pencil(known);
  const fillings: Assignment[] = [];
  pencil.fill(words, () => fillings.push(pencil.digits.slice()) > 0);
  return fillings;
}

/** About how many ways there are to fill in the words. */
export function waysToFill(words: readonly Word[], known: Knowledge): number {
  let ways = 1;
  for (const unknown of openIn(words, known)) ways *= sizeOf(known.options[unknown]);
  if (words.length > 2) return ways;
  let values = 1;
  for (const word of words) {
    const { low, high } = known.boundsOf(word);
    values *= Math.max(high - low + 1, 0);
  }
  return Math.min(ways, values);
}

export interface Trials {
  /** The word that was worked out from the others, rather than tried. */
  readonly solved: Isolated | null;
  readonly tries: number;
  /** Every way in which the clue can hold. */
  readonly fits: readonly Assignment[];
}

/** How many cases a table may have, and how many misses are worth showing. */
export const MOST_CASES = 12;
export const MOST_MISSES = 4;

export const exactValue = (
  formula: Formula,
  digits: Assignment,
  base: number,
): ReturnType<typeof evaluate> =>
  evaluate(formula, (word) => fraction(valueOf(word, digits, base)));

function isTrue(clue: Clue, digits: Assignment, base: number): boolean {
  const { property } = clue.statement;
  if (property) {
    const value = exactValue(clue.left, digits, base);
    return value?.d === 1n && hasProperty(value.n, property);
  }
  if (!clue.ending) return holds(clue, digits, base);
  const difference = valueAt(clue.left, digits, base) - valueAt(clue.right, digits, base);
  return difference % raise(base, clue.ending) === 0;
}

/** What a word must be. Null if that cannot be worked out, as after multiplying by 0. */
function valueFor(
  { word, formula }: Isolated,
  clue: Clue,
  digits: Assignment,
  base: number,
): number | null {
  if (!clue.plain) {
    const value = exactValue(formula, digits, base);
    return value && (value.d === 1n ? Number(value.n) : NaN);
  }
  const value = valueAt(formula, digits, base);
  const modulus = clue.ending ? raise(base, clue.ending) : 0;
  if (!Number.isNaN(value)) return modulus ? ((value % modulus) + modulus) % modulus : value;
  // Either a division left a remainder, or it was of 0 by 0, and then any digits will do.
  const any = digits.map((digit, place) => (word.includes(place) ? digit || 0 : digit));
  return holds(clue, any, base) ? null : NaN;
}

/** Tries all the `words`, and works out the `solved` one. Null if that is too much to do or to list. */
export function trialsOf(
  clue: Clue,
  words: readonly Word[],
  solved: Isolated | null,
  known: Knowledge,
  mostTries: number,
): Trials | null {
  const { base } = known.variables;
  const pencil = new Pencil(known);
  const { digits } = pencil;
  const fits: Assignment[] = [];
  let tries = 0;
  const tryOne = (): boolean => {
    const { mark } = pencil;
    const value = solved ? valueFor(solved, clue, digits, base) : 0;
    if (value === null || ++tries > mostTries) return false;
    const fit = solved
      ? pencil.write(solved.word, value) && (clue.plain || isTrue(clue, digits, base))
      : isTrue(clue, digits, base);
    if (fit) fits.push(digits.slice());
    pencil.rubOut(mark);
    return fits.length <= MOST_CASES;
  };
  try {
    return pencil.fill(words, tryOne) ? { solved, tries, fits } : null;
  } catch (thrown) {
    if (thrown instanceof PowerTooLarge) return null;
    throw thrown;
  }
}
