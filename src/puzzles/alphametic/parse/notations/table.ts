// What is always understood, however a puzzle is read. Each notation becomes the plain one.
import { type Glyph, isGap } from "../glyphs";
import { BAR, LETTER, MIXED, pattern, PLACE, RELATING, Source, SPACE } from "../source";
import { withProperties, withSemicolons } from "./clauses";
import { withoutLabels } from "./labels";
import { withoutLatex } from "./latex";
import { inTurn, type Rewriting, recasting, replacing, where } from "./notation";
import { withoutAnswerSlots } from "./notes";
import { withRemainders } from "./remainders";
import { withSeries } from "./series";
import { unstacked } from "./stacked-fractions";

/** No hiragana or kanji, among which と is a letter. */
const FIGURE = String.raw`[\d□?a-z■-◿ァ-ヶ]`;

const withFractions: Rewriting = inTurn(
  unstacked,
  // 2⅓
  replacing(
    pattern`(?:([\d□]) ?)?([¼-¾⅐-⅞])`,
    (match) => `${match[1] ? "$1⊕" : ""}${match[2].normalize("NFKC")}`,
  ),
  // ³⁄₄
  where(/[₀-₉]/, (source) =>
    source.replace(pattern`(?:(\d) ?)?(²+/[₀-₉]+)`, ({ 1: whole, indices }) => {
      const typed = source.glyphs.slice(...indices[2]).map(({ text }) => text.normalize("NFKC"));
      return `${whole ? "$1⊕" : ""}${typed.join("").replace("/", "⁄")}`;
    }),
  ),
  // 3分の1
  where(/[分ん]の/, replacing(pattern`([\d□]{1,20})(?:分|ぶん)の([\d□]+)`, "$2⁄$1")),
  // 2と1/3
  where(
    /[と又]/,
    replacing(pattern`(${FIGURE}) *([と又]) *(${FIGURE}+) *[/⁄] *(?=${FIGURE})`, "$1$2$3⁄"),
    recasting(pattern`${FIGURE}([と又])${FIGURE}+⁄`, MIXED),
  ),
  where(
    /[/⁄]/,
    // 2(1/3), but not the operator's box in 2□(1/3)
    replacing(pattern`(\d|(?:^|[^\d)])□)\(([\d□]+)/([\d□]+)\)`, "$1⊕$2⁄$3"),
    // 2・1/3, where times has another sign
    where(/[×÷]/, recasting(pattern`\d(・)\d+/\d`, MIXED), recasting(pattern`⊕\d+(/)`, BAR)),
    // 2 1/3
    replacing(pattern`(^|(?!${PLACE})[^. ])( *\d+) +(${PLACE}+)[/⁄](?=${PLACE})`, "$1$2⊕$3⁄"),
    // 3/4÷1/8
    where(/÷/, recasting(pattern`(/)`, BAR)),
  ),
  // .TALKTALK...
  recasting(pattern`\.${PLACE}+ ?(\.{2,}|…+|・{3})(?![ .…]*${PLACE})`, { kind: "repeat" }),
);

/** Drops the quotes around a puzzle, but not the spaces that place a layout's first row. */
function trimmed(source: Source): Source {
  const { glyphs } = source;
  const inner = (glyph: Glyph): boolean => !isGap(glyph) && glyph.kind !== "quote";
  const [first, last] = [glyphs.findIndex(inner), glyphs.findLastIndex(inner)];
  if (first === 0 && last === glyphs.length - 1) return source;
  return new Source(glyphs.filter(({ kind }, i) => i <= last && (i >= first || kind !== "quote")));
}

/** In this order, since later ones look for what earlier ones make. */
export const inPlainNotation: Rewriting = inTurn(
  // 「 」
  replacing(pattern`(^|[-+×*÷/=(] *)" +"`, "$1□"),
  trimmed,
  withoutLatex,
  withoutLabels,
  where(
    /[([]/,
    // ( )
    replacing(pattern`\( *\)|\[ *\]`, "□"),
    // (+5)
    recasting(pattern`\((\+)[\d□]`, SPACE),
    // 3[ア]
    replacing(pattern`\[ *(${LETTER}|[ァ-ヶ]+) *\]|\( *([ァ-ヶあ-そ]) *\)`, "$1$2"),
  ),
  withoutAnswerSlots,
  withSeries,
  // 1,000
  where(/,/, replacing(pattern`([\d□]),(?=[\d□]{3}(?![\d□]))`, "$1")),
  // 3・14×□, where times has another sign
  where(/×/, recasting(pattern`\d(・)\d+(?![\d/])`, { key: "." })),
  // 15%
  where(/%/, replacing(pattern`([\d□?.]{1,20}|x) ?%`, "($1÷100)")),
  withProperties,
  withRemainders,
  where(pattern`[${RELATING}]`, withFractions, withSemicolons),
);
