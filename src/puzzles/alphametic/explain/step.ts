// An explanation as plain data, for any sort of alphametic.
import type { Step } from "../../kind";

/** What a step speaks of. */
export interface Focus {
  /** In words, if it has a name: `the tens column`. */
  readonly place?: string;
  readonly unknowns: readonly number[];
  /** In `drawColumns(puzzle)`: `rows[row].cells[index]`. Typed digits are among them. */
  readonly cells: readonly { readonly row: number; readonly index: number }[];
}

/** Cases that are each told in one row: the case, the reason, and the result. */
export interface CaseTable {
  readonly head: readonly string[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly fails: boolean }[];
}

export interface ExplainedStep extends Step {
  /** A `fail` closes a case. A `note` frames the reasoning: names, a restatement, the verdict. */
  readonly kind: "note" | "deduce" | "suppose" | "fail" | "solution";
  /** The name of the technique. */
  readonly rule: string;
  readonly why: string;
  readonly table?: CaseTable;
  /** How many cases are open. */
  readonly depth: number;
  /** What each unknown is known to be after this step, within its case: `7`, `×`, `23/3`. */
  readonly values: readonly (string | null)[];
  /** The unknowns whose values hold only within an open case. */
  readonly supposed: readonly number[];
  /** The open cases in words, outermost first. */
  readonly suppositions: readonly string[];
  /** The name of each blank that the explanation mentions. It is the same in every step. */
  readonly names: readonly (string | null)[];
  readonly focus: Focus;
}

export const NO_FOCUS: Focus = { unknowns: [], cells: [] };

/** A step before its last touch. What it leaves out is as outside any case, with nothing known. */
export type DraftStep = Pick<ExplainedStep, "kind" | "rule" | "learnt" | "why"> &
  Partial<Omit<ExplainedStep, "depth" | "names">>;

/** Each step's two columns, and after it those of its table. A bar stands for each open case. */
export const rowsOf = (steps: readonly ExplainedStep[]): [learnt: string, why: string][] =>
  steps.flatMap(({ depth, learnt, why, table }): [string, string][] => [
    ["│ ".repeat(depth) + learnt, why],
    ...(table?.rows ?? []).map(({ cells: [supposed, reason, result] }): [string, string] => [
      `${"│ ".repeat(depth + 1)}${supposed} → ${result}`,
      reason,
    ]),
  ]);
