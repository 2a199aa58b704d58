import { Chains } from "../chains";
import type { Cores } from "../core";
import type { Grammar } from "../grammar";
import { Sieve } from "../sieve/sieve";
import type { SearchContext } from "../values/context";
import { Goals } from "../values/goals";
import { Leaves } from "../values/leaves";
import { Pattern } from "../values/pattern";
import { Subproblem } from "../values/subproblem";
import { Tabulator } from "../values/tabulator";
import { type Aim, Builder } from "./builder";
import { InverseOperations } from "./inverse";
import { Leftovers } from "./leftovers";

/** The parts of a search under one grammar, and the subproblems that they share. */
export class Search {
  readonly leaves: Leaves;
  readonly tabulator: Tabulator;
  readonly goals: Goals;
  readonly inverse: InverseOperations;
  readonly leftovers: Leftovers;
  readonly builder: Builder;
  readonly sieve: Sieve;
  private readonly empty: Subproblem;

  constructor(
    readonly grammar: Grammar,
    aim: Aim,
    readonly cores: Cores,
    context: SearchContext,
  ) {
    const { ordered, sameness } = grammar.rules;
    const leaves = (this.leaves = new Leaves(grammar, context));
    const tabulator = (this.tabulator = new Tabulator(
      grammar,
      leaves,
      context,
      (hand, disposal) => !!this.leftovers.idle(hand, disposal),
    ));
    const goals = (this.goals = new Goals(grammar, tabulator, context));
    const inverse = (this.inverse = new InverseOperations(grammar, tabulator, goals, context));
    const chains = new Chains(sameness === "core", context.arithmetic);
    this.leftovers = new Leftovers(grammar, leaves, tabulator, goals, inverse, context);
    this.builder = new Builder(
      grammar,
      aim,
      leaves,
      goals,
      inverse,
      this.leftovers,
      chains,
      cores,
      context,
    );
    this.sieve = new Sieve(grammar, chains, context);
    this.empty = new Subproblem(context.memory, ordered ? Pattern.ORDERED : Pattern.SORTED);
  }

  /** `numbers` are sorted, unless the rules say `ordered`. */
  subproblem(numbers: readonly number[]): Subproblem {
    let subproblem = this.empty;
    for (const number of numbers) subproblem = subproblem.with(number);
    return subproblem;
  }
}
