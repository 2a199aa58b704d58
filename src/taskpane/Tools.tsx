import { makeStyles, mergeClasses, Textarea, tokens } from "@fluentui/react-components";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { onSolveClick } from "../excel/context-menu";
import { samplePage } from "../excel/sample";
import { reportOf } from "../excel/self-test/report";
import { selfTest } from "../excel/self-test/run";
import type { Task } from "../excel/task";
import { addWorksheets } from "../excel/writing";
import { SELF_TEST } from "../locales/pane";
import type { Text } from "../locales/text";
import { InputError } from "../puzzles/input-error";
import { CopyButton, TaskButton } from "./controls/buttons";
import { Caption, Row } from "./controls/layout";
import { COLUMN, SIDES, SMALL, THIN_LINE, useCommonStyles } from "./controls/styles";
import { useEnvironment } from "./environment";
import { type SelectionRequest, solveSelection } from "./solve/selection";
import { useTasks } from "./tasks";

const useStyles = makeStyles({
  strip: {
    maxHeight: "70%",
    overflowY: "auto",
    flexShrink: 0,
    paddingInline: SIDES,
    borderTop: THIN_LINE,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  summary: { paddingBlock: "4px", cursor: "pointer" },
  tools: { ...COLUMN, gap: "8px", paddingBlock: "4px 8px" },
  report: {
    height: "250px",
    ...SMALL,
  },
});

/**
 * What the pane does for the workbook whichever tab is shown: it serves the cell's menu, and has a
 * folded strip with the sample and the self-test.
 */
export function Tools({ formOf }: Pick<SelectionRequest, "formOf">): ReactElement | null {
  const { t, locale, sheet } = useEnvironment();
  const { start } = useTasks();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [report, setReport] = useState("");
  const solve = useEffectEvent(() =>
    start((task) => solveSelection(task, { output: "", formOf, locale })),
  );
  useEffect(() => sheet && onSolveClick(() => solve()), [sheet]);
  if (!sheet) return null;

  async function insertSample(task: Task): Promise<Text> {
    const [name] = await addWorksheets(task.sheet, [samplePage(locale)]);
    return SELF_TEST.sampleAdded(name);
  }

  async function check(task: Task): Promise<Text> {
    setReport("");
    const outcome = await selfTest(task);
    setReport(reportOf(outcome, task.sheet.host(), locale));
    const failed = Object.values(outcome.failures).filter(Boolean).length;
    if (outcome.leftOver) throw new InputError(SELF_TEST.leftOver(outcome.leftOver));
    if (failed > 0) throw new InputError(SELF_TEST.failed(failed));
    return SELF_TEST.passed;
  }

  return (
    <details className={styles.strip}>
      <summary className={mergeClasses(common.caption, styles.summary)}>
        {t(SELF_TEST.tools)}
      </summary>
      <div className={styles.tools}>
        <Row>
          <TaskButton label={SELF_TEST.sample} work={insertSample} />
          <TaskButton label={SELF_TEST.start} work={check} />
          {report && <CopyButton label={SELF_TEST.copy} text={report} copied={SELF_TEST.copied} />}
        </Row>
        {report ? (
          <Textarea
            readOnly
            value={report}
            aria-label={t(SELF_TEST.report)}
            textarea={{ className: styles.report }}
          />
        ) : (
          <Caption text={SELF_TEST.help} />
        )}
      </div>
    </details>
  );
}
