// A formula's operator is that of its last step. Each is one bit, so that a number is a set of them.

export type Operator = number;
export type Operators = number;

export const NUMBER = 1;
export const PLUS = 2;
export const MINUS = 4;
export const TIMES = 8;
export const OVER = 16;
export const POWER = 32;
export const NEGATE = 64;
export const FACT = 128;
export const SQRT = 256;
/** FACT or SQRT of another one, which is as deep as they nest. */
export const OUTER_FACT = 512;
export const OUTER_SQRT = 1024;

export const ANY = 2047;
export const SUMS = PLUS | MINUS;
export const PRODUCTS = TIMES | OVER;
export const INVERSES = MINUS | OVER;
export const FACTS = FACT | OUTER_FACT;
export const SQRTS = SQRT | OUTER_SQRT;
export const CALLS = FACTS | SQRTS;

/** SUMS or PRODUCTS, for one of the four operators. */
export const familyOf = (operator: Operator): Operators => (operator & SUMS ? SUMS : PRODUCTS);

/** Plus for minus, times for over, and the other way round. */
export const oppositeOf = (operator: Operator): Operator =>
  operator & INVERSES ? operator >> 1 : operator << 1;

/** From 0 up, for arrays with a place for each operator. */
export const indexOf = (operator: Operator): number => 31 - Math.clz32(operator);

/** By `indexOf` a binary operator. */
export const SYMBOLS = ["", "+", "-", "*", "/", "^"];

const COMPOUND = SUMS | PRODUCTS | POWER;

/**
 * By `indexOf` an operator: the operands that it puts in brackets. A lone operand counts as the
 * left. Excel and a book then read every formula alike, `-(2^2)` and `(2^3)^2` too.
 */
export const BRACKETED_LEFT: readonly Operators[] = [
  0,
  0,
  0,
  SUMS,
  SUMS,
  ...Array<Operators>(6).fill(COMPOUND | NEGATE),
];
export const BRACKETED_RIGHT: readonly Operators[] = [
  0,
  0,
  SUMS,
  SUMS,
  SUMS | PRODUCTS,
  COMPOUND,
  0,
  0,
  0,
  0,
  0,
];
