// Glyphs that regular expressions can search and rewrite, each keeping its place in the typed text.
import type { ReadingName } from "../puzzle";
import { type Glyph, glyphsOf } from "./glyphs";
import { splitLayout } from "./layouts/lines";
import { isRule } from "./layouts/rows";

/** Parts of patterns. A letter outside these ranges is spelt `◈`. */
const LETTERS = "a-z①-⓿■-➿⬀-⯿ぁ-ヺー-\\uD7FF";
export const LETTER = `[${LETTERS}]`;
export const PLACE = `[${LETTERS}\\d?]`;
/** Hiragana and kanji, in which sentences are written. */
export const JAPANESE = "[ぁ-ゖ一-鿿]";
/** What an operand may start and end with. */
export const OPENING = `[${LETTERS}\\d?([{√]`;
export const CLOSING = `[${LETTERS}\\d?)\\]}²]`;
/** For a character class. `∈` spells a property such as "is prime". */
export const RELATING = "=≠<≤>≥∈";

/** A pattern for a Source, in either case. */
export const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "dgi");

/** A long division's line, such as `12)345`. */
export const DIVISION_LINE = pattern`(?:^|\n)[ \t]*(?:${PLACE}|[.*#])(?:${PLACE}|[.*# \t])*[)⟌|│]`;

/** No label, unit or condition is spelt with these letters alone. */
export const PLAIN_PLACE = "[\\d□A-H]";
const [WORD, SIGN] = [`${PLAIN_PLACE}+`, " ?[-+×*÷] ?"];
/** It does not start as the labels `(1)` and `1)` do. */
const SIDE = `(?:\\(*${WORD}${SIGN}(?:\\(*${WORD}\\)*${SIGN})*${WORD}\\)*|${WORD})`;
const PLAIN = new RegExp(`^(?:${SIDE} ?= ?${SIDE}|(?:[-+×_ ]*(?:${WORD} *)?\\n)+ *${WORD})$`);

const IN_RANGE = new RegExp(`^${LETTER}$`);

function spell({ kind, key, symbol }: Glyph): string {
  if (kind === "letter") return !IN_RANGE.test(key) ? "◈" : key <= "z" ? symbol[0] : key;
  if (kind === "space") return key === "\t" ? key : " ";
  if (kind === "exponent") return "²";
  if (key === "*") return symbol === "*" ? "*" : "×";
  if (key === "/") return "÷➗".includes(symbol) ? "÷" : "/";
  return key[0];
}

export const SPACE = { kind: "space", key: " " } as const;

/** The two signs that only a rewriting makes. */
export const BAR = { kind: "sign", key: "⁄", text: "/" } as const;
export const MIXED = { kind: "sign", key: "⊕" } as const;
const MADE: Readonly<Record<string, Partial<Glyph>>> = { "⁄": BAR, "⊕": { ...MIXED, text: " " } };

/** A match of a pattern with the flag `d`. */
export type SourceMatch = RegExpExecArray & { indices: [number, number][] };

export class Source {
  private spelling?: string;
  private plain?: boolean;
  private spelledRows?: string[];

  constructor(readonly glyphs: readonly Glyph[]) {}

  /** One character for each glyph. Signs are in their first spelling, but `×` and `÷` stay apart. */
  get spelt(): string {
    if (this.spelling !== undefined) return this.spelling;
    let spelling = "";
    for (const glyph of this.glyphs) spelling += spell(glyph);
    return (this.spelling = spelling);
  }

  /** Whether it is one equation or the rows of a layout, with no notation and no words to look for. */
  get isPlain(): boolean {
    return (this.plain ??= this.has(PLAIN));
  }

  /** The rows of a layout as they are spelt, without its ruled lines. None for equations. */
  get rows(): readonly string[] {
    return (this.spelledRows ??= (splitLayout(this.glyphs)[0] ?? [])
      .filter((line) => !isRule(line))
      .map((line) => new Source(line).spelt));
  }

  has(sought: RegExp): boolean {
    return this.spelt.search(sought) >= 0;
  }

  /** The first match. */
  match(sought: RegExp): SourceMatch | undefined {
    return this.has(sought) ? (this.spelt.matchAll(sought).next().value as SourceMatch) : undefined;
  }

  /** As a string's `replace`. New glyphs take the place of the whole match. */
  replace(sought: RegExp, by: string | ((match: SourceMatch) => string)): Source {
    return this.edit(sought, (match) => {
      const { start, end } =
        this.glyphs[Math.min(match.index + match[0].length, this.glyphs.length) - 1];
      const span = { start: Math.min(start, this.glyphs[match.index].start), end };
      const pieces = (typeof by === "string" ? by : by(match)).match(/\$\d|[^]/g) ?? [];
      return pieces.flatMap((piece) =>
        piece.length > 1
          ? this.glyphs.slice(...(match.indices[Number(piece[1])] ?? [0, 0]))
          : { ...glyphsOf(piece)[0], ...MADE[piece], ...span },
      );
    });
  }

  /** Gives another meaning to the glyphs of the pattern's first group, which keep their text. */
  recast(
    sought: RegExp,
    meaning: Partial<Glyph> | ((match: SourceMatch) => Partial<Glyph>),
  ): Source {
    return this.edit(sought, (match) => {
      const [[from, to], [start, end]] = match.indices;
      const change = typeof meaning === "function" ? meaning(match) : meaning;
      return this.glyphs
        .slice(from, to)
        .map((glyph, i) => (from + i >= start && from + i < end ? { ...glyph, ...change } : glyph));
    });
  }

  /** Puts other glyphs for each match. This very source, if nothing matches. */
  edit(sought: RegExp, glyphsFor: (match: SourceMatch) => readonly Glyph[]): Source {
    if (!this.has(sought)) return this;
    const glyphs: Glyph[] = [];
    let at = 0;
    for (const match of this.spelt.matchAll(sought)) {
      while (at < match.index) glyphs.push(this.glyphs[at++]);
      for (const glyph of glyphsFor(match as SourceMatch)) glyphs.push(glyph);
      at += match[0].length;
    }
    return new Source(glyphs.concat(this.glyphs.slice(at)));
  }
}

/** A text as some readings have rewritten it, not yet parsed. */
export interface SourceDraft {
  readonly source: Source;
  readonly readings: readonly ReadingName[];
  /** Which placement to take, where a row of working is left out and no position tells which. */
  readonly placement?: number;
}
