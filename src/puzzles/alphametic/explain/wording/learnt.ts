// What a step has learnt, in words.
import type { Word } from "../../word";
import { isEntire } from "../clue";
import { leastOf } from "../digit-set";
import { type DigitFact, type Fact, isDigitFact, settles } from "../knowledge";
import { rowsIn } from "../statement";
import type { Tactic } from "../tactics";
import { boundClauses, digitClause, isBound } from "./facts";
import type { Formatter } from "./formatter";

/** The number by which a blank goes: a row of working, or one that the tactic looks at. */
function wordWith(blank: number, tactic: Tactic, { clues, voice }: Formatter): Word | undefined {
  const words = tactic.clues.filter(isEntire).flatMap((clue) => clue.words);
  if (words.length === 0 && voice.isMentioned(blank)) return undefined;
  return [...rowsIn(clues), ...words].find((word) => word.includes(blank));
}

/** As `before` reads. Blanks that are settled together go by their number. */
export function learntText(facts: readonly Fact[], tactic: Tactic, before: Formatter): string {
  const { puzzle, start } = before.clues;
  const { TERMS } = before.say;
  const bounds = facts.filter(isBound);
  const digitFacts = facts.filter(isDigitFact).sort((a, b) => a.unknown - b.unknown);
  const digits = before.digits.slice();
  for (const fact of digitFacts) if (settles(fact)) digits[fact.unknown] = leastOf(fact.digits);
  const after = before.with(digits);
  const isFilled = (place: number): boolean =>
    before.isOpen(place) &&
    !after.isOpen(place) &&
    !before.isCarry(place) &&
    puzzle.unknowns[place].blank;
  const column = tactic.clues.length === 1 && digitFacts.length > 1 ? tactic.clues[0].column : null;

  const clauseFor = (fact: DigitFact): string => {
    // Beside a digit of its own column, a carry need not say where it goes.
    const isPassedOn =
      fact.unknown === column?.carryOut &&
      settles(fact) &&
      digitFacts.every(({ unknown }) => unknown === fact.unknown || !before.isCarry(unknown));
    if (isPassedOn) return TERMS.passedOn(leastOf(fact.digits), column.borrows);
    const word = isFilled(fact.unknown) && wordWith(fact.unknown, tactic, before);
    if (!word) return digitClause(fact, before);
    const label = before.label(word);
    // A row's bounds say more than its first digits do.
    const isBounded = bounds.some(({ number }) => start.variables.numbers[number] === word);
    if (label) return isBounded ? "" : TERMS.is(label, after.word(word));
    const isWhole = word.filter(isFilled).length > 1 && after.isKnown(word);
    return isWhole ? `${before.word(word)}=${after.word(word)}` : digitClause(fact, before);
  };
  const clauses = digitFacts.map(clauseFor);
  return TERMS.clauses(
    boundClauses(bounds, before)
      .concat(clauses)
      .filter((one, i, all) => one && all.indexOf(one) === i),
  );
}
