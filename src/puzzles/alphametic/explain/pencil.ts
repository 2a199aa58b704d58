import { type Assignment, digitAt, isFixed, type Place, type Word } from "../word";
import { has, membersOf, sizeOf } from "./digit-set";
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
