// What the sentences around a puzzle say, though they are dropped from it.
import type { Span } from "../../../core/parse";
import { type Glyph, isGap } from "./glyphs";
import { ENGLISH_SENTENCE, JAPANESE_SENTENCE } from "./notations/labels";

const SAME_NUMBER = /は[、,，]?(?:すべて|全て|どれも)?同じ整?数(?!字)|same number/i;
const DENIAL = /not\b|n't|ない|ません|よい|よく/i;

/** Whether the words around a puzzle say that its boxes are all one number. */
export const saysSameNumber = (text: string): boolean =>
  SAME_NUMBER.test(text) && !DENIAL.test(text);

/** Words that narrow a puzzle, in any sentence. */
const NARROWS =
  /より[大小多少]|[回つ度個枚]ずつ|未満|以[上下]の|連続|(?:すべて|全て|全部)同じ記号|\b1 ?(?:[~〜-]|から|to) ?9|(?:er|less) than|(?:only|exactly|each|digit) once|consecutive/;
/** Words that do so among blanks. Letters are the same or different anyway. */
const COMPARES = /同じ数|異な|違う|ちがう|重複|different|distinct|same|repeat/;
/** The rules of every puzzle, and what allows more. */
const USUAL =
  /文字|記号|先頭|最上位|けた|桁|0 ?(?:[~〜-]|から|to) ?9|つの数字|整数|限[らり]|も[よ良い]|かまい|letter|symbol|leading|may\b|a digit/;
const USES = /(?:\d|カード|数字).{0,6}使/;
const ASKS = new RegExp(
  `${JAPANESE_SENTENCE.replace("[るり]", "る")}|${ENGLISH_SENTENCE}|何|いく[つら]|[はうて]\\W?$|答`,
  "i",
);
/** A statement about an unknown or about the digits. */
const STATES =
  /(?:[A-Za-z□-◿]|(?:^|[^ァ-ヶ])[ア-コ]|数字)」? ?(?:[はがとのも]|には)|(?:\b[A-Z]+|digits?) (?:is|are|must|can)|ただし|条件|[上下]が?り[あなは]/;

function narrows(sentence: string, hasBlanks: boolean): boolean {
  if (NARROWS.test(sentence)) return true;
  if (USUAL.test(sentence) || SAME_NUMBER.test(sentence)) return false;
  if (USES.test(sentence)) return true;
  return COMPARES.test(sentence) ? hasBlanks : STATES.test(sentence) && !ASKS.test(sentence);
}

/** A sentence of the text that is not among the glyphs that were `read`, and may narrow the solutions. */
export function conditionIn(
  text: string,
  read: readonly Glyph[],
  hasBlanks: boolean,
): Span | undefined {
  if (!/[ぁ-鿿]{2}|[a-z]{2} [a-z\d]/i.test(text)) return undefined;
  const dropped = text.split("");
  for (const glyph of read) if (!isGap(glyph)) dropped.fill("\n", glyph.start, glyph.end);
  // A note that became spaces may lie within the span of a rewritten sign.
  for (const { kind, symbol, start } of read)
    if (kind === "space" && symbol.trim()) dropped[start] = text[start];
  for (const { 0: sentence, index } of dropped.join("").matchAll(/[^\s。.(（][^\n。.]*/g))
    if (narrows(sentence.normalize("NFKC"), hasBlanks))
      return { start: index, end: index + sentence.replace(/[)）\s]+$/, "").length };
  return undefined;
}
