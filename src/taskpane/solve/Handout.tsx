import { FluentProvider, makeStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { SOLVE } from "../../locales/pane";
import { Card } from "../controls/layout";
import { Printout } from "../controls/Printout";
import { useCommonStyles } from "../controls/styles";
import { useEnvironment } from "../environment";
import type { View } from "../kinds/view";
import { FLUENT_THEMES } from "../theme";
import { ShownSteps } from "./ShownSteps";
import type { ShownStep } from "./StepReason";

const useStyles = makeStyles({
  page: { "& > *": { marginBottom: "12px" } },
  small: { zoom: 0.7, flexShrink: 0, maxWidth: "45%", marginBottom: "12px" },
});

interface Props {
  readonly view: View;
  readonly puzzle: unknown;
  readonly steps: readonly ShownStep[];
}

/** The reasoning on paper: the puzzle, then each step with its own picture. */
export function Handout({ view, puzzle, steps }: Props): ReactElement {
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const picture = (step: ShownStep): ReactElement => (
    <div className={styles.small}>
      <view.Picture puzzle={puzzle} step={step} />
    </div>
  );
  return (
    <Printout margins>
      <FluentProvider theme={FLUENT_THEMES.light} className={styles.page}>
        <h1 className={common.heading}>{t(SOLVE.handout)}</h1>
        <Card>
          <view.Picture puzzle={puzzle} />
        </Card>
        <ShownSteps steps={steps} beside={view.drawsSteps ? picture : undefined} />
      </FluentProvider>
    </Printout>
  );
}
