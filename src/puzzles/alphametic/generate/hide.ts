// A finished calculation in columns, with some of its digits as blanks.
import { constraintsOf } from "../constraints";
import { BOX } from "../parse/characters";
import { templateOf } from "../write";
import type { Layout } from "../layout";
import type { Puzzle, Unknown } from "../puzzle";
import type { Assignment, Word } from "../word";

export type LayoutPuzzle = Puzzle & { readonly layout: Layout; readonly solution: Assignment };

/** The layout with each word replaced. It goes through them as the reader does. */
function mapWords(layout: Layout, replace: (word: Word) => Word): Layout {
  if (layout.kind === "sum") {
    const terms = layout.terms.map((term) => ({ ...term, word: replace(term.word) }));
    return { ...layout, terms, total: replace(layout.total) };
  }
  if (layout.kind === "product") {
    const [multiplicand, multiplier] = [layout.multiplicand, layout.multiplier].map(replace);
    const partials = layout.partials.map((row) => ({ ...row, word: replace(row.word) }));
    return { ...layout, multiplicand, multiplier, partials, total: replace(layout.total) };
  }
  const words = [layout.dividend, layout.divisor, layout.quotient];
  const [dividend, divisor, quotient] = words.map(replace);
  const steps = layout.steps.map(({ shift, part, product }, i) => ({
    shift,
    part: i === 0 ? dividend.slice(0, dividend.length - shift) : replace(part),
    product: replace(product),
  }));
  const remainder = layout.remainder && replace(layout.remainder);
  return { ...layout, dividend, divisor, quotient, steps, remainder };
}

/** The words from top to bottom, and from left to right. No two may be the same object. */
export function printedWords(layout: Layout): Word[] {
  const words: Word[] = [];
  mapWords(layout, (word) => words[words.push(word) - 1]);
  return layout.kind === "division" ? [...words.slice(0, 3).reverse(), ...words.slice(3)] : words;
}

/** `hidden` counts the digits from 0, as they are printed. */
export function withHidden(calculation: Layout, hidden: ReadonlySet<number>): LayoutPuzzle {
  const starts = new Map<Word, number>();
  printedWords(calculation).reduce((at, word) => (starts.set(word, at), at + word.length), 0);
  const unknowns: Unknown[] = [];
  const solution: number[] = [];
  const layout = mapWords(calculation, (word) =>
    word.map((place, i) => {
      if (!hidden.has((starts.get(word) as number) + i)) return place;
      unknowns.push({ symbol: BOX, blank: true, nonzero: i === 0 && word.length > 1 });
      return solution.push(~place) - 1;
    }),
  );
  return {
    sort: "digits",
    readings: [],
    base: 10,
    distinct: true,
    unknowns,
    constraints: constraintsOf(layout),
    template: templateOf(layout),
    layout,
    solution,
  };
}
