import { makeStyles, tokens } from "@fluentui/react-components";
import { StarFilled, StarRegular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { PARAMETERS } from "../../formulas/table";
import { SOLVE } from "../../locales/pane";
import { HARDEST } from "../../puzzles/kind";
import { useEnvironment } from "../environment";

export const LEVELS = Array.from({ length: HARDEST }, (_, index) => index + 1);

const useStyles = makeStyles({
  level: {
    display: "inline-flex",
    alignItems: "center",
    fontSize: "14px",
    color: tokens.colorPaletteMarigoldForeground1,
  },
  name: {
    marginInlineEnd: "4px",
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground3,
  },
});

/** A level from 1 to 5, as stars. */
export function Stars({ level }: { level: number }): ReactElement {
  const { t } = useEnvironment();
  const styles = useStyles();
  return (
    <span role="img" aria-label={t(SOLVE.level(level))} className={styles.level}>
      <span className={styles.name}>{t(PARAMETERS.level.label)}</span>
      {LEVELS.map((star) =>
        star <= level ? <StarFilled key={star} /> : <StarRegular key={star} />,
      )}
    </span>
  );
}
