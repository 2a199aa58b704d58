// What can be read off the page with no calculation.
import { digitAt, isFixed, type Place, type Word } from "../../word";
import type { Clue } from "../clue";
import type { Clues } from "../clues";
import { single } from "../digit-set";
import type { Finding } from "../findings";
import type { DigitFact, Knowledge } from "../knowledge";
import { Pencil } from "../pencil";
import { type Tactic, tacticOn, tacticsOn } from "../tactics";

/** Two words are the same, so each has the other's digits. */
function copy(clue: Clue, known: Knowledge): Finding | null {
  const [one, other] = clue.words;
  const pencil = new Pencil(known);
  const agree = one.every((place, i) => {
    const [first, second] = [digitAt(place, pencil.digits), digitAt(other[i], pencil.digits)];
    if (first >= 0) return pencil.put(other[i], first);
    return second >= 0 ? pencil.put(place, second) : true;
  });
  const facts = clue.unknowns.flatMap((unknown): DigitFact[] =>
    pencil.digits[unknown] >= 0 ? [{ unknown, digits: single(pencil.digits[unknown]) }] : [],
  );
  return { facts: agree ? facts : null, reason: { type: "layout" }, cost: 2 };
}

/** A digit is brought down unchanged, and one that has no row of working is 0. */
export const layout = ({ customs }: Clues): Tactic[] => tacticsOn(customs, copy);

/** The word that must be 1, or start with 1, since multiplying leaves the other as it was. */
function unitIn(clue: Clue, isPositive: (place: Place) => boolean): Word | null {
  const [first, second, product, more] = clue.words;
  if (more || !product || !clue.plain || clue.relation !== "=" || clue.left.kind !== "product")
    return null;
  const [number, digit] = second.length === 1 ? [first, second] : [second, first];
  if (digit.length > 1 || number.length !== product.length || !isPositive(product[0])) return null;
  if (`${number}` === `${product}`) return digit;
  return product[0] === digit[0] && !isFixed(digit[0]) && isPositive(number[0]) ? number : null;
}

/** ABC×D=ABC makes D 1, and ABC×D=DEF makes A 1. */
export const timesOne = ({ wholes, puzzle }: Clues): Tactic[] =>
  wholes.flatMap((clue) => {
    const word = unitIn(clue, (place) =>
      isFixed(place) ? ~place > 0 : puzzle.unknowns[place].nonzero,
    );
    if (!word || isFixed(word[0]) || clue.statement.line === "exact") return [];
    const facts = [{ unknown: word[0], digits: single(1) }];
    return tacticOn([clue], () => ({ facts, reason: { type: "timesOne", word }, cost: 3 }));
  });
