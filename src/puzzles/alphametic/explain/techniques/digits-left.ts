// Techniques that look only at which digits are left.
import { leaf, relate } from "../../constraints";
import { isFixed, type Word } from "../../word";
import { clueOf } from "../clue";
import type { Clues } from "../clues";
import { has, membersOf, single, sizeOf, span, without } from "../digit-set";
import type { Finding } from "../findings";
import type { Knowledge } from "../knowledge";
import { fillingsOf, openIn, waysToFill } from "../pencil";
import { type Tactic, tacticAmong, tacticOn } from "../tactics";
import { MOST_CASES } from "../trials";

/** E is 5 or 6, and 6 is taken. */
export const onlyDigit = ({ puzzle }: Clues): Tactic[] =>
  puzzle.unknowns.map((_, target) =>
    tacticAmong([target], (known) => {
      const digits = known.options[target];
      if (!known.isOpen(target) || sizeOf(digits) > 1) return null;
      const facts = [{ unknown: target, digits }];
      return { facts, reason: { type: "onlyDigit" }, cost: 1.5 };
    }),
  );

/** The unknowns of which no two may be the same digit. */
function rivalsOf({ start, puzzle }: Clues): number[] {
  const { exclusive } = start.variables;
  const oneOfEach = puzzle.supply?.every((count) => count <= 1);
  return [...puzzle.unknowns.keys()].filter((unknown) => oneOfEach || exclusive[unknown]);
}

/** Ten letters use every digit, and only M can be 0. */
export function onlyLetter(clues: Clues): Tactic[] {
  const unknowns = rivalsOf(clues);
  const { base, supply } = clues.puzzle;
  const digits = membersOf(span(0, base - 1)).filter((digit) => supply?.[digit] !== 0);
  return (unknowns.length === digits.length ? digits : []).map((digit) =>
    tacticAmong(unknowns, (known) => {
      const takers = unknowns.filter((unknown) => has(known.options[unknown], digit));
      const facts = takers.length > 0 ? [{ unknown: takers[0], digits: single(digit) }] : null;
      return takers.length > 1 ? null : { facts, reason: { type: "onlyLetter", digit }, cost: 8 };
    }),
  );
}

const MOST_SHARED = 3;

function share(unknowns: readonly number[], first: number, known: Knowledge): Finding | null {
  const digits = known.options[first];
  if (!known.isOpen(first) || sizeOf(digits) > MOST_SHARED) return null;
  const open = unknowns.filter((unknown) => known.isOpen(unknown));
  const letters = open.filter((letter) => without(known.options[letter], digits) === 0);
  if (letters.length < Math.max(sizeOf(digits), 2)) return null;
  const others = open
    .filter((unknown) => !letters.includes(unknown))
    .map((unknown) => ({ unknown, digits: without(known.variables.ranges[unknown], digits) }));
  const facts = letters.length > sizeOf(digits) ? null : others;
  return { facts, reason: { type: "sharedDigits", letters, digits }, cost: 3 + letters.length };
}

/** S and T are 7 and 8 in some order, so no other letter is either. */
export function sharedDigits(clues: Clues): Tactic[] {
  const unknowns = rivalsOf(clues);
  return unknowns.map((first) => tacticAmong(unknowns, (known) => share(unknowns, first, known)));
}

function candidatesFor(word: Word, known: Knowledge): Finding | null {
  const open = openIn([word], known).length;
  if (open === 0 || (word.length > 1 && waysToFill([word], known) > MOST_CASES)) return null;
  return {
    facts: [],
    cases: fillingsOf([word], known),
    reason: { type: "candidates", word },
    cost: 2,
  };
}

/** The digits that are left to an unknown, or the values to a number, each as a case. */
export function candidates({ start, sources }: Clues): Tactic[] {
  const { ranges, numbers, firstCarry } = start.variables;
  const words = [
    ...ranges.flatMap((range, unknown) =>
      unknown < firstCarry || range === span(0, 1) ? [[unknown]] : [],
    ),
    ...(sources.length > 0 ? sources.slice(0, 1) : numbers),
  ];
  return words.map((word) => {
    const find: Tactic["find"] = (known) => candidatesFor(word, known);
    if (word.length < 2)
      return tacticAmong(
        word.filter((place) => !isFixed(place)),
        find,
      );
    const side = leaf(word);
    return tacticOn([clueOf(relate(side, "=", side), side, side, null)], find);
  });
}
