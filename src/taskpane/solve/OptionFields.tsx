import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PANE, SOLVE } from "../../locales/pane";
import { type Direction, DIRECTIONS } from "../../puzzles/rule-words";
import { ArgumentField, ChoiceField, argumentTags } from "../controls/fields";
import { Fields } from "../controls/layout";
import { RuleFold } from "../controls/rules";
import { useCommonStyles } from "../controls/styles";
import { useEnvironment } from "../environment";
import { parametersOf } from "../forms";
import type { TabState } from "./tab-state";

/** The rule words, and the arguments that are not beside the input. */
export function OptionFields({ state }: { state: TabState }): ReactElement {
  const { t, sheet } = useEnvironment();
  const common = useCommonStyles();
  const { view, rules, form, change } = state;
  const rare = parametersOf(view.name).filter(({ name }) => name === "base" || name === "limit");
  const { direction } = rules.chosen;
  const tags = [
    ...argumentTags(rare, state),
    ...DIRECTIONS.filter(({ word }) => sheet && word === direction).map(({ label }) => ({
      label,
      clear: () => rules.choose({ direction: undefined }),
    })),
  ];
  return (
    <div className={common.tight}>
      <RuleFold {...rules} tags={tags}>
        <Fields>
          {rare.map((parameter) => (
            <ArgumentField key={parameter.name} parameter={parameter} form={form} change={change} />
          ))}
          {sheet && (
            <ChoiceField
              label={SOLVE.direction}
              options={[
                ["", SOLVE.anyDirection],
                ...DIRECTIONS.map(({ word, label }) => [word, label] as const),
              ]}
              value={direction ?? ""}
              onChange={(value) => rules.choose({ direction: (value || undefined) as Direction })}
            />
          )}
        </Fields>
        <div>
          <Button size="small" onClick={() => change({ rules: "", base: "", limit: "" })}>
            {t(PANE.reset)}
          </Button>
        </div>
      </RuleFold>
    </div>
  );
}
