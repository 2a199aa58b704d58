import type { Box } from "../../../excel/sheet";
import type { Locale, Text } from "../../../locales/text";
import type { Exercise } from "../exercises";
import type { Section } from "../genres";
import type { Card } from "./boxes";

export type ListRow = (string | number)[];

/** How a kind of puzzle goes on a worksheet. */
export interface Printer<Own = Exercise> {
  /** A section's name and its whole rules, in a child's words. `first` stands for all its puzzles. */
  heading(first: Own, section: Section): { title: Text; instructions: Text[] };
  /** The card for the pupil, or with `key` the same card with its answer. */
  card(exercise: Own, key: boolean): Card;
  /** Above its explanation: a line of text, or a picture whose blanks are named as in the steps. */
  picture(exercise: Own, locale: Locale): string | readonly Box[];
  /** The formula that marks what is typed in a cell. */
  marker(exercise: Own, answer: Box): string;
  /** In a plain list, with its solution beside it. */
  rows(exercise: Own): ListRow[];
}
