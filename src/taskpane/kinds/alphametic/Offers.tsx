import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { READINGS } from "../../../locales/teaching";
import { SOLVE } from "../../../locales/pane";
import { ALPHAMETIC_RULE_TEXTS } from "../../../locales/reference";
import type { Offer } from "../../../puzzles/alphametic/offers";
import type { AnyPuzzle } from "../../../puzzles/alphametic/puzzle";
import { useCommonStyles } from "../../controls/styles";
import { useEnvironment } from "../../environment";
import { useAside } from "../../jobs";
import type { NotesProps } from "../view";

/** The rule words that force a reading. One at a time holds. */
const FORCING: readonly string[] = ["digits", "blanks", "operators", "numbers"] satisfies Offer[];

const useStyles = makeStyles({
  label: { flexBasis: "100%" },
  centred: { justifyContent: "center", textAlign: "center" },
});

/** A button for each rule word that gives other solutions: other readings, or else looser rules. */
export function Offers(props: NotesProps<AnyPuzzle> & { readings?: boolean }): ReactElement | null {
  const { query, rules, readings = false } = props;
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const offers = useAside("offers", query)?.filter((word) => FORCING.includes(word) === readings);
  if (!offers?.length) return null;
  const kept = Object.entries(rules.chosen.words).filter(
    ([word]) => !readings || !FORCING.includes(word),
  );
  const label = t(readings ? SOLVE.otherReadings : SOLVE.looserOffers);
  return (
    <div
      role="group"
      aria-label={label}
      className={mergeClasses(common.row, readings && styles.centred)}
    >
      <span className={mergeClasses(common.caption, styles.label)}>{label}</span>
      {offers.map((word) => (
        <Button
          key={word}
          size="small"
          onClick={() => rules.choose({ words: { ...Object.fromEntries(kept), [word]: "" } })}
        >
          {t(ALPHAMETIC_RULE_TEXTS[word].label)}
        </Button>
      ))}
    </div>
  );
}

/** How the text was read, unless in the ordinary way, and how else it can be. */
export function ReadingNotes(props: NotesProps<AnyPuzzle>): ReactElement {
  const { puzzle, asked } = props;
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const readings = puzzle?.readings ?? [];
  return (
    <>
      {readings.map((name) => (
        <p key={name} className={mergeClasses(common.caption, styles.centred)}>
          {t(READINGS[name])}
        </p>
      ))}
      {/* The offers take a search, which an ordinary puzzle is spared until it is solved. */}
      {(!puzzle || readings.length > 0 || asked) && <Offers {...props} readings />}
    </>
  );
}
