import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PANE } from "../../locales/pane";
import { useEnvironment } from "../environment";
import { CopyButton } from "./buttons";
import { SMALL, THIN_LINE } from "./styles";

/** More than the three lines of the formula bar hold. */
const SHOWN_CHARACTERS = 400;

const useStyles = makeStyles({
  formula: {
    display: "flex",
    alignItems: "center",
    gap: "8px",
    paddingInlineStart: "8px",
    border: THIN_LINE,
    borderRadius: tokens.borderRadiusMedium,
  },
  fx: { fontFamily: "serif", fontStyle: "italic", color: tokens.colorNeutralForeground3 },
  code: {
    flex: "1 1 0",
    minWidth: 0,
    marginBlock: "4px",
    fontFamily: "inherit",
    ...SMALL,
    whiteSpace: "pre-wrap",
    wordBreak: "break-all",
    overflow: "hidden",
    display: "-webkit-box",
    WebkitBoxOrient: "vertical",
    WebkitLineClamp: 3,
  },
});

/** The formula that gives what the pane shows, as in Excel's formula bar. */
export function FormulaBar({ formula }: { formula: string }): ReactElement {
  const { t } = useEnvironment();
  const styles = useStyles();
  return (
    <div role="group" aria-label={t(PANE.formula)} className={styles.formula}>
      <span aria-hidden className={styles.fx}>
        fx
      </span>
      <code className={styles.code}>{formula.slice(0, SHOWN_CHARACTERS)}</code>
      <CopyButton
        appearance="subtle"
        size="small"
        label={PANE.copyFormula}
        text={formula}
        copied={PANE.copied}
      />
    </div>
  );
}
