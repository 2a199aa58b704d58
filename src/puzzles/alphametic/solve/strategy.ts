// What every strategy is given, and what it gives back.
import type { Budget } from "../../../core/budget";
import type { Problem } from "../puzzle";
import type { Assignment } from "../word";

/** One problem, to be searched once or several times. */
export interface Task {
  readonly problem: Problem;
  /** Whether the solutions are wanted, or only their number. */
  readonly listing: boolean;
  readonly budget: Budget;
}

/** What one search is after. */
export interface Goal {
  /** The digits of the first unknowns. A count pins none. */
  readonly pinned: Assignment;
  /** The search may stop at this many solutions. */
  readonly cap: number;
  /** Hears now and then what share of the search is done, and how many solutions it has met. */
  readonly report?: (share: number, found: number) => void;
}

export interface Found {
  /** The number of solutions, or once that reaches the cap, any number from the cap up. */
  readonly count: number | bigint;
  /** For a list, those solutions, in any order. */
  readonly solutions: Assignment[];
}

/** What a backtracking search tells its solver. */
export interface Visitor {
  /** Takes the digits of a solution, which will be overwritten. Returns whether to go on. */
  visit(digits: readonly number[]): boolean;
  /** Hears what share of the search is done. */
  report(share: number): void;
}

/** A strategy at work on one task, with a workspace of its own. */
export interface Solver {
  /**
   * Null if the goal would take much longer than `steps` steps of the general search. It is then
   * asked again with more, unless another solver gets there first.
   */
  attempt(goal: Goal, steps: number): Found | null;
}

/** Searches a simpler problem by the best strategy for it. */
export type Delegate = (task: Task, goal: Goal) => Found;

/** Null if the strategy does not apply. */
export type Strategy = (task: Task, delegate: Delegate) => Solver | null;

export const nothing = (): Found => ({ count: 0, solutions: [] });
