import type { KindName } from "../puzzles";
import type { ChosenRules } from "../puzzles/rule-words";

/** A puzzle as it was typed, with its options. */
export interface Query {
  readonly kind: KindName;
  readonly text: string;
  readonly options: { readonly rules: ChosenRules };
}

/** Asks for a new puzzle to play, like the one in the query but not the same. The job `<kind>Deal` gives its fields. */
export interface Deal extends Query {
  readonly level: number;
  readonly seed: number;
  /** One of the kind's sorts, if it has several. */
  readonly sort?: string;
}

/** With a schoolbook's signs for Excel's, in the kinds that have both. */
export const withPretty = (rules: ChosenRules): ChosenRules => ({
  ...rules,
  words: { ...rules.words, pretty: "" },
});

export const pretty = ({ options, ...query }: Query): Query => ({
  ...query,
  options: { ...options, rules: withPretty(options.rules) },
});
