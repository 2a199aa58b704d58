// Numbers whose places are digits or unknowns, and their values.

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
