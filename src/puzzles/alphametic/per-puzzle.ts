import type { AnyPuzzle } from "./puzzle";

/** Works something out once for each puzzle, which a whole class may answer. */
export function perPuzzle<T, Of extends AnyPuzzle = AnyPuzzle, More extends unknown[] = []>(
  make: (puzzle: Of, ...more: More) => T,
): typeof make {
  const made = new WeakMap<Of, T>();
  return (puzzle, ...more) => {
    if (!made.has(puzzle)) made.set(puzzle, make(puzzle, ...more));
    return made.get(puzzle) as T;
  };
}
