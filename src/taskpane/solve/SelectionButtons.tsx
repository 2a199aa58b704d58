import type { ReactElement } from "react";
import { restorePlates } from "../../excel/plates";
import { SOLVE } from "../../locales/pane";
import { TaskButton } from "../controls/buttons";
import { Described } from "../controls/fields";
import { SheetMenu } from "../controls/menus";
import { useEnvironment } from "../environment";
import { OUTPUTS, solveSelection } from "./selection";
import type { TabState } from "./tab-state";

/** The buttons that work on the selected cells rather than on the input. */
export function SelectionButtons({ state }: { state: TabState }): ReactElement {
  const { locale } = useEnvironment();
  const { tab: kind, form } = state;
  return (
    <>
      <SheetMenu
        label={SOLVE.selection}
        menuLabel={SOLVE.selectionMenu}
        actions={OUTPUTS.map((output) => ({
          label: SOLVE.selectionOutputs[output],
          work: (task) => solveSelection(task, { kind, output, formOf: () => form, locale }),
        }))}
      />
      {kind === "make10" && (
        <Described text={SOLVE.restoreHelp}>
          <TaskButton label={SOLVE.restore} work={restorePlates} />
        </Described>
      )}
    </>
  );
}
