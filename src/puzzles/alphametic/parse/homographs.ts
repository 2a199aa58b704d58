// The three characters whose meaning under the first reading depends on their company: □, x and ー.
import { BOX } from "./characters";
import { type Glyph, isPlace, isSign, makeSign, neighbour, OPERATOR_SIGNS } from "./glyphs";
import { RELATIONS } from "../puzzle";
import { spanOf } from "../../../core/parse";
import { unreadable } from "./faults";

const SHAPE = /^[■-◿★☆♠-♧⚪⚫⬛-⬯⭐⭕🔲-🔽🟠-🟫]/u;
const EMOJI = /^\p{Emoji_Presentation}/u;
const KANA = /^[ぁ-ゖゝゞァ-ヺヽヾㇰ-ㇿ]/;

/** Beside other shapes, a box is a letter like them. So is the emoji box beside other emoji. */
export function settleBoxes(glyphs: readonly Glyph[]): void {
  const boxes = glyphs.filter(({ key }) => key === BOX);
  if (boxes.length === 0) return;
  const beside = (others: RegExp): boolean =>
    glyphs.some(({ kind, key }) => kind === "letter" && others.test(key));
  if (beside(SHAPE) || (EMOJI.test(boxes[0].symbol) && beside(EMOJI)))
    for (const box of boxes) box.kind = "letter";
}

function indexesOf(glyphs: readonly Glyph[], key: string): number[] {
  const indexes: number[] = [];
  for (let i = 0; i < glyphs.length; i++) if (glyphs[i].key === key) indexes.push(i);
  return indexes;
}

const placeAt = (glyphs: readonly Glyph[], index: number): boolean =>
  index >= 0 && index < glyphs.length && isPlace(glyphs[index]);

function betweenOperands(glyphs: readonly Glyph[], index: number): boolean {
  const [before, after] = [neighbour(glyphs, index, -1), neighbour(glyphs, index, 1)];
  const closes = isSign(glyphs[before], ")]}") || glyphs[before]?.kind === "exponent";
  return (
    (closes || placeAt(glyphs, before)) && (isSign(glyphs[after], "([{") || placeAt(glyphs, after))
  );
}

/** Whether spaces set it off from longer words, and not every letter as in `S I X T Y`. */
function setOff(glyphs: readonly Glyph[], index: number): boolean {
  if (glyphs[index - 1]?.kind !== "space" || glyphs[index + 1]?.kind !== "space") return false;
  const longer = (step: 1 | -1): boolean => {
    const next = neighbour(glyphs, index, step);
    return placeAt(glyphs, next) && placeAt(glyphs, next + step);
  };
  return longer(-1) || longer(1);
}

/** Whether a bracket beside it leaves no word that it could be a part of, as in `2x(A+B)`. */
const atBracket = (glyphs: readonly Glyph[], index: number): boolean =>
  !placeAt(glyphs, neighbour(glyphs, index, -1)) || !placeAt(glyphs, neighbour(glyphs, index, 1));

const hasOperator = (glyphs: readonly Glyph[]): boolean =>
  glyphs.some(
    (glyph) => glyph.kind === "exponent" || glyph.kind === "box" || isSign(glyph, OPERATOR_SIGNS),
  );

const compares = (glyphs: readonly Glyph[]): boolean =>
  glyphs.some((glyph) => glyph.key !== "=" && isSign(glyph, RELATIONS));

function settleTimes(glyphs: readonly Glyph[]): void {
  const crosses = indexesOf(glyphs, "x").filter((index) => betweenOperands(glyphs, index));
  if (crosses.length === 0) return;
  const onlySmall = !glyphs.some(({ symbol }) => symbol !== "x" && /^\p{Ll}/u.test(symbol));
  const small = (index: number): boolean => glyphs[index].symbol === "x";
  let times = crosses.filter(
    (index) => (onlySmall && small(index)) || setOff(glyphs, index) || atBracket(glyphs, index),
  );
  if (times.length === 0 && !hasOperator(glyphs))
    times = compares(glyphs) ? crosses.filter(small) : crosses;
  const doubled = times.find((index, i) => times[i + 1] === neighbour(glyphs, index, 1));
  if (doubled !== undefined) throw unreadable("whichTimes", glyphs[doubled]);
  for (const index of times) makeSign(glyphs[index], "*");
}

export const followsKana = (glyphs: readonly Glyph[], index: number): boolean =>
  KANA.test(glyphs[neighbour(glyphs, index, -1)]?.key ?? "");

/** `ー` is a minus after anything but kana. Returns those that may still be one. */
function settleLongVowels(glyphs: readonly Glyph[]): number[] {
  const doubtful: number[] = [];
  for (const index of indexesOf(glyphs, "ー")) {
    const inside = betweenOperands(glyphs, index);
    if (!followsKana(glyphs, index) || (inside && atBracket(glyphs, index)))
      makeSign(glyphs[index], "-");
    else if (inside) doubtful.push(index);
  }
  return doubtful.filter((index) => !isSign(glyphs[neighbour(glyphs, index, 1)], "-"));
}

function settleMinus(glyphs: readonly Glyph[], doubtful: readonly number[]): void {
  const spaced = doubtful.filter((index) => setOff(glyphs, index));
  const needed = spaced.length === 0 && !hasOperator(glyphs) && !compares(glyphs);
  if (needed && doubtful.length > 1)
    throw unreadable("whichMinus", spanOf(doubtful.map((index) => glyphs[index])));
  for (const index of needed ? doubtful : spaced) makeSign(glyphs[index], "-");
}

/** Settles what `x` and `ー` mean in equations. */
export function settleSigns(glyphs: readonly Glyph[]): void {
  if (!glyphs.some(({ key }) => key === "x" || key === "ー")) return;
  const doubtful = settleLongVowels(glyphs);
  settleTimes(glyphs);
  if (doubtful.length > 0) settleMinus(glyphs, doubtful);
}
