import { between, type Interval } from "../../../core/interval";
import { isFixed, type Place, type Word } from "../word";
import {
  both,
  type DigitSet,
  greatestOf,
  leastOf,
  single,
  sizeOf,
  span,
  without,
} from "./digit-set";

/** A letter, a blank or a carry is one of these digits. */
export interface DigitFact {
  readonly unknown: number;
  readonly digits: DigitSet;
  /** The digit is written in, but not thought of as taken. */
  readonly unclaimed?: boolean;
}

/** A number of the puzzle is at least, or at most, so large. */
export interface BoundFact {
  readonly number: number;
  readonly side: keyof Interval;
  readonly value: number;
}

export type Fact = DigitFact | BoundFact;

export const isDigitFact = (fact: Fact): fact is DigitFact => "digits" in fact;
/** The unknown of which a fact speaks, or -1 if it is a bound. */
export const unknownOf = (fact: Fact): number => (isDigitFact(fact) ? fact.unknown : -1);
export const settles = (fact: Fact): boolean => isDigitFact(fact) && sizeOf(fact.digits) === 1;

/** Whether it gives the digit of one of these. */
export const settlesOneOf = (fact: Fact, unknowns: readonly number[]): boolean =>
  settles(fact) && unknowns.includes(unknownOf(fact));

/** Whether both speak of one unknown, or of the same bound of one number. */
export const haveOneSubject = (fact: Fact, other: Fact): boolean =>
  isDigitFact(fact)
    ? fact.unknown === unknownOf(other)
    : !isDigitFact(other) && fact.number === other.number && fact.side === other.side;

/** A word as a number whose bounds are remembered: all of it, or its head if `scale` exceeds 1. */
export interface Share {
  readonly number: number;
  readonly scale: number;
}

/** What there is to know something about. The carries follow the puzzle's own unknowns. */
export interface Variables {
  readonly base: number;
  /** The digits of each unknown while nothing is known. */
  readonly ranges: readonly DigitSet[];
  readonly firstCarry: number;
  /** For each unknown, whether it is a letter that no other letter may equal. */
  readonly exclusive: readonly boolean[];
  /** Under `cards`, how many there are of each digit. That a digit has none is a fact to be named. */
  readonly cards: readonly number[] | null;
  /** For a digit that multiplies a row, the carries of that row, which are less than it. */
  readonly carriesUnder: ReadonlyMap<number, readonly number[]>;
  readonly numbers: readonly Word[];
  readonly shares: ReadonlyMap<Word, Share>;
}

const UNBOUNDED: Interval = { low: 0, high: Infinity };

interface History {
  readonly fact: Fact;
  readonly earlier: History | null;
}

/** What a reader knows at one point of an argument. It never changes. */
export class Knowledge {
  private constructor(
    readonly variables: Variables,
    /** The digits left to each unknown, once those that others have taken are crossed out. */
    readonly options: DigitSet[],
    /** The digit of each unknown that a step has settled, and NaN for the others. */
    readonly digits: number[],
    readonly bounds: readonly Interval[],
    /** The cards that are left. */
    readonly cards: readonly number[] | null,
    private readonly history: History | null,
  ) {}

  static nothing(variables: Variables): Knowledge {
    const { ranges, numbers, cards } = variables;
    // Arrays that `map` makes change their kind as the code warms up, which undoes its optimisation.
    const digits = new Array<number>(ranges.length).fill(NaN);
    for (const [i, range] of ranges.entries()) if (sizeOf(range) === 1) digits[i] = leastOf(range);
    const bounds = new Array<Interval>(numbers.length).fill(UNBOUNDED);
    return new Knowledge(variables, [...ranges], digits, bounds, cards, null);
  }

  isOpen(unknown: number): boolean {
    return Number.isNaN(this.digits[unknown]);
  }

  optionsAt(place: Place): DigitSet {
    return isFixed(place) ? single(~place) : this.options[place];
  }

  isKnown(word: Word): boolean {
    for (const place of word) if (!isFixed(place) && this.isOpen(place)) return false;
    return true;
  }

  /** Whether both know the same of these unknowns. */
  agreesWith(other: Knowledge, unknowns: readonly number[]): boolean {
    for (const unknown of unknowns)
      if (
        this.options[unknown] !== other.options[unknown] ||
        this.isOpen(unknown) !== other.isOpen(unknown)
      )
        return false;
    return this.cards === other.cards;
  }

  /** Whether one unknown's digit is lost to the other. */
  areRivals(one: number, other: number): boolean {
    const { exclusive, cards, firstCarry } = this.variables;
    return cards ? one < firstCarry && other < firstCarry : exclusive[one] && exclusive[other];
  }

  /** The facts that pass a test, the latest first. */
  recall(test: (fact: Fact) => boolean): Fact[] {
    const facts: Fact[] = [];
    for (let at = this.history; at; at = at.earlier) if (test(at.fact)) facts.push(at.fact);
    return facts;
  }

  /** The number of which a word is a share, if anything is remembered of its size. */
  shareOf(word: Word): Share | undefined {
    const share = this.bounds.length > 0 ? this.variables.shares.get(word) : undefined;
    return share && this.bounds[share.number] !== UNBOUNDED ? share : undefined;
  }

  /** How small and how large a word can be, perhaps with other digits for one of its unknowns. */
  boundsOf(word: Word, supposed?: DigitFact): Interval {
    const { base } = this.variables;
    let low = 0;
    let high = 0;
    for (const place of word) {
      const set = place === supposed?.unknown ? supposed.digits : this.optionsAt(place);
      low = low * base + (set && leastOf(set));
      high = high * base + (set && greatestOf(set));
    }
    const share = low < high ? this.shareOf(word) : undefined;
    if (!share) return between(low, high);
    const whole = this.bounds[share.number];
    return {
      low: Math.max(low, Math.floor(whole.low / share.scale)),
      high: Math.min(high, Math.floor(whole.high / share.scale)),
    };
  }

  /** A reader also crosses out what is taken, and knows that ×4 carries at most 3. */
  with(facts: readonly Fact[]): Knowledge {
    const { exclusive, firstCarry, carriesUnder } = this.variables;
    const options = this.options.slice();
    const digits = this.digits.slice();
    let { bounds, cards, history } = this;
    for (const fact of facts) {
      history = { fact, earlier: history };
      if (!isDigitFact(fact)) {
        bounds = tightened(bounds, fact);
        continue;
      }
      options[fact.unknown] = both(options[fact.unknown], fact.digits);
      if (!settles(fact)) continue;
      const digit = (digits[fact.unknown] = leastOf(fact.digits));
      if (fact.unknown >= firstCarry) continue;
      for (const carry of carriesUnder.get(fact.unknown) ?? [])
        options[carry] = both(options[carry], span(0, Math.max(digit - 1, 0)));
      if (fact.unclaimed) continue;
      cards &&= cards.map((count, card) => (card === digit ? count - 1 : count));
      const isLastCard = cards?.[digit] === 0;
      for (let other = 0; (isLastCard || exclusive[fact.unknown]) && other < firstCarry; other++)
        if ((isLastCard || exclusive[other]) && Number.isNaN(digits[other]))
          options[other] = without(options[other], single(digit));
    }
    return new Knowledge(this.variables, options, digits, bounds, cards, history);
  }
}

function tightened(bounds: readonly Interval[], { number, side, value }: BoundFact): Interval[] {
  const tighter = ({ low, high }: Interval): Interval =>
    side === "low" ? { low: Math.max(low, value), high } : { low, high: Math.min(high, value) };
  return bounds.map((old, i) => (i === number ? tighter(old) : old));
}
