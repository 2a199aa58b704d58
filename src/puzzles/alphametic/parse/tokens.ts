import type { Sign } from "../../../core/parse";
import type { Relation } from "../puzzle";
import { fixed, type Place, type Word } from "../word";
import type { SymbolTable } from "./symbol-table";
import { type Glyph, isPlace, neighbour } from "./glyphs";
import type { Decimals } from "./decimals";
import { unreadable } from "./faults";

/** `…` brings in a remainder, and `∈` is a property. `;` ends an equation, and so may a new line. */
type Mark = Relation | "…" | ":" | "∈" | ";" | "\n";

export interface Marked<Leaf> {
  readonly tokens: (Sign | Mark | Leaf)[];
  /** The first glyph of each token. */
  readonly spans: Glyph[];
}

export interface Tokens extends Marked<Word> {
  readonly template: (string | Place)[];
  readonly decimals?: Decimals;
}

/** The length of what repeats at the end: the longest run that comes twice, or else all. */
function periodOf(glyphs: readonly Glyph[]): number {
  const keys = glyphs.map(({ kind, key }, i) => (kind === "blank" ? `□${i}` : key));
  const lengths = Array.from({ length: keys.length >> 1 }, (_, i) => i + 1);
  const repeats = (length: number): boolean =>
    keys.slice(-length).every((key, i) => key === keys[keys.length - 2 * length + i]);
  return lengths.findLast(repeats) ?? keys.length;
}

/** Signs that are typed as two characters. */
const PAIRS: Readonly<Record<string, Sign | Mark | undefined>> = {
  "==": "=",
  "**": "^",
  "<=": "≤",
  ">=": "≥",
  "<>": "≠",
  "!=": "≠",
  "&&": ";",
};

class Tokenizer implements Tokens {
  readonly tokens: (Sign | Mark | Word)[] = [];
  readonly spans: Glyph[] = [];
  decimals?: Map<Word, number>;
  readonly template: (string | Place)[] = [];
  /** The shapes of the brackets that are open. */
  private readonly open: number[] = [];
  private at = 0;

  constructor(
    private readonly glyphs: readonly Glyph[],
    private readonly symbols: SymbolTable,
  ) {
    while (this.at < glyphs.length) {
      const glyph = glyphs[this.at];
      if (isPlace(glyph) || this.isPoint(this.at)) this.word();
      else if (glyph.kind === "space") this.keep(this.at);
      else if (glyph.kind === "exponent") this.exponent();
      else if (glyph.kind === "remainder") this.phrase("…");
      else if (glyph.kind === "property") this.phrase("∈");
      else if (glyph.kind === "box") this.box();
      else this.sign();
    }
  }

  private add(token: Sign | Mark | Word, span: Glyph): void {
    this.tokens.push(token);
    this.spans.push(span);
  }

  /** Copies the text up to and including `last` into solutions. */
  private keep(last: number): void {
    while (this.at <= last) this.template.push(this.glyphs[this.at++].text);
  }

  /** The index of the last glyph in this run of one kind. Spaces do not end a run. */
  private lastOfKind(): number {
    const { glyphs } = this;
    let last = this.at;
    while (glyphs[neighbour(glyphs, last, 1)]?.kind === glyphs[this.at].kind)
      last = neighbour(glyphs, last, 1);
    return last;
  }

  private isPoint(index: number): boolean {
    const { glyphs } = this;
    if (glyphs[index].key !== "." || glyphs[index].kind !== "other") return false;
    const next = glyphs[neighbour(glyphs, index, 1)];
    return next !== undefined && isPlace(next);
  }

  /** Spaces and one decimal point may stand inside a word. */
  private word(): void {
    const { glyphs, template } = this;
    const places: Glyph[] = [];
    let point = -1;
    let end = this.at;
    for (; end < glyphs.length; end++)
      if (isPlace(glyphs[end])) places.push(glyphs[end]);
      else if (point < 0 && this.isPoint(end)) point = places.length;
      else if (glyphs[end].kind !== "space") break;
    if (glyphs[end]?.key === "." && glyphs[end].kind === "other")
      throw unreadable("character", glyphs[end]);
    const decimals = point < 0 ? 0 : places.length - point;
    const word = this.symbols.word(places, decimals);
    for (let place = 0; place < word.length; this.at++) {
      const glyph = glyphs[this.at];
      template.push(isPlace(glyph) ? word[place++] : glyph.kind === "space" ? glyph.text : ".");
    }
    if (glyphs[end]?.kind === "repeat") return this.repeating(word, places.slice(point), end);
    if (decimals > 0) (this.decimals ??= new Map()).set(word, decimals);
    this.add(word, places[0]);
  }

  /** 0.1ABAB… is (01ABAB − 01AB) ÷ 99000. */
  private repeating(word: Word, decimals: readonly Glyph[], dots: number): void {
    const period = periodOf(decimals);
    const nines = decimals.map((_, i) => fixed(i < period ? this.symbols.settings.base - 1 : 0));
    const head = word.length > period ? word.slice(0, -period) : [fixed(0)];
    for (const token of ["(", "(", word, "-", head, ")", "/", nines, ")"] as const)
      this.add(token, decimals[0]);
    this.keep(dots - 1);
    this.keep(this.lastOfKind());
  }

  private box(): void {
    const glyph = this.glyphs[this.at++];
    const word = this.symbols.places([glyph]);
    this.add(word, glyph);
    this.template.push(word[0]);
  }

  private exponent(): void {
    const last = this.lastOfKind();
    const digits = this.glyphs.slice(this.at, last + 1).filter(({ kind }) => kind !== "space");
    this.add("^", digits[0]);
    this.add(this.symbols.places(digits), digits[0]);
    this.keep(last);
  }

  private phrase(mark: Mark): void {
    this.add(mark, this.glyphs[this.at]);
    this.keep(this.lastOfKind());
  }

  private sign(): void {
    const glyph = this.glyphs[this.at];
    const next = neighbour(this.glyphs, this.at, 1);
    const second = this.glyphs[next];
    const pair = second && !isPlace(second) ? PAIRS[glyph.symbol + second.symbol] : undefined;
    if (!pair && glyph.kind !== "sign" && glyph.kind !== "newline")
      throw unreadable("character", glyph);
    this.add(pair ?? this.roundBracket(glyph), glyph);
    this.keep(pair ? next : this.at);
  }

  /** The glyph's sign, where brackets of any shape are round, so long as they match. */
  private roundBracket(glyph: Glyph): Sign | Mark {
    const [opens, closes] = ["([{".indexOf(glyph.key), ")]}".indexOf(glyph.key)];
    if (opens >= 0) this.open.push(opens);
    if (closes >= 0 && this.open.pop() !== closes) throw unreadable("unopened", glyph);
    return opens >= 0 ? "(" : closes >= 0 ? ")" : (glyph.key as Sign | Mark);
  }
}

export const tokensOf = (glyphs: readonly Glyph[], symbols: SymbolTable): Tokens =>
  new Tokenizer(glyphs, symbols);
