// What a puzzle says, as it is taught. A long multiplication or division is a chain of small
// calculations, each row made from those above it, which is not how the solver has it.
import { chainOf } from "../../../core/expression";
import {
  constraintsOf,
  digitIn,
  leaf,
  NOUGHT,
  placesIn,
  plus,
  relate,
  times,
  zerosWithoutRows,
} from "../constraints";
import type { DivisionLayout, Layout, ProductLayout } from "../layout";
import type { Constraint, Formula, Property, Puzzle, Relation } from "../puzzle";
import { fixed, type Word } from "../word";
import { multipliedOut } from "./formulas";

/** What the way that a 筆算 is written says of single digits. */
export type Custom = "noRow" | "padding" | "broughtDown" | "nothingLeft";

export interface Statement extends Constraint {
  /** The line of the working that it comes from. */
  readonly line?: Custom | "partial" | "exact" | "partials" | "subtraction" | "leftOver";
  /** A condition on the left side, which the right side only repeats. */
  readonly property?: Property;
  /** For each row of a sum, how many zeros at its end are not on the page. */
  readonly shifts?: readonly number[];
  /** It is divisor × quotient + remainder = dividend. */
  readonly divides?: boolean;
  /** The page has it in another form. */
  readonly rewritten?: boolean;
}

/** Where a word stands in a 筆算: its row from the top, and its last column from the right. */
export interface Spot {
  readonly row: number;
  readonly column: number;
  /** What it is called, unless it goes by the names of its blanks. */
  readonly label?: "row" | "answer" | "dividend";
  /** The row's number, if the word is only the head of that. */
  readonly headOf?: Word;
}

export interface Page {
  readonly statements: Statement[];
  readonly spots: Map<Word, Spot>;
  /** The numbers from which all the working follows. None if no working is shown. */
  readonly sources: readonly Word[];
}

/** The numbers that go by a label rather than by the names of their blanks. */
export const rowsIn = ({ spots }: Page): Word[] =>
  [...spots].filter(([, { label, headOf }]) => label && !headOf).map(([word]) => word);

const zeros = (count: number): Word => new Array<number>(Math.max(count, 0)).fill(fixed(0));
const isZero = (word: Word): boolean => word.every((place) => place === fixed(0));

const stated = (
  line: Statement["line"],
  left: Formula,
  relation: Relation,
  right: Word,
): Statement => ({
  left,
  relation,
  right: leaf(right),
  line,
});

const same = (line: Custom, one: Word, other: Word): Statement =>
  stated(line, leaf(one), "=", other);

const rowless = (word: Word, rows: readonly { shift: number }[]): Statement[] =>
  zerosWithoutRows(word, rows).map((zero) => ({ ...zero, line: "noRow" }));

/** `number` times the digit of `digits` in column `shift`, which makes a row. */
function partial(
  number: Word,
  digits: Word,
  shift: number,
  row: Word,
  spots: Page["spots"],
): Statement {
  const digit = digitIn(digits, shift);
  if (digit.kind === "leaf")
    spots.set(digit.leaf, { row: spots.get(digits)?.row ?? 0, column: shift });
  return stated("partial", times(leaf(number), digit), "=", row);
}

function ofProduct(
  { multiplicand, multiplier, partials, total }: ProductLayout,
  spots: Page["spots"],
): Statement[] {
  const statements = rowless(multiplier, partials);
  const addends = partials.map(({ word, shift, padding }, index) => {
    const shifted = [...word, ...zeros(shift)];
    spots.set(word, { row: 2 + index, column: shift, label: "row" });
    spots.set(shifted, { row: 2 + index, column: 0 });
    statements.push(partial(multiplicand, multiplier, shift, word, spots));
    if (padding.length > 0) statements.push(same("padding", padding, zeros(padding.length)));
    return leaf(shifted);
  });
  spots.set(total, { row: 2 + partials.length, column: 0, label: "answer" });
  return [
    ...statements,
    {
      ...relate(plus(...addends), "=", leaf(total)),
      line: "partials",
      shifts: partials.map(({ shift }) => shift),
    },
    relate(times(leaf(multiplicand), leaf(multiplier)), "=", leaf(total)),
  ];
}

