import { useState } from "react";
import type { KindName } from "../../puzzles";
import { writeRules } from "../../puzzles/rule-words";
import { ruleProps, type RuleProps } from "../controls/rule-choice";
import { useEnvironment } from "../environment";
import { parametersOf } from "../forms";
import { puzzleField, VIEWS } from "../kinds";
import type { View } from "../kinds/view";
import type { Query } from "../query";
import type { Form } from "../settings";
import type { TabProps } from "../tab-props";

/** What the user has asked about a form: its solutions, or so many hints. */
interface Asked {
  readonly form: Form;
  readonly openings: number;
  readonly hints: number;
  /** Counts the times that the user has asked. */
  readonly number: number;
}

export interface TabState extends TabProps {
  readonly tab: KindName;
  readonly view: View;
  readonly rules: RuleProps;
  readonly options: Query["options"];
  /** The fields that make the puzzle what it is. */
  readonly puzzleForm: Form;
  /** Null while nothing is typed. */
  readonly query: Query | null;
  /** The form as a formula has it, with the rule words in the user's language. */
  readonly written: Form;
  readonly asked: Asked | null;
  solve(): void;
  hint(): void;
}

/**
 * The state of a puzzle's tab. Solutions follow the options, and go away with the puzzle. Hints go
 * away with any change, since so many of them might give the new puzzle away.
 */
export function useTabState(props: TabProps & { tab: KindName }): TabState {
  const { tab, form, change, openings } = props;
  const { locale } = useEnvironment();
  const [view, field] = [VIEWS[tab], puzzleField(tab)];
  const text = form[field] ?? "";
  const rules = ruleProps(view.rules, form.rules, (rules) => change({ rules }));
  const typed = parametersOf(view.name)
    .filter(({ name }) => name !== field && name !== "limit")
    .map(({ name }) => [name, form[name] ?? ""]);
  const fields: Form = Object.fromEntries(typed);
  const options = { ...fields, rules: rules.chosen };

  const [latest, ask] = useState<Asked | null>(null);
  const stands =
    latest?.openings === openings &&
    !form.play &&
    (latest.hints > 0 ? latest.form === form : latest.form[field] === text);
  if (latest && !stands) ask(null);
  const asked = stands ? latest : null;
  const asking = (hints: number) => (): void =>
    ask({ form, openings, hints, number: (asked?.number ?? 0) + 1 });
  return {
    ...props,
    view,
    rules,
    options,
    puzzleForm: { [field]: text, ...fields, rules: writeRules(rules.chosen, view.rules) },
    query: text.trim() === "" ? null : { kind: tab, text, options },
    written: { ...form, rules: writeRules(rules.chosen, view.rules, locale) },
    asked,
    solve: asking(0),
    hint: asking((asked?.hints ?? 0) + 1),
  };
}
