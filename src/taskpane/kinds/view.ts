import type { ReactNode } from "react";
import type { FunctionName } from "../../formulas/table";
import type { Text } from "../../locales/text";
import type { Solution, Step } from "../../puzzles/kind";
import type { RuleTable } from "../../puzzles/rule-words";
import type { Tone } from "../controls/Message";
import type { RuleProps } from "../controls/rule-choice";
import type { Game } from "../play/game";
import type { Query } from "../query";
import type { Form } from "../settings";
import type { FormProps } from "../tab-props";

export interface Example {
  readonly label: Text;
  readonly form: Form;
}

/** What to say of a puzzle that has at least so many solutions. */
export interface Remark {
  readonly least: number;
  readonly tone: Tone;
  readonly text?: Text;
}

export interface NotesProps<Puzzle = unknown> {
  readonly query: Query;
  readonly rules: RuleProps;
  /** Undefined if the text could not be read. */
  readonly puzzle: Puzzle | undefined;
  /** Its solutions are showing. */
  readonly asked: boolean;
}

export interface BoardProps<Puzzle = unknown> {
  readonly query: Query;
  readonly puzzle: Puzzle;
  /** The level of a puzzle that was not dealt, once it is known. 0 if it has no solution. */
  readonly grade: number | undefined;
  readonly game: Game;
  /** Leaves this puzzle for a new one. */
  readonly next: (won: boolean) => void;
}

/** How a kind of puzzle looks in the pane. All else about its tab is the same for every kind. */
export interface View<Puzzle = unknown, Solved = Solution, Explained = Step> {
  /** The function that lists its solutions, whose parameters name the fields of its form. */
  readonly name: Exclude<FunctionName, `${string}.${string}`>;
  readonly rules: RuleTable;
  /** What the puzzle is, for someone who has typed nothing yet. */
  readonly introduction: Text;
  readonly examples: readonly Example[];
  /** From the most solutions down. */
  readonly remarks: readonly Remark[];
  Input(props: FormProps & { invalid: boolean }): ReactNode;
  /** The puzzle as it was read, with its only solution or the latest hint. */
  Picture(props: { puzzle: Puzzle; solution?: Solved; step?: Explained }): ReactNode;
  /** The picture shows solutions and steps. */
  readonly drawsSteps?: boolean;
  /** The steps as cells, if they are worth a sheet. */
  rowsOf?(steps: readonly Explained[]): string[][];
  /** Under the picture: how the text was read. */
  Notes?(props: NotesProps<Puzzle>): ReactNode;
  /** Under "No solution": what would give one. */
  Remedies?(props: NotesProps<Puzzle>): ReactNode;
  /** The puzzle as a game. */
  Board(props: BoardProps<Puzzle>): ReactNode;
  /** False if the puzzle is too large for its board. */
  canPlay?(puzzle: Puzzle): boolean;
  /** The sorts of puzzle that can be dealt, if there are several. */
  readonly sorts?: Readonly<Record<string, Text>>;
  /** The lowest level of those sorts that have next to nothing easier. */
  readonly easiest?: Readonly<Partial<Record<string, number>>>;
  sortOf?(puzzle: Puzzle): string;
  /** What stands for the count, if these only come near to solving the puzzle. */
  nearMiss?(puzzle: Puzzle, solution: Solved): Text | undefined;
  /** A solution as a formula that Excel calculates. */
  formulaOf?(solution: Solved): string;
}
