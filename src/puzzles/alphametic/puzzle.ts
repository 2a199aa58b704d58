import type { Expression } from "../../core/expression";
import type { Fraction } from "../../core/fraction";
import type { Sign } from "../../core/parse";

/** How a puzzle is read: its base and its rule words. */
export interface Settings {
  readonly base: number;
  /** A word may start with 0. */
  readonly zeros?: boolean;
  /** A word of one place is not 0. */
  readonly nonzero?: boolean;
  /** Letters may share a digit. */
  readonly repeats?: boolean;
  /** `a` is not `A`. */
  readonly case?: boolean;
  /** Each letter and blank is one of these digits. */
  readonly only?: readonly number[];
  /** Each letter and blank takes one of these cards. A digit may be on several. */
  readonly cards?: readonly number[];
  /** Each of these four forces a reading. */
  readonly digits?: boolean;
  readonly blanks?: boolean;
  readonly operators?: boolean;
  readonly numbers?: boolean;
  /** A box for an operator may stay empty. */
  readonly join?: boolean;
  /** The operators that a box may hold, if not all four. */
  readonly signs?: string;
}

/** Whether a word of this length may not start with 0. */
export const startsNonzero = (length: number, { zeros, nonzero }: Settings): boolean =>
  length > 1 ? !zeros : (nonzero ?? false);

/** For each digit, how many unknowns may take it. Undefined if the rules set no limit. */
export function supplyOf({ base, only, cards }: Settings): number[] | undefined {
  if (!only && !cards) return undefined;
  return Array.from({ length: base }, (_, digit) =>
    only && !only.includes(digit)
      ? 0
      : (cards?.filter((card) => card === digit).length ?? Infinity),
  );
}

/** A letter, or one blank. */
export interface Unknown {
  /** As first typed, in its plain width. */
  readonly symbol: string;
  /** A blank may equal any other digit of the puzzle. */
  readonly blank: boolean;
  /** It may not be 0, for example because it starts a word. */
  readonly nonzero: boolean;
}

/** The index of an unknown, or a typed digit as `fixed(digit)`, which is negative. */
export type Place = number;

export const fixed = (digit: number): Place => ~digit;
export const isFixed = (place: Place): boolean => place < 0;

/** A number as written, most significant place first. */
export type Word = readonly Place[];

/** The digit of each unknown. */
export type Assignment = readonly number[];

export const digitAt = (place: Place, digits: Assignment): number =>
  place < 0 ? ~place : digits[place];

/** The value of the word's last `places`, which is exact only below 2^53. */
export function numberOf(
  word: Word,
  digits: Assignment,
  base: number,
  places: number = word.length,
): number {
  let value = 0;
  for (let i = places < word.length ? word.length - places : 0; i < word.length; i++)
    value = value * base + digitAt(word[i], digits);
  return value;
}

/** Ten places of any base are a safe number. */
const SAFE_PLACES = 10;

export function valueOf(word: Word, digits: Assignment, base: number): bigint {
  if (word.length <= SAFE_PLACES) return BigInt(numberOf(word, digits, base));
  const half = word.length >> 1;
  const head = valueOf(word.slice(0, -half), digits, base);
  return head * BigInt(base) ** BigInt(half) + valueOf(word.slice(-half), digits, base);
}

export const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export type Formula = Expression<Word>;
export type Relation = "=" | "≠" | "<" | "≤" | ">" | "≥";

export const RELATIONS = "=≠<≤>≥";

export const isRelation = (token: unknown): token is Relation =>
  typeof token === "string" && token !== "" && RELATIONS.includes(token);

export interface Constraint<Side = Formula> {
  readonly left: Side;
  readonly relation: Relation;
  readonly right: Side;
}

/** What a whole number must be. An odd number is a multiple of 2 with remainder 1. */
export type Property =
  | { readonly kind: "prime" | "square" }
  | { readonly kind: "multiple"; readonly of: number; readonly remainder: number };

export interface Condition<Side = Formula> {
  readonly subject: Side;
  readonly property: Property;
}

/** Where a number of a layout has its decimal point. Its word is the number scaled to be whole. */
export interface Point {
  /** The places of the word that come after the point. */
  readonly decimals: number;
  /** How many of those are zeros that were not typed. */
  readonly padding: number;
}

/** Rows added or taken away. The first is never taken away. */
export interface SumLayout {
  readonly kind: "sum";
  readonly terms: readonly { readonly word: Word; readonly minus: boolean }[];
  readonly total: Word;
}

