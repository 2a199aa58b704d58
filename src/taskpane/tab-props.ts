import type { Form, TabName } from "./settings";

export interface FormProps {
  readonly form: Form;
  /** Sets these fields, and keeps the others. */
  readonly change: (fields: Form) => void;
}

/** A tab that is not active draws nothing, but keeps its results and goes on working. */
export interface TabProps extends FormProps {
  readonly tab: TabName;
  readonly active: boolean;
  /** Shows another puzzle, with its own options. The one that it replaces joins `earlier`. */
  readonly open: (tab: TabName, form: Form) => void;
  readonly earlier: readonly Form[];
  /** How many puzzles have been opened on this tab. */
  readonly openings: number;
}
