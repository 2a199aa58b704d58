// Numbers and signs that are written as words.
import { SPOKEN } from "../../../../core/signs";
import { inDigits, KANJI_NUMBER, MYRIADS } from "../../../../core/japanese-numbers";
import { inTurn, type Rewriting, replacing, unless, where } from "../notations/notation";
import { JAPANESE, type SourceMatch, pattern } from "../source";
import { unitIn } from "./units";

const [BEFORE, AFTER] = [String.raw`([\d□?)] *)`, String.raw`(?= *[\d□?(])`];

const digitsFor = ([words]: SourceMatch): string => inDigits(words);

const withNumerals: Rewriting = inTurn(
  replacing(pattern`${MYRIADS}`, digitsFor),
  replacing(pattern`(□{1,9}|\?)([億万千])(?!\d)`, (match) => `($1×${inDigits(match[2])})`),
  // Without a box, such kanji are the letters of the puzzle.
  where(/[□?]/, unless(/\d[一十]|\n/, replacing(pattern`${KANJI_NUMBER}(?!\d)`, digitsFor))),
);

const rewritten: Rewriting = inTurn(
  replacing(pattern`ある数|しかく|四角`, "□"),
  ...SPOKEN.map(([sign, ...words]) =>
    replacing(pattern`${BEFORE}(?:${words.join("|")})${AFTER}`, `$1${sign}`),
  ),
  replacing(pattern`${BEFORE}対${AFTER}`, "$1:"),
  replacing(pattern`${BEFORE}の(\d)乗`, "$1^$2"),
  replacing(pattern`${BEFORE}の(?=\(|[\d.□]+[倍/⁄])`, "$1×"),
  unless(/=/, replacing(pattern`([\d□?)倍] *)(?:は|イコール|equals|is)${AFTER}`, "$1=")),
  withNumerals,
);

const WORD = pattern`${JAPANESE}|[ァ-ヶ]{3}|[a-z]{4}`;
const OTHER_WORD = pattern`(?![残余り])${JAPANESE}`;

/** Not beside other Japanese words, units apart: they would all be the letters of a puzzle. */
export const withoutWords: Rewriting = where(WORD, (source) => {
  const plain = rewritten(source);
  return plain.has(OTHER_WORD) && !unitIn(plain) ? source : plain;
});
