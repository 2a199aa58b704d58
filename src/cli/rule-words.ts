import { type FunctionSpec, type Parameter, PARAMETERS } from "../formulas/table";
import { REFERENCE } from "../locales/cli";
import { alike, inEachLocale } from "../locales/text";
import { STYLE_RULES } from "../puzzles/alphametic/generate/style";
import { ALPHAMETIC_RULES, CREATE_RULES } from "../puzzles/alphametic/rules";
import { DEAL_RULES } from "../puzzles/make10/rules";
import { DIRECTIONS, type RuleTable, type RuleWord } from "../puzzles/rule-words";

export type ListedWord = Pick<RuleWord, "word" | "name" | "description">;

const TABLES = new Map<Parameter, RuleTable>([
  [PARAMETERS.handRules, DEAL_RULES],
  [PARAMETERS.puzzleRules, ALPHAMETIC_RULES],
  [PARAMETERS.wordRules, CREATE_RULES],
  [PARAMETERS.dealRules, STYLE_RULES],
]);

export const ruleTableOf = ({ parameters }: FunctionSpec): RuleTable =>
  parameters.map((parameter) => TABLES.get(parameter)).find(Boolean) as RuleTable;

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
