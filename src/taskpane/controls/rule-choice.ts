// The rule words that a form holds, and the ways to change them.
import { printedSigns } from "../../core/signs";
import { PANE } from "../../locales/pane";
import {
  type ChosenRules,
  parseRules,
  type RuleTable,
  type RuleWord,
  writeRules,
} from "../../puzzles/rule-words";
import type { Tag } from "./fields";

export interface RuleProps {
  readonly table: RuleTable;
  readonly chosen: ChosenRules;
  readonly choose: (changes: Partial<ChosenRules>) => void;
}

/** Connects rule controls to a form's rule words. Unknown ones are dropped: no control could. */
export function ruleProps(
  table: RuleTable,
  rules: string | undefined,
  onChange: (rules: string) => void,
): RuleProps {
  const chosen = parseRules(rules ?? "", table, true);
  return {
    table,
    chosen,
    choose: (changes) => onChange(writeRules({ ...chosen, ...changes }, table)),
  };
}

/** Turns a word on, with its value or "", or without one turns it off. */
export function setWord({ chosen, choose }: RuleProps, word: string, value?: string): void {
  const others = Object.entries(chosen.words).filter(([other]) => other !== word);
  choose({ words: Object.fromEntries(value === undefined ? others : [...others, [word, value]]) });
}

/** The rule words that are chosen, by default only those whose checkbox is folded away. */
export const wordTags = (rules: RuleProps, wanted = ({ rare }: RuleWord): unknown => rare): Tag[] =>
  rules.table.words
    .filter((rule) => wanted(rule) && rule.word in rules.chosen.words)
    .map(({ word, label }) => {
      const value = rules.chosen.words[word];
      return {
        label: value ? PANE.valued(label, value) : label,
        clear: () => setWord(rules, word),
      };
    });

export const signTags = ({ table, chosen: { signs }, choose }: RuleProps): Tag[] =>
  signs && table.signs
    ? [{ label: PANE.valued(PANE.signs, printedSigns(signs)), clear: () => choose({ signs: "" }) }]
    : [];
