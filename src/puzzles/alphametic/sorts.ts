// Solves a puzzle of any sort, each with its own search.
import type { Budget } from "../../core/budget";
import type { Fraction } from "../../core/fraction";
import { solveNumbers } from "./numbers/solve";
import { solveOperators } from "./operators/solve";
import type { AnyPuzzle, NumberPuzzle, Values } from "./puzzle";
import { count, solve } from "./solve/solve";

const solved = new WeakMap<NumberPuzzle, Fraction[][] | null>();

/** As `solveNumbers`, but once for a puzzle: choosing its reading has already found them all. */
export function numbersOf(puzzle: NumberPuzzle, budget: Budget): Fraction[][] | null {
  if (!solved.has(puzzle)) solved.set(puzzle, solveNumbers(puzzle, budget));
  return solved.get(puzzle) ?? null;
}

/** The first `wanted` solutions. */
export function solveAny(puzzle: AnyPuzzle, wanted: number, budget: Budget): Values[] {
  if (puzzle.sort === "digits") return solve(puzzle, wanted, budget);
  if (puzzle.sort === "operators") return solveOperators(puzzle, wanted, budget);
  return numbersOf(puzzle, budget)?.slice(0, wanted) ?? [];
}

/** The number of solutions, or once that reaches `cap`, any number from `cap` up. */
export const countAny = (puzzle: AnyPuzzle, budget: Budget, cap: number = Infinity): bigint =>
  puzzle.sort === "digits"
    ? count(puzzle, budget, cap)
    : BigInt(solveAny(puzzle, cap, budget).length);
