// What stands before a puzzle on the page: a bullet, its number, an instruction.
import { DIVISION_LINE, JAPANESE, pattern, type Source, SPACE } from "../source";
import { inTurn, type Rewriting, recasting, replacing, where } from "./notation";

const NUMBER = String.raw`\d{1,3}`;
const TITLE = "(?:練習)?問題|もんだい|例題|方程式|式(?=:| +[^ +×-])|覆面算|虫[食く]い算|小町算";
const NUMBERED = String.raw`${TITLE}|[大設]?問|練習|類題|例|q|(?:no|lv)\.?|problem|question|example|exercise`;
const NAMED = String.raw`(?:${NUMBERED}) ?${NUMBER}(?!\d| *[+×*÷/=]| - )|問[一二三四五六七八九十]|第${NUMBER}問|${TITLE}`;

/** What marks a sentence, in which the words of a puzzle would not stand. */
export const JAPANESE_SENTENCE =
  "なさい|ましょう|ください|求めよ|答えよ|せよ|しよう|でしょう|[でま]すか|に[あ当]てはま|[にが](?:入|はい)[るり]|を入れ";
export const ENGLISH_SENTENCE = String.raw`\b(?:solve|find|fill|what|which|each|the|this) +[a-z]`;

const CALCULATE = "calculate|evaluate|work out|what is";

const LABELS = [
  String.raw`(?:[■●◆★] *)?(?:${NAMED})(?:[:)]|\.(?!\d)|(?=[\s(]))`,
  String.raw`問(?:[.:\n]|${NUMBER}\.)|q[.:](?= |[^]*□)|例\)|(?:例|たと)えば,?`,
  String.raw`(?:[([<](?:${NAMED}|${NUMBER}|問)[)\]>]|[⑴-⒛])(?:[★☆]+(?=\n))?`,
  String.raw`(?:${NUMBER}[.,)]|[①-⑳❶-❿])(?=\s)`,
  String.raw`${NUMBER}(?:[.,](?=[([{])|\)(?=[^\n]*=))|p\. ?${NUMBER}(?= )|>(?= )`,
  String.raw`\(?([a-hア-コ]|[iv]{1,4})[).](?= [^\n]*=)(?![^]*\2)`,
  String.raw`#${NUMBER}(?=[.:]? [^#]*=[^#]*$)[.:]?`,
  // A bullet or a kana, where no other letter of its sort follows.
  String.raw`[■●◎◆◇▶►★☆◈*]{1,5}(?= +(?![\s=+×*÷/-])[^■-◿★☆◈*]*□[^■▢-◿★☆◈*]*$)`,
  String.raw`[ア-コ㋐-㋙](?= +[\d□([{][^ァ-ヶ㋐-㋾]*$)(?=[^=]*□|[^]*=\s*□)`,
  // A heading on a line of its own.
  String.raw`(?=[^\n]*(?:[一-鿿]{2}|を))[^=+×*÷\n-]+(?=\n\s*[^=\n]+[-+×*÷/][^=\n]+=)`,
  String.raw`\((?=[^()\n]*[一-鿿](?:${JAPANESE}|\d))[^()=+×÷\n-]*\)`,
  String.raw`(?=[^=\n]*[を□数算])[^=\n]*(?:${JAPANESE_SENTENCE})(?:[^=\n。]*。|${JAPANESE}*(?:[.!?:]|(?=\s))|[^=\n]*\n)`,
  String.raw`(?!what is [\d(])[^=\n.?!:]*?${ENGLISH_SENTENCE}(?:[^=\n]*?[a-z□])??(?:[.?!:](?=\s)|(?=\n))`,
  String.raw`(?:solve(?: for [a-z])?|[a-z ]+ (?:if|when|in|that|equation)|if|complete|${CALCULATE}):?(?=\s+(?![a-z]{2}))`,
];
const LABEL = pattern`^\s*(?=\S)(${LABELS.join("|")})`;
const CIRCLED = /[①-⑳❶-❿]/;

/** Whether what follows a label is a puzzle by itself: an equation, or enough rows for a layout. */
function isWhole(label: string, rest: string): boolean {
  const isNegative = /[\d。.:]/.test(label) && /^\s+[-*]\S/.test(rest);
  if (/^\s*(?:[-+*×÷/^=<>]|x +[a-z\d])/i.test(rest) && !isNegative) return false;
  // Among dots that hide digits, `10.` is a row.
  if (/^\d+\.$/.test(label) && /\.\.|\.\s*\n/.test(rest) && !rest.includes("=")) return false;
  if (CIRCLED.test(label) && CIRCLED.test(rest)) return false;
  if (/[=≠<≤>≥]/.test(rest.replace(/={3,}/g, ""))) return true;
  // In `3) 123` above another division, the 3 is a divisor.
  if (rest.search(DIVISION_LINE) >= 0) return !(/^\d+\)$/.test(label) && /^ *\S/.test(rest));
  return rest.split("\n").filter((line) => /[^\s\-=_ー]/.test(line)).length > 2;
}

/** As many as in `問1 Each letter is a digit. Find the sum: (2)`. */
const MAX_LABELS = 5;

/** A label turns into spaces, which keep the first row of a layout in its place. */
function blankedOut(source: Source, left: number = MAX_LABELS): Source {
  const match = left > 0 && source.match(LABEL);
  return match && isWhole(match[1], source.spelt.slice(match[0].length))
    ? blankedOut(source.recast(LABEL, SPACE), left - 1)
    : source;
}

/** `1、48-□…` and `1 □×8…` with a wide space, which only that comma or space tells from a number. */
const WIDE_LABEL =
  /^[\d０-９]{1,2}(?:、(?![\d０-９]{3}(?![\d０-９]))|\u3000(?=[□(（][^\u3000/／\n]*$))/;

const withoutWideLabel: Rewriting = where(/^\d\d?[, ][^\n]*=/, (source) => {
  const { glyphs } = source;
  const isKeycap = glyphs[0].end - glyphs[0].start > 1 && source.has(/^\d [□(]/);
  return isKeycap || WIDE_LABEL.test(glyphs.map(({ text }) => text).join(""))
    ? source.recast(pattern`^(\d+[, ])`, SPACE)
    : source;
});

const ARITHMETIC = String.raw`[\d([{][\d.+×*÷/⁄^²()[\]{}¼-¾と… -]*`;

export const withoutLabels: Rewriting = inTurn(
  // A calculation to be done asks for its result.
  where(
    pattern`計算|${CALCULATE}`,
    replacing(
      pattern`^([^=]*(?:計算${JAPANESE}*[。.\s]|${CALCULATE})[^=]*[\d)\]}])[?.]?\s*$`,
      "$1=",
    ),
    replacing(pattern`^\s*(${ARITHMETIC})を計算[^=]*$`, "$1="),
  ),
  // An equation that is quoted in a sentence.
  where(/"/, replacing(pattern`^[^="]*?"?([^="]*=[^"]*[^"(])" ?${JAPANESE}[^=]*$`, "$1")),
  where(
    /[•・⇒→※{]/,
    recasting(pattern`(?:^|\n) *([•・⇒→]|^※|\{(?![^]*\}))(?!・)(?=[^\n]*=)`, SPACE),
  ),
  // The numbers of a system's equations.
  where(
    /^\s*(?:①|\(1\)) [^①-⑳\n=]*=[^①-⑳\n]*\n\s*(?:②|\(2\)) /,
    replacing(pattern`(^|\n)\s*(?:[①-⑳]|\(\d\)) +(?![ +×*÷/=])`, "$1"),
  ),
  withoutWideLabel,
  blankedOut,
);
