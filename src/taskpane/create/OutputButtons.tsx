import { Button, makeStyles } from "@fluentui/react-components";
import { DocumentTableRegular, PrintRegular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import type { Page } from "../../excel/sheet";
import { addWorksheets, writeAtSelection } from "../../excel/writing";
import { CREATE, SHEET } from "../../locales/pane";
import { TaskButton } from "../controls/buttons";
import { Printout } from "../controls/Printout";
import { useEnvironment } from "../environment";
import { useTasks } from "../tasks";
import type { Made } from "./exercises";
import { papersOf } from "./paper/flow";
import { Paper } from "./paper/Paper";
import { rowsOfList } from "./paper/printers";

// A button keeps the width of its label, so that a third one goes to the next line.
const useStyles = makeStyles({ wide: { flex: "1 1 auto" } });

/** Makes the worksheet: on new sheets in a workbook, and on paper where the page can print. */
export function OutputButtons({
  made,
  pages,
}: {
  made?: Made;
  pages?: readonly Page[];
}): ReactElement {
  const { t, sheet, printable } = useEnvironment();
  const styles = useStyles();
  const { busy } = useTasks();
  return (
    <>
      {sheet && (
        <>
          <TaskButton
            className={styles.wide}
            appearance="primary"
            icon={<DocumentTableRegular />}
            label={CREATE.makeWorksheet}
            work={pages && (async () => SHEET.added(await addWorksheets(sheet, pages)))}
          />
          <TaskButton
            label={CREATE.writeList}
            work={pages && made && ((task) => writeAtSelection(task, rowsOfList(made)))}
          />
        </>
      )}
      {printable && (
        <Button
          className={styles.wide}
          appearance={sheet ? "secondary" : "primary"}
          disabledFocusable={busy || !pages}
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
