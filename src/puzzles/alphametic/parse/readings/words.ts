// Numbers, signs and units that are written as words.
import { SPOKEN } from "../../../../core/signs";
import { inDigits, KANJI_NUMBER, MYRIADS } from "../../../../core/text";
import { inTurn, type Notation, replacing, unless, where } from "../notations/notation";
import { JAPANESE, type Match, pattern, type Source } from "../source";

const [BEFORE, AFTER] = [String.raw`([\d□?)] *)`, String.raw`(?= *[\d□?(])`];

const digitsFor = ([words]: Match): string => inDigits(words);

const withNumerals: Notation = inTurn(
  replacing(pattern`${MYRIADS}`, digitsFor),
  replacing(pattern`(□{1,9}|\?)([億万千])(?!\d)`, (match) => `($1×${inDigits(match[2])})`),
  // Without a box, such kanji are the letters of the puzzle.
  where(/[□?]/, (source) => {
    const plain = source.replace(pattern`${KANJI_NUMBER}(?!\d)`, digitsFor);
    return plain.has(pattern`${JAPANESE}`) || source.has(/\d[一十]|\n/) ? source : plain;
  }),
);

export const withoutWords: Notation = where(
  pattern`${JAPANESE}|[ァ-ヶ]{3}|[a-z]{4}`,
  replacing(pattern`ある数|しかく|四角`, "□"),
  ...SPOKEN.map(([sign, ...words]) =>
    replacing(pattern`${BEFORE}(?:${words.join("|")})${AFTER}`, `$1${sign}`),
  ),
  replacing(pattern`${BEFORE}対${AFTER}`, "$1:"),
  replacing(pattern`${BEFORE}の(\d)乗`, "$1^$2"),
  replacing(pattern`${BEFORE}の${AFTER}`, "$1×"),
  unless(/=/, replacing(pattern`([\d□?)倍] *)(?:は|イコール|equals|is)${AFTER}`, "$1=")),
  withNumerals,
);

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
export function unitIn(source: Source): Match | undefined {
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
