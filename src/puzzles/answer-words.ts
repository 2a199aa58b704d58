// The words that people write among the numbers of a hand or an answer, in English or in Japanese.
import { SPOKEN } from "../core/signs";
import { inDigits, KANJI_NUMBER, MYRIADS } from "../core/japanese-numbers";

const NUMBER = "([\\d０-９]{1,20})";

/** Unlike `\b`, these let a digit touch the word: `9minus7`. */
const english = (words: string): RegExp => new RegExp(`([\\d)\\s]|^)(?:${words})(?![a-z])`, "gi");

/** The stems of the verbs in `9から7をひいて2`, in the order of SPOKEN. */
const VERBS = ["[た足][しす]", "[ひ引][いく]", "[か掛]ける?", "[わ割][っる]"];

const SIGNS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`${NUMBER}(?:分|ぶん)の${NUMBER}`, "g"), "$2/$1"],
  ...SPOKEN.flatMap(([sign, japanese, words], i): [RegExp, string][] => [
    [
      new RegExp(`${NUMBER}(?:から|[にとを])${NUMBER}[をで]${VERBS[i]}(?:て|と|たら)[、,]?`, "g"),
      `$1${sign}$2=`,
    ],
    [new RegExp(japanese, "g"), sign],
    [english(words), `$1${sign}`],
  ]),
  [/([\d０-９)）]) ?(?:は|イコール)/g, "$1="],
  [english("is|equals|makes"), "$1="],
];

/** `9ひく7は2` is `9-7=2`, and `3分の2` is `2/3`. */
export const signsForWords = (typed: string): string =>
  /[a-z]{2}|[ぁ-鿿]/i.test(typed)
    ? SIGNS.reduce((text, [words, sign]) => text.replace(words, sign), typed)
    : typed;

const [IN_MYRIADS, IN_KANJI] = [MYRIADS, KANJI_NUMBER].map((number) => new RegExp(number, "g"));

/** Digits for `2万`, `マイナス2` and `三十六`, in a text of plain widths. Among digits, `一` is no number. */
export const digitsForWords = (text: string): string =>
  text
    .replace(/\d/.test(text) ? IN_MYRIADS : IN_KANJI, inDigits)
    .replace(/(?:マイナス|minus |negative )(?=\d)/gi, "-");

/** Words, pictures and remarks in brackets before or after an answer. */
const REMARKS =
  /^(?:[\p{sc=Han}ぁ-ヶー\s:。、]|\([^\d()]+\)|【[^\d】]+】)+|(?:[\p{sc=Han}\p{ExtPict}ぁ-ヶー\s。、?]|[ぁ-鿿]!+|\([^\d()]+\)){1,99}$/gu;

/** Whether its words make an answer another than its numbers say. */
export const isQualified = (text: string): boolean =>
  /ない|なし|ません|ちが|違|乗|半分|倍(?!数)|以[上下外]|\bnot\b/i.test(text);

export const withoutRemarks = (text: string): string =>
  isQualified(text) ? text : text.replace(REMARKS, "");
