import type { FunctionSpec } from "../formulas/table";
import { REFERENCE } from "../locales/cli";
import { alike, inEachLocale } from "../locales/text";
import { DIRECTIONS, type RuleTable, type RuleWord } from "../puzzles/rule-words";

type ListedWord = Pick<RuleWord, "word" | "name" | "description">;

export const ruleTableOf = ({ parameters }: FunctionSpec): RuleTable =>
  parameters.find(({ table }) => table)?.table as RuleTable;

/** A word that takes a value is shown with one: `only:1-9`. */
const withExample = ({ word, name, description, example }: RuleWord): ListedWord => {
  const typed = (text: string): string => (example ? `${text}:${example}` : text);
  return { word: typed(word), name: inEachLocale((locale) => typed(name[locale])), description };
};

/** All that a table accepts, as help and the reference list it. */
export function listRuleWords({ words, signs }: RuleTable): ListedWord[] {
  const signRows = signs ? [{ word: signs, name: alike(signs), description: REFERENCE.signs }] : [];
  return [...words.map(withExample), ...signRows, ...DIRECTIONS];
}
