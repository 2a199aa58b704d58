import { type Character, characterOf, type Category } from "./characters";
import type { Property } from "../puzzle";
import type { Span } from "../../../core/parse";

/** A character at its place in the text. Its neighbours may change its meaning: `x` can be times. */
export interface Glyph extends Character, Span {
  kind: Category;
  key: string;
  /** What the words of a condition say. */
  readonly property?: Property;
}

/** Anything but ASCII, signs, shapes, kana and kanji, where each code unit is a whole character. */
const MAY_JOIN =
  /[^\0-\u02FF\u2010-\u205F\u2070-\u20CF\u2100-\u2BFF\u3000-\u3029ぁ-ゖゝ-\u9FFF！-ﾝ]/;

/** Segmenting slows down with the length of a text, so it is done a run at a time. */
const RUNS = /[^]{1,200}(?:[^ -~]*)/gu;

let segmenter: Intl.Segmenter | undefined;

function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter("en");
  const graphemes: string[] = [];
  for (const [run] of text.matchAll(RUNS))
    for (const { segment } of segmenter.segment(run))
      if (graphemes.length > 0 && /^[゛゜]/.test(segment))
        graphemes[graphemes.length - 1] += segment;
      else graphemes.push(segment);
  return graphemes;
}

/** The visible, user-perceived characters of a text. */
export function glyphsOf(typed: string): Glyph[] {
  const pieces = MAY_JOIN.test(typed) ? graphemesOf(typed) : typed;
  const glyphs: Glyph[] = [];
  for (let i = 0, start = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    const { kind, symbol, key, text } = characterOf(piece);
    const end = start + piece.length;
    if (kind !== "invisible") glyphs.push({ kind, symbol, key, text, start, end });
    start = end;
  }
  return glyphs;
}

/** Whether it stands for one digit of a word. */
export const isPlace = ({ kind }: Character): boolean =>
  kind === "letter" || kind === "digit" || kind === "blank";

export const isGap = ({ kind }: Glyph): boolean => kind === "space" || kind === "newline";

export const isSign = (glyph: Glyph | undefined, keys: string): boolean =>
  glyph?.kind === "sign" && keys.includes(glyph.key);

export const OPERATOR_SIGNS = "+-*/^⁄√:";

export function makeSign(glyph: Glyph, key: string): void {
  glyph.kind = "sign";
  glyph.key = key;
}

/** The index of the nearest glyph before (-1) or after (1) that is not a space. */
export function neighbour(glyphs: readonly Glyph[], index: number, step: 1 | -1): number {
  do index += step;
  while (glyphs[index]?.kind === "space");
  return index;
}

export function linesOf(glyphs: readonly Glyph[]): Glyph[][] {
  const lines: Glyph[][] = [[]];
  for (const glyph of glyphs)
    if (glyph.kind === "newline") lines.push([]);
    else lines[lines.length - 1].push(glyph);
  return lines.filter((line) => !line.every(isGap));
}
