/** A number of formulas. It is a BigInt only where a number would not be exact. */
export type Weight = number | bigint;

const isSafe = (result: number): boolean => result <= Number.MAX_SAFE_INTEGER;

export const addWeights = (a: Weight, b: Weight): Weight =>
  typeof a === "number" && typeof b === "number" && isSafe(a + b) ? a + b : BigInt(a) + BigInt(b);

export const multiplyWeights = (a: Weight, b: Weight): Weight =>
  typeof a === "number" && typeof b === "number" && isSafe(a * b) ? a * b : BigInt(a) * BigInt(b);
