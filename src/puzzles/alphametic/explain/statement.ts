import type { Constraint, Property } from "../puzzle";
import type { Word } from "../word";

/** What the way that a 筆算 is written says of single digits. */
export type Custom = "noRow" | "padding" | "broughtDown" | "nothingLeft";

export interface Statement extends Constraint {
  /** The line of the working that it comes from. */
  readonly line?: Custom | "partial" | "exact" | "partials" | "subtraction" | "leftOver";
  /** A condition on the left side, which the right side only repeats. */
  readonly property?: Property;
  /** For each row of a sum, how many zeros at its end are not on the page. */
  readonly shifts?: readonly number[];
  /** It is divisor × quotient + remainder = dividend. */
  readonly divides?: boolean;
  /** The page has it in another form. */
  readonly rewritten?: boolean;
}

/** Where a word stands in a 筆算: its row from the top, and its last column from the right. */
export interface Position {
  readonly row: number;
  readonly column: number;
  /** What it is called, unless it goes by the names of its blanks. */
  readonly label?: "row" | "answer" | "dividend";
  /** The row's number, if the word is only the head of that. */
  readonly headOf?: Word;
}

export interface Transcript {
  readonly statements: Statement[];
  readonly positions: Map<Word, Position>;
  /** The numbers from which all the working follows. None if no working is shown. */
  readonly sources: readonly Word[];
}

/** The numbers that go by a label rather than by the names of their blanks. */
export const rowsIn = ({ positions }: Pick<Transcript, "positions">): Word[] =>
  [...positions].filter(([, { label, headOf }]) => label && !headOf).map(([word]) => word);
