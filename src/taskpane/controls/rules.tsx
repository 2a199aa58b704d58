import { Checkbox, Field, Input, makeStyles, mergeClasses } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useState } from "react";
import { printedSigns } from "../../core/signs";
import { PANE } from "../../locales/pane";
import { parseRules, type RuleWord } from "../../puzzles/rule-words";
import { useEnvironment } from "../environment";
import { Described, Fold, type Tag } from "./fields";
import { type RuleProps, setWord, signTags, wordTags } from "./rule-choice";
import { COLUMN, SMALL, useCommonStyles } from "./styles";

const useStyles = makeStyles({
  wrapped: { display: "flex", flexWrap: "wrap", columnGap: "4px", marginInline: "-8px" },
  listed: { ...COLUMN, marginInline: "-8px" },
  label: { paddingTop: "4px", paddingBottom: "4px", paddingLeft: 0 },
  indicator: { marginTop: "4px", marginBottom: "4px" },
  /** Two to a line, if their labels allow. */
  half: { minWidth: "48%" },
  description: { display: "block", ...SMALL },
  value: { margin: "4px 8px" },
  legend: { padding: "0 8px" },
});

/** The box of a rule word that takes a value. Empty, the word is off. */
function ValueField({ rule, ...rules }: RuleProps & { rule: RuleWord }): ReactElement {
  const { t } = useEnvironment();
  const { word, label, description, example } = rule;
  const value = rules.chosen.words[word] ?? "";
  // The form holds only what could be read, so the box keeps what was typed while the two agree.
  const [typed, setTyped] = useState(value);
  const read = (text: string): string =>
    parseRules(`${word}:${text}`, rules.table, true).words[word] ?? "";
  const text = read(typed) === value ? typed : value;
  return (
    <Field
      className={useStyles().value}
      label={t(label)}
      hint={t(description)}
      validationMessage={text.trim() && !value ? t(PANE.valueLike(example ?? "")) : undefined}
    >
      <Input
        autoComplete="off"
        placeholder={example}
        value={text}
        onChange={(_, data) => {
          setTyped(data.value);
          setWord(rules, word, read(data.value) || undefined);
        }}
      />
    </Field>
  );
}

/** A checkbox for each common rule word, or each rare one with what it means. */
export function RuleWords(props: RuleProps & { rare?: boolean }): ReactElement {
  const { table, chosen, rare = false } = props;
  const { t, sheet } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];

  function checkbox({ word, label, description }: RuleWord): ReactElement {
    const implied = table.words.some(
      (one) => one.word in chosen.words && one.implies?.includes(word),
    );
    const text = (
      <>
        {t(label)}
        {rare && <span className={styles.description}>{t(description)}</span>}
      </>
    );
    return (
      <Checkbox
        key={word}
        className={styles.half}
        label={{ className: styles.label, children: text }}
        indicator={{ className: styles.indicator }}
        checked={implied || word in chosen.words}
        disabled={implied}
        onChange={(_, { checked }) => setWord(props, word, checked ? "" : undefined)}
      />
    );
  }

  const words = table.words.filter((rule) => Boolean(rule.rare) === rare && (sheet || !rule.sheet));
  return (
    <fieldset
      aria-label={t(rare ? PANE.rareRules : PANE.rules)}
      className={mergeClasses(common.group, rare ? styles.listed : styles.wrapped)}
    >
      {words.map((rule) =>
        rule.example ? (
          <ValueField key={rule.word} {...props} rule={rule} />
        ) : rare ? (
          checkbox(rule)
        ) : (
          <Described key={rule.word} text={rule.description}>
            {checkbox(rule)}
          </Described>
        ),
      )}
    </fieldset>
  );
}

interface RuleFoldProps extends RuleProps {
  /** Further rare controls, and those of them that are set. */
  readonly children: ReactNode;
  readonly tags?: readonly Tag[];
}

/** All of a table's controls: the common rule words, and under them the rest folded away. */
export const RuleFold = ({ children, tags = [], ...rules }: RuleFoldProps): ReactElement => (
  <>
    <RuleWords {...rules} />
    <Fold tags={[...signTags(rules), ...wordTags(rules), ...tags]}>
      {rules.table.signs && <Signs {...rules} />}
      <RuleWords {...rules} rare />
      {children}
    </Fold>
  </>
);

/** A checkbox for each operator. The last one cannot be turned off. */
export function Signs({ table, chosen, choose }: RuleProps): ReactElement {
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const allowed = chosen.signs || table.signs;
  function toggle(sign: string): void {
    const signs = allowed.includes(sign) ? allowed.replace(sign, "") : allowed + sign;
    choose({ signs: signs.length === table.signs.length ? "" : signs });
  }
  return (
    <fieldset className={mergeClasses(common.group, styles.wrapped)}>
      <legend className={styles.legend}>{t(PANE.signs)}</legend>
      {[...table.signs].map((sign) => (
        <Checkbox
          key={sign}
          label={printedSigns(sign)}
          aria-label={`${printedSigns(sign)} ${t(PANE.operations[sign])}`}
          checked={allowed.includes(sign)}
          disabled={allowed === sign}
          onChange={() => toggle(sign)}
        />
      ))}
    </fieldset>
  );
}
