// What stands after a puzzle on the page: a place for the answer, a question, its source.
import { CLOSING, JAPANESE, LETTER, pattern, SPACE } from "../source";
import { ENGLISH_SENTENCE, JAPANESE_SENTENCE, withoutLabels } from "./labels";
import { inTurn, type Rewriting, recasting, replacing, where } from "./notation";
import { DOTS } from "./series";

const SLOT = String.raw` *(?:_+|\?+|□)?`;

/** `□=____` or `x=?` after an equation, or `答え( )`. */
export const withoutAnswerSlots: Rewriting = inTurn(
  where(
    /= *[_?□]*\s*$/,
    replacing(
      pattern`^([^]*?=[^=]*?(?:[\d□)\]}](?= )|\S(?= *[,;\n])))(?:(?:[\s,;]|ならば)+${LETTER} *=${SLOT})+\s*$`,
      "$1",
    ),
    // Under a layout.
    replacing(pattern`^([^=]*\n[^=\n]*\n[^=\n]*)\n(?:[\s,;]*${LETTER} *=${SLOT})+\s*$`, "$1"),
  ),
  where(
    /答|こたえ|ans/i,
    replacing(pattern`([\d□)\]}])\s+(?:答え?|こたえ|answer|ans\.?) *:?${SLOT}\s*$`, "$1"),
  ),
);

/** How a sentence starts that follows an equation. */
const SENTENCES = [
  String.raw`[。, ]*(?:(?:の|である)(?:とき|時|場合)|ならば|とな[りる]|が成り立|ただし|答え|を[満解]|の[解答]|の□${JAPANESE}{2}|が[わ分]か|って|です[かよね]|だから|なので|なら|という|のよう|※|(?:19|20)\d\d年)`,
  String.raw`[。., の]{0,4}\(?\S?\)? ?(?:に(?:入|は|あて|当て)|は(?:[?何い]|整数|自然数)|の値|を求)`,
  String.raw`[.,?\s]+${ENGLISH_SENTENCE}`,
  String.raw` *。\s*(?=\S)|[\s…]+(?:正解|答え)| +\+,?-,?×,?÷`,
];
/** Words in brackets, such as a school and a year. */
const ASIDE = String.raw`[([](?=[^()=\n]*(?:${JAPANESE}{2}|[ァ-ヶー]{4}|\d[点年]|[a-z\d] [a-z]{3}))[^()[\]=\n]*[)\]]`;

const SIGNS = "=+×*÷";
/** What parts a note from the calculation. */
const GAP = String.raw`\s:,。!←→#※"`;

/** Scripts, and a word of each. Where a calculation does not use one, such a word marks a note. */
const SCRIPTS = [
  ["ぁ-ゖ一-鿿", `${JAPANESE}{2}`],
  ["ァ-ヶ", "[ァ-ヶ][ァ-ヶー]{2}"],
  ["■▢-➿⬀-⯿◈", "[★☆♪-♯◈]"],
];

function withoutNoteAfter([script, word]: readonly string[]): Rewriting {
  const equation = `[^${SIGNS}]{0,99}[^${script}=]*=`;
  const layout = String.raw`(?:[^\n${SIGNS}]*\n(?! *[-+×]))?(?:[^\n${script}]*\n){2}`;
  // These go on with the calculation, as の半分 and 残り2 do.
  const goesOn = String.raw`[-${SIGNS}/\d…∈の万億千]|${JAPANESE}{1,3} ?[\d□](?![はにのが])`;
  const note = String.raw`[${GAP}([]{1,99}(?! |${goesOn})(?:[^=\s${script}]|と){0,9}${word}[^=]*`;
  return where(
    pattern`${word}[^=]{0,999}$`,
    recasting(
      pattern`^(?:${equation}|${layout})[^${script}]{0,999}?[\d□?)\]}²∈a-z](${note})$`,
      SPACE,
    ),
  );
}

function withoutNoteBefore([script, word]: readonly string[]): Rewriting {
  const note = String.raw`[^${SIGNS}]{0,99}?${word}(?:[^${SIGNS}□\n]{0,99}?[^-/${SIGNS}□\nのとにを])?[${GAP}?]+`;
  return recasting(pattern`^(${note})(?! |\s*[-${SIGNS}/])(?=[^${script}]*$)`, SPACE);
}

/** What could also be a part of the puzzle: `①` with no space after it, a star, and the words that follow. */
export const withoutNotes: Rewriting = inTurn(
  recasting(
    pattern`^\s*([①-⑳](?![^]*[①-⑳])|[★☆◆◇](?= [\d([{])(?![^]*[★☆◆◇])|q\.(?![^]*\.))`,
    SPACE,
  ),
  // The number of an equation.
  replacing(pattern`(=[^=\n]*?\S) {0,9}${DOTS} *(?:[①-⑳]|\(\d\))(?= *(?:\n|$))`, "$1"),
  where(
    /[)\]]\s*$/,
    recasting(pattern`(?:=[^=\n]*?${CLOSING}|\n)( *${ASIDE}(?: *\[\d+\])?)\s*$`, SPACE),
  ),
  ...SCRIPTS.map(withoutNoteAfter),
  recasting(pattern`=[^=\n]*?${CLOSING}((?:${SENTENCES.join("|")})[^=]*)$`, SPACE),
  where(
    /\n/,
    replacing(pattern`\n[^=\n]*(?:${JAPANESE_SENTENCE}|${ENGLISH_SENTENCE})[^=\n]*\s*$`, ""),
  ),
  // A credit or a remark under a layout.
  replacing(pattern`\n[ \t]*(?:※|${JAPANESE}{1,4}:)[^=\n]*\s*$`, ""),
  ...SCRIPTS.map(withoutNoteBefore),
  withoutLabels,
  // The answer, or the place for it.
  recasting(pattern`= *\d+( +(?:\(\d+\)|(?:[→⇒]|a\.) *(?:\S *= *)?[\d?]+)| {2,}□)\s*$`, SPACE),
  // A question's number or a date, with only a space after it.
  recasting(
    pattern`^\s*(\d\d?(?:-\d\d?|/\d\d)?|\d{4}[-/]\d\d?[-/]\d\d?) +(?!\d{3}(?!\d))(?=\S+(?: [-+×÷=] \S+)*\s*$)(?=[\d□(][^\n]*=)`,
    SPACE,
  ),
  // Markdown's bold.
  replacing(pattern`^\*\*([^*]+=[^*]+)\*\*$`, "$1"),
);
