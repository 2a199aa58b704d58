// What is known, in words.
import type { Interval } from "../../../../core/interval";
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
import { type BoundFact, type DigitFact, type Fact, isDigitFact, settles } from "../knowledge";
import type { Formatter } from "./formatter";

/** The digits one by one, but for runs of four or more. */
export function digitList(set: DigitSet, { say }: Formatter): string[] {
  const digits = membersOf(set);
  const lasts = digits.filter((digit, i) => digits[i + 1] !== digit + 1);
  return digits
    .filter((digit, i) => digits[i - 1] !== digit - 1)
    .flatMap((first, i) =>
      lasts[i] - first < 3
        ? membersOf(span(first, lasts[i])).map(String)
        : say.TERMS.run(first, lasts[i]),
    );
}

/** `8 or 9`, `at least 3` or `even`, as a part of all the digits that it is `among`. */
export function described(set: DigitSet, among: DigitSet, format: Formatter): string {
  const { TERMS } = format.say;
  const [least, most] = [leastOf(set), greatestOf(set)];
  if (sizeOf(set) > 2 && set === both(among, span(least, most))) {
    if (most === greatestOf(among) && least > leastOf(among)) return TERMS.orMore(`${least}`);
    return least === leastOf(among) ? TERMS.orLess(`${most}`) : TERMS.fromTo(`${least}`, `${most}`);
  }
  const alike = setOf(membersOf(among).filter((digit) => (digit - least) % 2 === 0));
  return sizeOf(set) > 3 && set === alike
    ? TERMS.parity(least % 2 !== 0)
    : TERMS.anyOf(digitList(set, format));
}

/** The name of the column that a carry goes into, and whether it is a borrow. */
function carryOf(unknown: number, { clues, say, base }: Formatter): [string, boolean] {
  const { column, borrows } = clues.carries[unknown - clues.puzzle.unknowns.length];
  return [say.TERMS.column(column, base === 10), borrows];
}

/** An unknown within a sentence. */
export function nameOf(unknown: number, format: Formatter): string {
  const { TERMS } = format.say;
  return format.isCarry(unknown)
    ? TERMS.carryInto(...carryOf(unknown, format))
    : TERMS.quoted(format.voice.name(unknown));
}

export const nameAll = (unknowns: readonly number[], format: Formatter): string =>
  format.say.TERMS.allOf(unknowns.map((unknown) => nameOf(unknown, format)));

function rangeOf({ unknown, digits }: DigitFact, format: Formatter): string {
  const among = format.variables.ranges[unknown];
  return described(both(digits, among), among, format);
}

/** `M=1`, `S is 8 or 9` or `A is not 5`. */
export function digitClause(fact: DigitFact, format: Formatter): string {
  const { unknown, digits } = fact;
  const { TERMS } = format.say;
  if (settles(fact))
    return format.isCarry(unknown)
      ? TERMS.carried(leastOf(digits), ...carryOf(unknown, format))
      : `${format.voice.name(unknown)}=${leastOf(digits)}`;
  const gone = without(format.variables.ranges[unknown], digits);
  const isRun = digits === span(leastOf(digits), greatestOf(digits));
  return sizeOf(digits) > 4 && sizeOf(gone) <= (isRun ? 1 : 3) && gone > 0
    ? TERMS.isNot(nameOf(unknown, format), digitList(gone, format))
    : TERMS.is(nameOf(unknown, format), rangeOf(fact, format));
}

/** The same for several. Those of which the same is said share a clause. */
export function digitClauses(facts: readonly DigitFact[], format: Formatter): string[] {
  const isShared = (fact: DigitFact): boolean => !settles(fact) && !format.isCarry(fact.unknown);
  const clauses: string[] = [];
  for (const fact of facts) {
    const alike = facts.filter((other) => other.digits === fact.digits && isShared(other));
    if (alike.length < 2 || !isShared(fact)) clauses.push(digitClause(fact, format));
    else if (fact === alike[0]) {
      const names = alike.map(({ unknown }) => nameOf(unknown, format));
      clauses.push(format.say.TERMS.each(names, rangeOf(fact, format)));
    }
  }
  return clauses;
}

export function boundClauses(facts: readonly BoundFact[], format: Formatter): string[] {
  if (facts.length === 0) return [];
  const { TERMS } = format.say;
  return [...new Set(facts.map(({ number }) => number))].map((number) => {
    const at = (side: keyof Interval): string | undefined => {
      const values = facts
        .filter((fact) => fact.number === number && fact.side === side)
        .map(({ value }) => value);
      return values.length > 0
        ? format.value((side === "low" ? Math.max : Math.min)(...values))
        : undefined;
    };
    const [low, high] = [at("low"), at("high")];
    const range =
      low && high
        ? TERMS.fromTo(low, high)
        : low
          ? TERMS.orMore(low)
          : TERMS.orLess(high as string);
    return TERMS.is(format.term(format.variables.numbers[number]), range);
  });
}

export const isBound = (fact: Fact): fact is BoundFact => !isDigitFact(fact);
