// Whole numbers in doubles.

/** The whole numbers from one to another, with both. */
export const wholeNumbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** Whole numbers below this are exact, and so are their sums and the floors of their quotients. */
export const SAFE = 2 ** 52;

export const isSafe = (value: number): boolean =>
  Math.floor(value) === value && Math.abs(value) < SAFE;

/** Stands for a value that is too small for a double, but not 0. */
export const TINY = 1e-300;

/** Unlike `**`, it is certain to give a safe whole number only where that is the exact power. */
export function raise(base: number, exponent: number): number {
  if (!isSafe(exponent) || exponent < 0 || exponent > 64) {
    const rounded = base ** exponent;
    return rounded === 0 && base !== 0 ? TINY : rounded;
  }
  let result = 1;
  for (let i = 0; i < exponent; i++) result *= base;
  return result;
}

export function gcd(a: number, b: number): number {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return Math.abs(a);
}

/** The same as `value % divisor === 0`, and several times faster past 32 bits. */
export const divides = (divisor: number, value: number): boolean =>
  Math.floor(value / divisor) * divisor === value;
