// The words that bring in a remainder.
import { DIVISION_LINE, pattern, PLACE } from "../source";
import { type Rewriting, recasting, replacing, unless, where } from "./notation";

const DIVIDES = pattern`[÷/]|${DIVISION_LINE.source}`;

/** Such a word stands between two numbers, and not before the division's sign. */
const remainder = (word: string, before: string = `${PLACE}[ \\t]*`): Rewriting =>
  recasting(pattern`${before}(${word})(?=[ \t]*${PLACE})(?![^=;\n]{0,99}[÷/⟌|])`, {
    kind: "remainder",
    key: "…",
  });

/** Where spaces stand between the places of a word, a lone R is just one of them. */
const SPACED_OUT = pattern`${PLACE} +${PLACE}[^=\n]*[÷/]|[÷/)] *${PLACE}+ +${PLACE}`;
/** Dots in several rows hide digits. */
const DOTTED_ROWS = /^[^=.]*\.[^=\n]*\n[^=]*\.\./;

const PHRASE = String.raw`(?:あまり|余り?|remainder) *[\d□?.]+`;
/** In brackets or after a comma. */
const SET_OFF = pattern`\((${PHRASE})\)|,( *${PHRASE})`;

export const withRemainders: Rewriting = where(
  /[あア余.・·r]/i,
  where(
    DIVIDES,
    replacing(SET_OFF, "$1$2"),
    remainder("あ *ま *り|ア *マ *リ|余 *り|remainder"),
    unless(DOTTED_ROWS, remainder("[.・·]{2,}")),
    where(/ r/i, unless(SPACED_OUT, remainder(String.raw`r(?:em)?(?=[ \d□?])`, `${PLACE} +`))),
  ),
);

const WORDS = "[残殘余餘]り?|のこり|あま[りる]";

/** The words that are more often letters. An R that touches a Latin letter is always one. */
export const withLikelyRemainders: Rewriting = where(
  /[残殘のあ余餘r]/i,
  where(
    DIVIDES,
    replacing(pattern`\n[ \t]*(?=${WORDS})(?=[^\n]*$)`, " "),
    remainder(WORDS),
    remainder(String.raw`r(?:em)?\.?(?![a-z])`, String.raw`(?:(?![a-z])${PLACE}|${PLACE}[ \t]+)`),
  ),
);
