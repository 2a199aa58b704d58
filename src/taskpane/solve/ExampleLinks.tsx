import { Link, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { SOLVE } from "../../locales/pane";
import { alike, excerpt } from "../../locales/text";
import { Row } from "../controls/layout";
import { ActionMenu } from "../controls/menus";
import { useCommonStyles } from "../controls/styles";
import { useEnvironment } from "../environment";
import { ownPuzzle } from "../kinds";
import type { TabState } from "./tab-state";

const useStyles = makeStyles({
  examples: { columnGap: "10px", rowGap: 0 },
  link: { paddingBlock: "4px", fontSize: tokens.fontSizeBase200, textAlign: "center" },
  back: { marginInlineStart: "auto" },
});

/** The examples, and the way back to the puzzles that they replaced. */
export function ExampleLinks({ state }: { state: TabState }): ReactElement {
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { tab, view, earlier, open } = state;
  const ways = earlier.map((form) => ({
    label: alike(excerpt(ownPuzzle(tab, form))),
    act: () => open(tab, form),
  }));
  return (
    <Row className={styles.examples}>
      <span className={common.caption}>{t(SOLVE.examples)}</span>
      {view.examples.map(({ label, form }) => (
        <Link key={label.en} className={styles.link} onClick={() => open(tab, form)}>
          {t(label)}
        </Link>
      ))}
      {ways.length > 0 && (
        <ActionMenu actions={ways}>
          {(trigger) => (
            <Link {...trigger} as="button" className={mergeClasses(styles.link, styles.back)}>
              {t(SOLVE.earlier)}
            </Link>
          )}
        </ActionMenu>
      )}
    </Row>
  );
}
