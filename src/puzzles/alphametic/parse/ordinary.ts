// Most puzzles are one sum or product of words. Such a text holds no notation and has no other
// reading, so it is read in one pass, in a quarter of the time.
import { constraintsOf } from "../constraints";
import type { Layout } from "../layout";
import type { Place } from "../word";
import { characterOf } from "./characters";
import type { Parsed } from "./equations";
import type { SymbolTable } from "./symbol-table";

/** No letter that could be a sign or a mark. X is a letter beside a Latin one. */
const LETTER = "(?:[A-WYZa-wyz]X*|[ぁ-ゖァ-レワ-ヶ])";
const WORD = `(?:X+(?=[A-WYZ]))?${LETTER}+`;
const ORDINARY = new RegExp(
  `^(?=[A-Za-zぁ-ヶ]{2})${WORD}(?:(?: ?[-+＋] ?${WORD})+| ?[*×] ?${WORD}) ?[=＝] ?${WORD}$`,
);

export const isOrdinary = (text: string): boolean => ORDINARY.test(text);

export function readOrdinary(text: string, symbols: SymbolTable): Parsed {
  const template: (string | Place)[] = [];
  const terms: { word: Place[]; minus: boolean }[] = [];
  let term = { word: [] as Place[], minus: false };
  let multiplies = false;
  for (let i = 0; i < text.length; i++) {
    const character = characterOf(text[i]);
    const piece = character.kind === "letter" ? symbols.letter(character) : character.text;
    template.push(piece);
    if (typeof piece === "number") term.word.push(piece);
    else if (character.kind === "sign") {
      terms.push(term);
      term = { word: [], minus: character.key === "-" };
      multiplies ||= character.key === "*";
    }
  }
  for (const { word } of terms) symbols.start(word);
  const total = symbols.start(term.word);
  const layout: Layout = multiplies
    ? {
        kind: "product",
        multiplicand: terms[0].word,
        multiplier: terms[1].word,
        partials: [],
        total,
      }
    : { kind: "sum", terms, total };
  return { constraints: constraintsOf(layout), template, layout };
}
