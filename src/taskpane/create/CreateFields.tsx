import { Checkbox } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PARAMETERS } from "../../formulas/table";
import { CREATE } from "../../locales/pane";
import { DEAL_RULE_TEXTS } from "../../locales/teaching";
import { alike, type Text } from "../../locales/text";
import { type Size, SIZES, STYLE_RULES, wordsFor } from "../../puzzles/alphametic/generate/style";
import { MAKE10_RULES } from "../../puzzles/make10/rules";
import type { RuleTable } from "../../puzzles/rule-words";
import { ArgumentField, ChoiceField, Fold, type Option } from "../controls/fields";
import { Fields } from "../controls/layout";
import { type RuleProps, ruleProps } from "../controls/rule-choice";
import { RuleFold, Signs } from "../controls/rules";
import { useCommonStyles } from "../controls/styles";
import { useEnvironment } from "../environment";
import type { FormProps } from "../tab-props";
import { OFFERED } from "./form";
import { type Genre, GENRES } from "./genres";

function levelLabel(value: string): Text {
  const [easiest, hardest] = value.split("-");
  if (hardest) return CREATE.levelSpan(easiest, hardest);
  return easiest ? alike(`${easiest} ${"★".repeat(Number(easiest))}`) : CREATE.anyLevel;
}

const LEVELS = OFFERED.levels.map((value): Option => [value, levelLabel(value)]);

/** The level and the number of puzzles, which every genre has. */
export const LevelAndCount = ({ form, change }: FormProps): ReactElement => (
  <>
    <ChoiceField
      label={PARAMETERS.level.label}
      options={LEVELS}
      value={form.levels}
      onChange={(levels) => change({ levels })}
    />
    <ArgumentField
      form={form}
      change={change}
      parameter={PARAMETERS.count}
      placeholder={`${GENRES[form.kind as Genre].count}`}
    />
  </>
);

export function Switch(props: FormProps & { name: string; label: Text }): ReactElement {
  const { name, label, form, change } = props;
  const { t } = useEnvironment();
  return (
    <Checkbox
      className={useCommonStyles().outdent}
      label={t(label)}
      checked={Boolean(form[name])}
      onChange={(_, { checked }) => change({ [name]: checked ? "yes" : "" })}
    />
  );
}

export function rulesOfForm(table: RuleTable, { form, change }: FormProps): RuleProps {
  const { field } = GENRES[form.kind as Genre];
  return ruleProps(table, form[field], (rules) => change({ [field]: rules }));
}

const Seed = (props: FormProps): ReactElement => (
  <ArgumentField {...props} parameter={PARAMETERS.seed} />
);

export const SeedFold = (props: FormProps): ReactElement => (
  <Fold tags={[]}>
    <Seed {...props} />
  </Fold>
);

export function HandFields(props: FormProps): ReactElement {
  const { kind } = props.form;
  const rules = rulesOfForm(MAKE10_RULES, props);
  return (
    <>
      <Fields>
        <LevelAndCount {...props} />
        {kind === "hands" && <ArgumentField {...props} parameter={PARAMETERS.target} />}
      </Fields>
      {kind === "countdown" ? (
        <SeedFold {...props} />
      ) : (
        <RuleFold {...rules}>
          <Seed {...props} />
        </RuleFold>
      )}
    </>
  );
}

const SIZE_OPTIONS: Option[] = [
  ["", CREATE.anySize],
  ...SIZES.map((size): Option => [size, DEAL_RULE_TEXTS[size].label]),
];

/** For the genres that ALPHAMETIC.PUZZLES deals. */
export function DealFields(props: FormProps): ReactElement {
  const { kind } = props.form;
  const rules = rulesOfForm(STYLE_RULES, props);
  const { words } = rules.chosen;
  const own = wordsFor(kind === "numbers" || kind === "operators" ? kind : "digits");
  const others = Object.entries(words).filter(([word]) => !SIZES.includes(word as Size));
  return (
    <>
      <Fields>
        <ChoiceField
          label={CREATE.size}
          options={SIZE_OPTIONS}
          value={SIZES.find((size) => size in words) ?? ""}
          onChange={(size) =>
            rules.choose({ words: Object.fromEntries(size ? [...others, [size, ""]] : others) })
          }
        />
        <LevelAndCount {...props} />
      </Fields>
      <Signs {...rules} />
      <RuleFold {...rules} table={{ words: own, signs: "" }}>
        <Seed {...props} />
      </RuleFold>
    </>
  );
}
