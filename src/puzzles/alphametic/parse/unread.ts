// What would pass for the letters or blanks of a puzzle, and so give a false result.
import { type ParseError, spanOf } from "../../../core/parse";
import { type Fault, unreadable } from "./faults";
import type { Glyph } from "./glyphs";
import { DOTS } from "./notations/series";
import { SURE_UNIT, unitIn } from "./readings/units";
import type { SourceMatch, Source } from "./source";

const faultAt = (fault: Fault, { glyphs }: Source, { indices }: SourceMatch): ParseError<Fault> =>
  unreadable(fault, spanOf(glyphs.slice(...indices[1])));

/** The box of `□>0`. As a blank it would be a digit of its own, and not one of the puzzle's. */
const CONDITION_ON_BOX = /[;\n] *(□) *(?:[≠<≤>≥] *\d+|∈+) *(?:$|[;\n])/dg;

const SENTENCE_AFTER = /^[^ぁ-ゖ一-鿿=]*= *\d+ +([ぁ-ゖ一-鿿]{4,})/dg;

/** Among numbers and boxes alone, as in `5!=□`, nobody means ≠. */
const FACTORIAL = /^[-+×*÷/()\d□ ]*[\d□)](!)=[-+×*÷/()\d□ ]*$/dg;

/** Throws a ParseError for what must not be searched. `glyphs` are the source's, once settled. */
export function refuseMisreading(source: Source, glyphs: readonly Glyph[]): void {
  if (source.isPlain) return;
  const unit = unitIn(source);
  if (unit) throw faultAt("unit", source, unit);
  const sentence = source.match(SENTENCE_AFTER);
  if (sentence) throw faultAt("words", source, sentence);
  const factorial = source.match(FACTORIAL);
  if (factorial) throw faultAt("character", source, factorial);
  const box = source.match(CONDITION_ON_BOX);
  if (box && glyphs[box.indices[1][0]].kind === "blank") throw faultAt("whichBox", source, box);
}

const CAUSES: readonly (readonly [Fault, RegExp])[] = [
  ["series", new RegExp(`[-+×] *(${DOTS}) *[-+×][^\\n]*=`, "dg")],
  ["unit", SURE_UNIT],
  // Words of a sentence that touch a number.
  ["words", /[\d□] ?([のはをがにで][ぁ-ゖ一-鿿]+|[ぁ-ゖ一-鿿]+[のはをがにで])/dg],
  ["words", /([ぁ-ゖ一-鿿]{2}[のはをがにで]) ?[\d□]/dg],
  ["words", /[\d□] ([a-z]{3,})/dg],
  ["words", /([a-z]{2,}) [\d□]/dg],
];

/** The fault to report if no reading has a solution. */
export function unreadIn(source: Source): ParseError<Fault> | undefined {
  for (const [fault, sought] of source.isPlain ? [] : CAUSES) {
    const match = source.match(sought);
    if (match) return faultAt(fault, source, match);
  }
  return undefined;
}
