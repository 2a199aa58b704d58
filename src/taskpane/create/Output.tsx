import { Button, makeStyles } from "@fluentui/react-components";
import { DocumentTableRegular, PrintRegular } from "@fluentui/react-icons";
import type { MouseEvent, ReactElement } from "react";
import type { Page } from "../../excel/sheet";
import type { Task } from "../../excel/task";
import { addWorksheets, writeAtSelection } from "../../excel/writing";
import { CREATE, SHEET } from "../../locales/pane";
import type { Text } from "../../locales/text";
import { Printout } from "../controls/Printout";
import { useEnvironment } from "../environment";
import { useTasks } from "../tasks";
import type { Made } from "./exercises";
import { rowsOfList } from "./paper/printers";
import { papersOf } from "./paper/flow";
import { Paper } from "./paper/Paper";

// A button keeps the width of its label, so that a third one goes to the next line.
const useStyles = makeStyles({ wide: { flex: "1 1 auto" } });

/** Makes the worksheet: on new sheets in a workbook, and on paper where the page can print. */
export function Output({ made, pages }: { made?: Made; pages?: readonly Page[] }): ReactElement {
  const { t, sheet, printable } = useEnvironment();
  const styles = useStyles();
  const { busy, start } = useTasks();
  const disabledFocusable = busy || !pages;
  /** The second click of a double click may come after the work is done. */
  const once =
    (work: (task: Task) => Promise<Text>) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && start(work);
  return (
    <>
      {sheet && (
        <>
          <Button
            className={styles.wide}
            appearance="primary"
            disabledFocusable={disabledFocusable}
            icon={<DocumentTableRegular />}
            onClick={once(async () => SHEET.added(await addWorksheets(sheet, pages ?? [])))}
          >
            {t(CREATE.makeWorksheet)}
          </Button>
          <Button
            disabledFocusable={disabledFocusable}
            onClick={once(async (task) =>
              SHEET.written(await writeAtSelection(task, made ? rowsOfList(made) : [])),
            )}
          >
            {t(CREATE.writeList)}
          </Button>
        </>
      )}
      {printable && (
        <Button
          className={styles.wide}
          appearance={sheet ? "secondary" : "primary"}
          disabledFocusable={disabledFocusable}
          icon={<PrintRegular />}
          onClick={() => window.print()}
        >
          {t(CREATE.print)}
        </Button>
      )}
      {printable && pages && (
        <Printout>
          {pages.flatMap((page) =>
            Array.from({ length: papersOf(page) }, (_, paper) => (
              <Paper key={page.name + paper} page={page} paper={paper} />
            )),
          )}
        </Printout>
      )}
    </>
  );
}
