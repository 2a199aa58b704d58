// Most puzzles are one sum or product of words. Such a text holds no notation and has no other
// reading, so it is read in one pass, in a quarter of the time.
import { constraintsOf } from "../constraints";
import type { Layout } from "../layout";
import type { Place } from "../word";
import type { Settings } from "../settings";
import { characterOf } from "./characters";
import type { Parsed } from "./equations";
import { isPlace } from "./glyphs";
import { PLAIN_PLACE } from "./source";
import type { SymbolTable } from "./symbol-table";

/** No letter that could be a sign or a mark. X is a letter beside a Latin one. */
const LETTER = "(?:[A-WYZa-wyz]X*|[ぁ-ゖァ-レワ-ヶ])";
const WORD = `(?:X+(?=[A-WYZ]))?${LETTER}+`;
const operation = (word: string): string =>
  `${word}(?:(?: ?[-+＋] ?${word})+| ?[*×] ?${word}) ?[=＝] ?${word}$`;
const IN_LETTERS = new RegExp(`^(?=[A-Za-zぁ-ヶ]{2})${operation(WORD)}`);
/** An unknown starts or ends a longer word, and so is neither an operator nor a whole number. */
const WITH_DIGITS = new RegExp(
  `^(?=.*?(?:[□A-H]{2}|\\d[□A-H](?!\\d)|(?:^|\\D)[□A-H]\\d))${operation(`(?!0)${PLAIN_PLACE}+`)}`,
);

export const isOrdinary = (text: string, { base, blanks, numbers, operators }: Settings): boolean =>
  !numbers &&
  !operators &&
  (IN_LETTERS.test(text) || (base >= 10 && !blanks && WITH_DIGITS.test(text)));

export function readOrdinary(text: string, symbols: SymbolTable): Parsed {
  const template: (string | Place)[] = [];
  const terms: { word: Place[]; minus: boolean }[] = [];
  let term = { word: [] as Place[], minus: false };
  let multiplies = false;
  for (let i = 0; i < text.length; i++) {
    const character = characterOf(text[i]);
    const piece = isPlace(character) ? symbols.place(character) : character.text;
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
