// What is known or learnt, in words.
import type { Interval } from "../../../../core/interval";
import type { Word } from "../../word";
import {
  both,
  type DigitSet,
  greatestOf,
  leastOf,
  membersOf,
  setOf,
  sizeOf,
  span,
  without,
} from "../digit-set";
import { isEntire } from "../clues";
import type { Justified } from "../justify";
import { type BoundFact, type DigitFact, type Fact, isDigitFact, settles } from "../knowledge";
import type { Notation } from "./notation";

/** The digits one by one, but for runs of four or more. */
export function listed(set: DigitSet, { voice }: Notation): string[] {
  const digits = membersOf(set);
  const lasts = digits.filter((digit, i) => digits[i + 1] !== digit + 1);
  return digits
    .filter((digit, i) => digits[i - 1] !== digit - 1)
    .flatMap((first, i) =>
      lasts[i] - first < 3
        ? membersOf(span(first, lasts[i])).map(String)
        : voice.say.TERMS.run(first, lasts[i]),
    );
}

/** `8 or 9`, `at least 3` or `even`, as a part of all the digits that it is `among`. */
export function described(set: DigitSet, among: DigitSet, notation: Notation): string {
  const { TERMS } = notation.voice.say;
  const [least, most] = [leastOf(set), greatestOf(set)];
  if (sizeOf(set) > 2 && set === both(among, span(least, most))) {
    if (most === greatestOf(among) && least > leastOf(among)) return TERMS.orMore(`${least}`);
    return least === leastOf(among) ? TERMS.orLess(`${most}`) : TERMS.fromTo(`${least}`, `${most}`);
  }
  const alike = setOf(membersOf(among).filter((digit) => (digit - least) % 2 === 0));
  return sizeOf(set) > 3 && set === alike
    ? TERMS.parity(least % 2 !== 0)
    : TERMS.anyOf(listed(set, notation));
}

function carryOf(
  unknown: number,
  { clues, voice }: Notation,
): { column: string; borrows: boolean } {
  const { column, borrows } = clues.carries[unknown - clues.puzzle.unknowns.length];
  return { column: voice.say.TERMS.column(column, clues.puzzle.base === 10), borrows };
}

/** An unknown within a sentence. */
export function nameOf(unknown: number, notation: Notation): string {
  const { TERMS } = notation.voice.say;
  if (!notation.isCarry(unknown)) return TERMS.quoted(notation.voice.name(unknown));
  const { column, borrows } = carryOf(unknown, notation);
  return TERMS.carryInto(column, borrows);
}

/** `M=1`, `S is 8 or 9` or `A is not 5`. */
function digitClause({ unknown, digits }: DigitFact, notation: Notation): string {
  const { TERMS } = notation.voice.say;
  const among = notation.clues.start.variables.ranges[unknown];
  if (sizeOf(digits) === 1 && !notation.isCarry(unknown))
    return `${notation.voice.name(unknown)}=${leastOf(digits)}`;
  if (sizeOf(digits) === 1) {
    const { column, borrows } = carryOf(unknown, notation);
    return TERMS.carried(leastOf(digits), column, borrows);
  }
  const gone = without(among, digits);
  const isRun = digits === span(leastOf(digits), greatestOf(digits));
  return sizeOf(digits) > 4 && sizeOf(gone) <= (isRun ? 1 : 3) && gone > 0
    ? TERMS.isNot(nameOf(unknown, notation), listed(gone, notation))
    : TERMS.is(nameOf(unknown, notation), described(both(digits, among), among, notation));
}

/** The same for several. Those of which the same is said share a clause. */
export function digitClauses(facts: readonly DigitFact[], notation: Notation): string[] {
  const { TERMS } = notation.voice.say;
  const isAlike = (one: DigitFact, other: DigitFact): boolean =>
    one.digits === other.digits &&
    [one, other].every((fact) => !settles(fact) && !notation.isCarry(fact.unknown));
  return facts.flatMap((fact) => {
    const alike = facts.filter((other) => isAlike(fact, other));
    if (alike.length < 2) return digitClause(fact, notation);
    const among = notation.clues.start.variables.ranges[fact.unknown];
    const names = alike.map(({ unknown }) => nameOf(unknown, notation));
    return fact === alike[0]
      ? TERMS.each(names, described(both(fact.digits, among), among, notation))
      : [];
  });
}

export function boundClauses(facts: readonly BoundFact[], notation: Notation): string[] {
  const { TERMS } = notation.voice.say;
  return [...new Set(facts.map(({ number }) => number))].map((number) => {
    const at = (side: keyof Interval): string | undefined => {
      const values = facts
        .filter((fact) => fact.number === number && fact.side === side)
        .map(({ value }) => value);
      return values.length > 0
        ? notation.value((side === "low" ? Math.max : Math.min)(...values))
        : undefined;
    };
    const [low, high] = [at("low"), at("high")];
    const range =
      low && high
        ? TERMS.fromTo(low, high)
        : low
          ? TERMS.orMore(low)
          : TERMS.orLess(high as string);
    return TERMS.is(notation.term(notation.clues.start.variables.numbers[number]), range);
  });
}

export const isBound = (fact: Fact): fact is BoundFact => !isDigitFact(fact);

/** What a step has learnt, as `before` reads. Blanks that it settles together go by their number. */
export function learntText(facts: readonly Fact[], { move }: Justified, before: Notation): string {
  const { clues, voice } = before;
  const words = move.clues.filter(isEntire).flatMap((clue) => clue.words);
  const digitFacts = facts.filter(isDigitFact).sort((a, b) => a.unknown - b.unknown);
  const digits = [...before.digits];
  for (const fact of digitFacts.filter(settles)) digits[fact.unknown] = leastOf(fact.digits);
  const after = before.with(digits);
  const isFilled = (place: number): boolean =>
    before.isOpen(place) && !after.isOpen(place) && clues.puzzle.unknowns[place]?.blank;
  const rows = [...clues.spots].flatMap(([word, { label, headOf }]) =>
    label && !headOf ? [word] : [],
  );
  const wordWith = (blank: number): Word | undefined =>
    words.length === 0 && voice.isMentioned(blank)
      ? undefined
      : [...rows, ...words].find((word) => word.includes(blank));
  const bounded = facts.filter(isBound).map(({ number }) => clues.start.variables.numbers[number]);
  const clauses = digitFacts.flatMap((fact) => {
    // Beside a digit of its own column, a carry need not say where it goes.
    const { column } = move.clues[0] ?? {};
    const isBeside = digitFacts.every(
      ({ unknown }) => unknown === fact.unknown || !before.isCarry(unknown),
    );
    if (
      fact.unknown === column?.carryOut &&
      settles(fact) &&
      move.clues.length === 1 &&
      digitFacts.length > 1 &&
      isBeside
    )
      return voice.say.TERMS.passedOn(leastOf(fact.digits), column.borrows);
    const word = isFilled(fact.unknown) ? wordWith(fact.unknown) : undefined;
    const label = word && before.label(word);
    // A row's bounds say more than its first digits do.
    if (word && label)
      return bounded.includes(word) ? [] : voice.say.TERMS.is(label, after.word(word));
    const isWhole =
      word && word.filter(isFilled).length > 1 && !word.some((place) => after.isOpen(place));
    return isWhole ? `${before.word(word)}=${after.word(word)}` : digitClause(fact, before);
  });
  return voice.say.TERMS.clauses([
    ...new Set([...boundClauses(facts.filter(isBound), before), ...clauses]),
  ]);
}
