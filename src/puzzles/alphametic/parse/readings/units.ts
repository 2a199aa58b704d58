// Amounts with units, such as 120cm.
import type { SourceMatch, Source } from "../source";

/** Words that count things, and those that measure. Only measures need converting. */
const COUNTER = "[円個人本枚倍]";
const MEASURE = "時間|[日分秒度°割万億]|[kcm]m²?|[km]g|[dmk][Llℓ]|ha|m²|[ℓ㌀-㏿]";
/** These may as well be letters. */
const DOUBTFUL = String.raw`(?:[mgL]|(?![十一口対余残])[一-鿿]|[ァ-ヶ][ァ-ヶー]+|こ)`;
const UNIT = new RegExp(`[\\d□?] ?(${COUNTER}|(${MEASURE}|${DOUBTFUL}))(?![A-Za-z])`, "dg");
export const SURE_UNIT = new RegExp(`[\\d□?] ?(${COUNTER}|${MEASURE})(?![A-Za-z])`, "dg");
/** Any letter but those that stand for a missing number. */
const OTHER_LETTER = /[a-wyzぁ-ゖサ-ヶ一-鿿]/i;
/** A box, and one word that ends a number on both sides: `2L+□L=15L`, but not `1L+2L=46`. */
const SAME_UNIT = /^(?=.*[□?]).*?[\d□] ?([^\s\d□=+×*÷/.-]+)[-+×*÷/ ][^=]*=.*\1 *$/;

/** The first unit, in a text whose only letters are units. */
export function unitIn(source: Source): SourceMatch | undefined {
  const first = source.match(UNIT);
  if (!first || source.replace(UNIT, "").has(OTHER_LETTER)) return undefined;
  return source.has(SURE_UNIT) || source.has(SAME_UNIT) ? first : undefined;
}

/** Amounts lose their units, unless they would have to be converted. */
export function withoutUnits(source: Source): Source {
  if (!unitIn(source)) return source;
  const measures = new Set([...source.spelt.matchAll(UNIT)].flatMap((match) => match[2] ?? []));
  return measures.size > 1 || source.has(/[割万億千百]/)
    ? source
    : source.edit(UNIT, ({ index }) => [source.glyphs[index]]);
}
