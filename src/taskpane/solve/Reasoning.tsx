import { Button, makeStyles } from "@fluentui/react-components";
import { PrintRegular, TableEditRegular } from "@fluentui/react-icons";
import { type ReactElement, type ReactNode, useState } from "react";
import { writeAtSelection } from "../../excel/writing";
import { SOLVE } from "../../locales/pane";
import type { Solution } from "../../puzzles/kind";
import { TaskButton } from "../controls/buttons";
import { Caption, Card, Row, Stack } from "../controls/layout";
import { JobStatus } from "../controls/Progress";
import { useEnvironment } from "../environment";
import { useJob } from "../jobs";
import type { View } from "../kinds/view";
import { pretty, type Query } from "../query";
import { useTasks } from "../tasks";
import { ShownSteps } from "./ShownSteps";
import type { ShownStep } from "./StepReason";

const useStyles = makeStyles({
  // It stays in view while the steps scroll under it.
  picture: { position: "sticky", top: 0, zIndex: 1 },
});

interface Props {
  readonly view: View;
  readonly query: Query;
  readonly puzzle: unknown;
  readonly solution: Solution;
  readonly onPrint: (steps: readonly ShownStep[]) => void;
}

/** Prints the steps. In Excel it writes them to the sheet, which Excel prints. */
function PaperButton({ view, steps, onPrint }: Props & { steps: readonly ShownStep[] }): ReactNode {
  const { t, printable } = useEnvironment();
  const { busy } = useTasks();
  const rows = view.rowsOf?.(steps) ?? [];
  return printable ? (
    <Row>
      <Button
        size="small"
        icon={<PrintRegular />}
        disabledFocusable={busy}
        onClick={() => onPrint(steps)}
      >
        {t(SOLVE.print)}
      </Button>
    </Row>
  ) : (
    rows.length > 0 && (
      <Row>
        <TaskButton
          size="small"
          icon={<TableEditRegular />}
          label={SOLVE.writeSteps}
          work={(task) => writeAtSelection(task, rows)}
        />
      </Row>
    )
  );
}

/** One solution, and the steps that lead to it. Choosing a step shows it in the picture. */
export function Reasoning(props: Props): ReactElement {
  const { view, query, puzzle, solution } = props;
  const styles = useStyles();
  const job = useJob("explain", { ...pretty(query), solution });
  const steps = job.result;
  const [current, choose] = useState<number>();
  const step = steps?.at(current ?? -1);
  return (
    <Stack>
      {view.drawsSteps && (
        <Card className={styles.picture}>
          <view.Picture
            puzzle={puzzle}
            solution={current === undefined ? solution : undefined}
            step={step}
          />
        </Card>
      )}
      <JobStatus job={job} label={SOLVE.reasoning} />
      {steps && (
        <>
          {view.drawsSteps && <Caption text={SOLVE.chooseStep} />}
          <ShownSteps
            steps={steps}
            current={current}
            onChoose={view.drawsSteps ? choose : undefined}
          />
          <PaperButton {...props} steps={steps} />
        </>
      )}
    </Stack>
  );
}
