import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PLAY } from "../../../locales/pane";
import type { Tile } from "../../../puzzles/make10/play/tiles";
import { ARROW_KEYS } from "../../controls/keys";
import { BOLD, useCommonStyles } from "../../controls/styles";
import { useEnvironment } from "../../environment";
import { Key } from "../../play/Key";

const useStyles = makeStyles({
  tiles: {
    display: "flex",
    flexWrap: "wrap",
    justifyContent: "center",
    gap: "8px",
    maxWidth: "100%",
  },
  tile: {
    minWidth: "60px",
    maxWidth: "100%",
    minHeight: "72px",
    padding: "4px 8px",
    borderRadius: tokens.borderRadiusXLarge,
    boxShadow: tokens.shadow2,
    fontSize: "30px",
    lineHeight: "36px",
    ...BOLD,
    overflowWrap: "anywhere",
    "& small": { fontSize: "13px", lineHeight: "16px", fontWeight: "normal" },
  },
  lit: { boxShadow: `0 0 0 4px ${tokens.colorPaletteYellowBackground3}` },
});

interface Props {
  readonly tiles: readonly Tile[];
  readonly chosen: number | undefined;
  /** The tiles that a hint speaks of. */
  readonly lit: readonly number[];
  readonly onTap: (index: number) => void;
}

/** The numbers in play. One that was made shows how. */
export function Tiles({ tiles, chosen, lit, onTap }: Props): ReactElement {
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div role="group" aria-label={t(PLAY.hand.tiles)} {...ARROW_KEYS} className={styles.tiles}>
      {tiles.map(({ text, working }, index) => (
        <Key
          key={`${tiles.length} ${index}`}
          className={mergeClasses(styles.tile, lit.includes(index) && styles.lit)}
          appearance={index === chosen ? "primary" : "secondary"}
          aria-pressed={index === chosen}
          data-home={index === (chosen ?? 0) || undefined}
          onClick={() => onTap(index)}
        >
          {text}
          {working !== text && (
            <small>
              <span className={common.unseen}>=</span>
              {working}
            </small>
          )}
        </Key>
      ))}
    </div>
  );
}
