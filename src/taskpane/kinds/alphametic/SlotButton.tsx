import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ComponentProps, ReactElement } from "react";
import type { AnyPuzzle } from "../../../puzzles/alphametic/puzzle";
import { ACCENT, BOX_GROUND, HIGH_CONTRAST, SUPPOSED } from "../../controls/styles";

/** The side of a slot, and the height of every row. At the board's full size it is 44 px. */
export const SIDE = "2em";

const useStyles = makeStyles({
  slot: {
    minWidth: SIDE,
    minHeight: SIDE,
    display: "grid",
    padding: "0.09em",
    border: "none",
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    cursor: "pointer",
    scrollMargin: "24px",
    ":focus-visible": {
      outline: `2px solid ${tokens.colorStrokeFocus2}`,
      outlineOffset: "-1px",
      borderRadius: "0.35em",
    },
  },
  box: {
    position: "relative",
    display: "grid",
    placeItems: "center",
    border: `1px solid ${tokens.colorNeutralStrokeAccessible}`,
    borderRadius: "0.25em",
    backgroundColor: BOX_GROUND,
  },
  digits: {},
  operators: { borderRadius: tokens.borderRadiusCircular },
  numbers: { minWidth: "2.4em", paddingInline: "0.3em" },
  chosen: {
    backgroundColor: `var(--box, ${tokens.colorBrandBackground2})`,
    border: `1px solid ${tokens.colorBrandStroke1}`,
    boxShadow: `0 0 0 2px ${tokens.colorBrandStroke1}`,
    [HIGH_CONTRAST]: { border: "3px solid Highlight" },
  },
  letter: { color: tokens.colorNeutralForeground2 },
  name: { color: tokens.colorNeutralForeground2, fontSize: "0.7em" },
  corner: {
    position: "absolute",
    top: "0.15em",
    left: "0.25em",
    fontSize: "0.45em",
    lineHeight: "1",
  },
  entry: ACCENT,
  clash: { color: tokens.colorPaletteRedForeground1, textDecoration: "underline wavy 1px" },
  supposed: { color: SUPPOSED },
});

interface Props extends ComponentProps<"button"> {
  readonly sort: AnyPuzzle["sort"];
  /** Its letter, or what a hint calls this blank. */
  readonly label: string | null | undefined;
  readonly isLetter: boolean;
  readonly entry: string | null;
  /** What a hint supposes here. */
  readonly supposed?: string | null;
  readonly chosen: boolean;
  readonly clashes: boolean;
}

/** A letter or a blank on the board, with what the player has entered in it. */
export function SlotButton(props: Props): ReactElement {
  const { sort, label, isLetter, entry, supposed, chosen, clashes, ...button } = props;
  const styles = useStyles();
  const isFilled = entry !== null || Boolean(supposed);
  return (
    <button type="button" data-sized {...button} aria-pressed={chosen} className={styles.slot}>
      <span className={mergeClasses(styles.box, styles[sort], chosen && styles.chosen)}>
        <span
          className={mergeClasses(
            isLetter ? styles.letter : styles.name,
            isFilled && styles.corner,
          )}
        >
          {label}
        </span>{" "}
        {entry !== null && (
          <span className={mergeClasses(styles.entry, clashes && styles.clash)}>{entry}</span>
        )}
        {entry === null && supposed && <span className={styles.supposed}>{supposed}?</span>}
      </span>
    </button>
  );
}
