import { TableEditRegular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { formulaContent } from "../../excel/formula";
import type { Content } from "../../excel/sheet";
import type { Task } from "../../excel/task";
import { writeAtSelection } from "../../excel/writing";
import { COMMON } from "../../locales/formulas";
import { SOLVE } from "../../locales/pane";
import { SheetMenu } from "../controls/menus";
import { useEnvironment } from "../environment";
import { formulaFor } from "../forms";
import { runJob } from "../jobs";
import type { Query } from "../query";
import type { Listing } from "../worker/jobs";
import type { TabState } from "./tab-state";

type Rows = Content[][];

interface Props {
  readonly state: TabState;
  readonly query: Query;
  readonly found: Listing;
}

/** The three ways to put results on the sheet. */
export function WriteMenu({ state, query, found }: Props): ReactElement {
  const { t, locale } = useEnvironment();
  const { name, formulaOf } = state.view;
  const { words, direction } = state.rules.chosen;
  const { texts, cut } = found;

  function line(contents: readonly Content[]): Rows {
    const cells = [...contents, ...(cut ? [t(COMMON.cut(texts.length))] : [])];
    return direction === "across" ? [cells] : cells.map((cell) => [cell]);
  }
  async function asText({ signal }: Task): Promise<Rows> {
    if ("grid" in words) return runJob("grid", query, { locale, signal });
    return line(texts.length > 0 ? texts : [t(COMMON.noSolution)]);
  }
  /** The formula, with the cells that it will spill into emptied. */
  async function asFunction(task: Task): Promise<Rows> {
    const rows: Rows = (await asText(task)).map((row) => row.map(() => ""));
    rows[0][0] = formulaContent(formulaFor(name, state.written));
    return rows;
  }
  const writing = (rows: (task: Task) => Rows | Promise<Rows>) => async (task: Task) =>
    writeAtSelection(task, await rows(task));
  const live =
    formulaOf &&
    writing(async ({ signal }) => {
      const all = await runJob(
        "solve",
        { ...query, from: 0, to: texts.length },
        { locale, signal },
      );
      return line(all.map(formulaOf).map(formulaContent));
    });
  return (
    <SheetMenu
      label={SOLVE.write}
      menuLabel={SOLVE.writeMenu}
      icon={<TableEditRegular />}
      actions={[
        { ...SOLVE.asText, work: writing(asText) },
        ...(live && texts.length > 0 ? [{ ...SOLVE.asFormulas, work: live }] : []),
        { ...SOLVE.asFunction(name), work: writing(asFunction) },
      ]}
    />
  );
}
