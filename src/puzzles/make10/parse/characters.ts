import { plainSigns } from "../../../core/signs";
import { normalize } from "../../../core/text";

export const CIRCLED = "[⓪①-⑳㉑-㉟㊱-㊿]";
const RAISED = "[⁰¹²³⁴-⁹]";

/** What plain widths alone would run together: `1½` is not 11/2, `2³` not 23, and `⑩②` not 102. */
const SEPARATIONS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`([\\d０-９]) ?(?=[¼-¾⅐-⅞]|${RAISED}{1,9}[⁄/][₀-₉])`, "g"), "$1と"],
  [new RegExp(`([\\d０-９)）])(?=${RAISED})`, "g"), "$1^"],
  [new RegExp(`(${CIRCLED}) ?(?=${CIRCLED}|[\\d０-９])`, "g"), "$1, "],
  [new RegExp(`([\\d０-９]) ?(?=${CIRCLED})`, "g"), "$1, "],
];

/** A text with plain widths, in which each number is still the one that was meant. */
export const plainNumbers = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.trim()
    : normalize(SEPARATIONS.reduce((plain, [from, to]) => plain.replace(from, to), text));

export const hasLines = (text: string): boolean => /[\n\r]/.test(text.trim());

/** One spelling for each kind of dash, dot and space, without quotes or brackets around it all. */
export const tidy = (text: string): string =>
  plainSigns(
    plainNumbers(text)
      .replace(/[·•‧∙⋅●]/g, "・")
      .replace(/\ufe0f?\u20e3/g, " "),
  )
    .toUpperCase()
    .replace(/^["'“‘「『<[({$\s]*(.*[^"'”’」』>\])}。.?!番$\s])?.*/s, "$1")
    .replace(/(\p{sc=Katakana}ー)|[\p{Pd}ー]/gu, (_, word?: string) => word ?? "-")
    .replace(/\s+/g, " ");