function ofDivision(layout: DivisionLayout, spots: Page["spots"]): Statement[] {
  const { dividend, divisor, quotient, steps, remainder } = layout;
  const head = (number: Word, places: number): Word => {
    if (places >= number.length) return number;
    if (places <= 0) return zeros(1);
    const word = number.slice(0, places);
    const { row, column, label } = spots.get(number) as Spot;
    spots.set(word, { row, column: column + number.length - places, label, headOf: number });
    return word;
  };
  spots.set(dividend, { row: 1, column: 0, label: "dividend" });
  if (remainder) spots.set(remainder, { row: 1 + 2 * steps.length, column: 0 });
  steps.forEach(({ shift, part, product }, index) => {
    if (index > 0) spots.set(part, { row: 1 + 2 * index, column: shift, label: "row" });
    spots.set(product, { row: 2 + 2 * index, column: shift, label: "row" });
  });
  const working = steps.flatMap(({ shift, part, product }, index) => {
    const next = steps[index + 1] ?? { shift: 0, part: remainder ?? [] };
    const down = dividend.slice(dividend.length - shift, dividend.length - next.shift);
    const top = index > 0 ? part : head(dividend, dividend.length - shift);
    const left = head(next.part.length > 0 ? next.part : zeros(1), next.part.length - down.length);
    const leftOver = index + 1 < steps.length ? head(next.part, next.part.length - 1) : next.part;
    const row = partial(divisor, quotient, shift, product, spots);
    // Where nothing is left, the row above is the product too.
    const statements: Statement[] =
      isZero(left) && top.length === product.length
        ? [row, same("nothingLeft", top, product), stated("exact", row.left, "=", top)]
        : [row, stated("subtraction", chainOf("sum", leaf(top), true, leaf(product)), "=", left)];
    if (down.length > 0)
      statements.push(
        same("broughtDown", [...zeros(down.length), ...next.part].slice(-down.length), down),
      );
    if (!isZero(leftOver)) statements.push(stated("leftOver", leaf(leftOver), "<", divisor));
    return statements;
  });
  const exact = times(leaf(divisor), leaf(quotient));
  const check = relate(remainder ? plus(exact, leaf(remainder)) : exact, "=", leaf(dividend));
  return [...rowless(quotient, steps), ...working, { ...check, divides: remainder !== null }];
}

/** The spots of the numbers of a layout's main equation. */
function spotsOf(layout: Layout): Page["spots"] {
  const stacked = (...words: Word[]): Page["spots"] =>
    new Map(words.map((word, row) => [word, { row, column: 0 }]));
  if (layout.kind === "sum") return stacked(...layout.terms.map(({ word }) => word), layout.total);
  if (layout.kind === "product")
    return stacked(layout.multiplicand, layout.multiplier, layout.total);
  const { quotient, dividend, divisor } = layout;
  return stacked(quotient, dividend).set(divisor, { row: 1, column: dividend.length + 1 });
}

/** Decimals, ratios and roots reach the solver as equations in whole numbers. */
const isRestated = ({ template }: Puzzle): boolean =>
  template.some((piece) => typeof piece === "string" && /[.．:：√]/.test(piece));

/** With a lone word on the right, where it can be read off. */
const answerLast = ({ left, relation, right }: Constraint): Constraint =>
  relation === "=" && left.kind === "leaf" && right.kind !== "leaf"
    ? relate(right, relation, left)
    : relate(left, relation, right);

function ofEquations(constraints: readonly Constraint[], puzzle: Puzzle): Statement[] {
  return constraints.flatMap((constraint, index): Statement[] => {
    // A division with a remainder arrives as its check, and then remainder < divisor.
    if (index > 0 && isRemainderOf(constraint, constraints[index - 1]))
      return isZero(placesIn(constraint.left)) ? [] : [{ ...constraint, line: "leftOver" }];
    const divides =
      index + 1 < constraints.length && isRemainderOf(constraints[index + 1], constraint);
    const rewritten = divides || isRestated(puzzle);
    const { left, relation, right } = answerLast(divides ? withoutNought(constraint) : constraint);
    const typed = { left, relation, right, divides, rewritten };
    const product = multipliedOut(constraint);
    return product ? [typed, { ...answerLast(product), rewritten: true }] : [typed];
  });
}

const isRemainderOf = ({ left, relation }: Constraint, check: Constraint): boolean =>
  relation === "<" && check.left.kind === "sum" && check.left.parts[1]?.expression === left;

const withoutNought = (check: Constraint): Constraint =>
  check.left.kind === "sum" && check.left.parts[1].expression === NOUGHT
    ? { ...check, left: check.left.parts[0].expression }
    : check;

export function pageOf(puzzle: Puzzle): Page {
  const { layout, constraints } = puzzle;
  const spots = layout ? spotsOf(layout) : new Map<Word, Spot>();
  const [working, sources] =
    layout?.kind === "product" && layout.partials.length > 0
      ? [ofProduct(layout, spots), [layout.multiplicand, layout.multiplier]]
      : layout?.kind === "division" && layout.steps.length > 0
        ? [ofDivision(layout, spots), [layout.divisor, layout.quotient, layout.remainder ?? []]]
        : [[], []];
  const others =
    layout && working.length > 0 ? constraints.slice(constraintsOf(layout).length) : constraints;
  const conditions = (puzzle.conditions ?? []).map(({ subject, property }) => ({
    ...relate(subject, "=", subject),
    property,
  }));
  return {
    statements: [...working, ...ofEquations(others, puzzle), ...conditions],
    spots,
    sources,
  };
}