/** The multiplicand times the multiplier's digit in column `shift`. The units are column 0. */
export interface PartialProduct {
  readonly word: Word;
  readonly shift: number;
  /** The zeros written after `word`, if the row was filled out to the right. */
  readonly padding: Word;
}

export interface ProductLayout {
  readonly kind: "product";
  readonly multiplicand: Word;
  readonly multiplier: Word;
  /** From top to bottom. If there are any, a digit of the multiplier that has none is 0. */
  readonly partials: readonly PartialProduct[];
  readonly total: Word;
}

/** The working for the quotient's digit in column `shift`. Both its rows end in that column. */
export interface DivisionStep {
  readonly shift: number;
  /** What is left, with the digits brought down. In the first step, the head of the dividend. */
  readonly part: Word;
  /** The divisor times the quotient's digit. */
  readonly product: Word;
}

export interface DivisionLayout {
  readonly kind: "division";
  readonly dividend: Word;
  readonly divisor: Word;
  readonly quotient: Word;
  /** From top to bottom. If there are any, a digit of the quotient that has none is 0. */
  readonly steps: readonly DivisionStep[];
  /** Null if none is written: the division is then exact. */
  readonly remainder: Word | null;
}

/** A calculation in columns (筆算). */
export type Layout = (SumLayout | ProductLayout | DivisionLayout) & {
  /** With decimals, one for each number of the main equation, from left to right. */
  readonly points?: readonly Point[];
};

/** All that the search needs of a puzzle. */
export interface Problem {
  readonly base: number;
  /** Different letters are different digits. */
  readonly distinct: boolean;
  /** In order of first use, which in a long division starts at the dividend. */
  readonly unknowns: readonly Unknown[];
  /** With `distinct` and each unknown's `nonzero`, all that a solution must obey. */
  readonly constraints: readonly Constraint[];
  readonly conditions?: readonly Condition[];
  /** For each digit, how many unknowns may take it: 0, a number of cards, or Infinity. */
  readonly supply?: readonly number[];
}

export type ReadingName =
  | "label"
  | "punctuation"
  | "lines"
  | "words"
  | "units"
  | "lookalikes"
  | "remainder"
  | "times"
  | "blanks"
  | "sum"
  | "difference"
  | "product"
  | "shifted"
  | "filled"
  | "inline"
  | "operators"
  | "numbers"
  | "separate";

export type Template = readonly (string | Place)[];

interface Printed {
  readonly unknowns: readonly Unknown[];
  /** How a solution is written: the typed signs and spaces, and the places between them. */
  readonly template: Template;
  /** What it took to read the text, beyond the first reading. */
  readonly readings: readonly ReadingName[];
}

/** Each unknown is a digit (覆面算, 虫食い算). */
export interface Puzzle extends Problem, Printed {
  readonly sort: "digits";
  /** The puzzle in columns, if it was typed so or is one plain operation on words. */
  readonly layout: Layout | null;
  /** Instead of `layout`, several that each go on from the result of the one above. */
  readonly stack?: readonly Layout[];
}

/** A typed number as it is printed, such as `1.5`, `3/4` or `2と1/3`. */
export interface Numeral {
  readonly value: Fraction;
  readonly text: string;
}

/** A formula over numerals and the indexes of unknowns. */
export type Term = Expression<Numeral | number>;
export type Equation = Constraint<Term>;

/** dividend ÷ divisor = quotient … remainder. */
export interface Division<Side = Term> {
  readonly dividend: Side;
  readonly divisor: Side;
  readonly quotient: Side;
  readonly remainder: Side;
}

/** Each unknown is a number of any size (逆算). */
export interface NumberPuzzle extends Printed {
  readonly sort: "numbers";
  readonly equations: readonly Equation[];
  readonly divisions: readonly Division[];
  readonly conditions: readonly Condition<Term>[];
  /** How a value that is not whole is written. */
  readonly style: "decimal" | "fraction" | "mixed";
}

/** An empty box joins its neighbours into one number. */
export type Operator = "+" | "-" | "*" | "/" | "";

/** Each unknown is an operator (小町算). */
export interface OperatorPuzzle extends Printed {
  readonly sort: "operators";
  /** Each equation as typed, from left to right. A number is the index of a box. */
  readonly equations: readonly (readonly (Sign | Relation | Numeral | number)[])[];
  /** What a box may hold. */
  readonly operators: readonly Operator[];
}

export type AnyPuzzle = Puzzle | NumberPuzzle | OperatorPuzzle;

/** What each unknown stands for. */
export type Solution = Assignment | readonly Fraction[] | readonly Operator[];
