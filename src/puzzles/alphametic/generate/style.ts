// The rule words of ALPHAMETIC.PUZZLES.
import { DEAL_RULE_TEXTS as TEXTS, DEALING } from "../../../locales/teaching";
import { InputError } from "../../input-error";
import { type ChosenRules, type RuleTable, type RuleWord, switchesOf } from "../../rule-words";

const SIGNS = ["+", "-", "*", "/"] as const;
export type Operation = (typeof SIGNS)[number];

export const SIZES = ["small", "medium", "large"] as const;
export type Size = (typeof SIZES)[number];

type Word = keyof typeof TEXTS;

export const STYLE_RULES: RuleTable<Word> = {
  signs: SIGNS.join(""),
  words: [
    { word: "operators", ...TEXTS.operators },
    { word: "numbers", ...TEXTS.numbers },
    { word: "small", ...TEXTS.small },
    { word: "medium", ...TEXTS.medium },
    { word: "large", ...TEXTS.large },
    { word: "nocarry", ...TEXTS.nocarry },
    { word: "decimals", ...TEXTS.decimals },
    { word: "fractions", ...TEXTS.fractions },
    { word: "fewest", ...TEXTS.fewest, rare: true },
    { word: "clue", ...TEXTS.clue, example: "7", rare: true },
  ],
};

/** What the puzzles of a deal are like. */
export interface DealStyle {
  readonly sort: "digits" | "operators" | "numbers";
  readonly operations: readonly Operation[];
  /** Empty if the level is to choose. */
  readonly sizes: readonly Size[];
  readonly nocarry: boolean;
  readonly decimals: boolean;
  readonly fractions: boolean;
  readonly fewest: boolean;
  /** The only digit that is shown. */
  readonly clue?: number;
}

/** The words that each sort has a use for, besides its own and the sizes. */
const USED: Record<DealStyle["sort"], readonly Word[]> = {
  digits: ["nocarry", "decimals", "fewest", "clue"],
  numbers: ["decimals", "fractions"],
  operators: [],
};

export const wordsFor = (sort: DealStyle["sort"]): RuleWord[] =>
  STYLE_RULES.words.filter(({ word }) => USED[sort].includes(word));

/** Throws an InputError. */
export function styleOf(chosen: ChosenRules<Word>): DealStyle {
  const given = switchesOf(chosen, STYLE_RULES);
  const { nocarry = false, decimals = false, fractions = false, fewest = false } = given;
  const sort = given.numbers ? "numbers" : given.operators ? "operators" : "digits";
  const known: string[] = [sort, ...SIZES, ...USED[sort]];
  const unused = (Object.keys(given) as Word[]).find((word) => !known.includes(word));
  if (unused)
    throw new InputError(
      sort === "digits"
        ? DEALING.needs(TEXTS[unused].name, TEXTS.numbers.name)
        : DEALING.clash(TEXTS[unused].name, TEXTS[sort].name),
    );
  const { clue } = chosen.words;
  if (clue !== undefined && !/^\d$/.test(clue)) throw new InputError(DEALING.clue);
  return {
    sort,
    operations: SIGNS.filter((sign) => !chosen.signs || chosen.signs.includes(sign)),
    sizes: SIZES.filter((size) => given[size]),
    nocarry,
    decimals,
    fractions,
    fewest,
    clue: clue === undefined ? undefined : Number(clue),
  };
}
