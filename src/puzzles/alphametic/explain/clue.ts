import { leavesOf } from "../../../core/expression";
import { between, intervalOf } from "../../../core/interval";
import { isSafe } from "../../../core/whole-numbers";
import { unknownsIn } from "../constraints";
import type { Constraint, Formula } from "../puzzle";
import { isFixed, type Word } from "../word";
import type { Column } from "./columns";
import { endingOf, isolated, type Isolated, isWhole } from "./formulas";
import type { Statement } from "./statement";

/** A statement as a whole, or one of its columns, or its last digits. */
export interface Clue extends Constraint {
  readonly statement: Statement;
  readonly column: Column | null;
  /** How many of the last digits of its sides agree, if that is all it says. Otherwise 0. */
  readonly ending: number;
  /** From left to right. */
  readonly words: readonly Word[];
  readonly unknowns: readonly number[];
  /** It is a whole statement whose columns are clues too. */
  readonly stacked: boolean;
  /** Both sides are whole numbers that a plain number holds exactly. */
  readonly plain: boolean;
  /** The words that can be worked out from the others, the answer first. */
  readonly solvable: readonly Isolated[];
}

const MOST_SOLVABLE = 8;
export const wordsIn = ({ left, right }: Pick<Constraint, "left" | "right">): Word[] =>
  leavesOf(right, leavesOf(left));

/** Whether it is all of a statement, and not just a column or the last digits. */
export const isEntire = ({ column, ending }: Clue): boolean => !column && !ending;

/** A whole sum or difference is taught by its columns. */
export const isColumnSum = ({ stacked, left }: Clue): boolean => stacked && left.kind === "sum";

export const isEquation = ({ relation, property }: Statement): boolean =>
  relation === "=" && !property;

/** A clue whose answer, if it is one word, is read off its left side. */
export function clueOf(
  statement: Statement,
  left: Formula,
  right: Formula,
  column: Column | null,
  ending: number = 0,
): Clue {
  return {
    left,
    relation: "=",
    right,
    statement,
    column,
    ending,
    words: wordsIn({ left, right }),
    unknowns: unknownsIn(left, right),
    stacked: false,
    plain: true,
    solvable: right.kind === "leaf" ? isolated(right, left) : [],
  };
}

function isPlain(formula: Formula, base: number): boolean {
  const { low, high } = intervalOf(formula, (word) =>
    word.length === 1 && isFixed(word[0])
      ? between(~word[0], ~word[0])
      : between(0, base ** word.length),
  );
  return isWhole(formula) && isSafe(low) && isSafe(high);
}

export function wholeOf(statement: Statement, stacked: boolean, base: number): Clue {
  const { left, relation, right } = statement;
  const words = wordsIn(statement);
  const isSolvable = isEquation(statement) && words.length <= MOST_SOLVABLE;
  const solvable = isSolvable ? isolated(left, right, isolated(right, left)) : [];
  return {
    left,
    relation,
    right,
    statement,
    column: null,
    ending: 0,
    words,
    unknowns: unknownsIn(left, right),
    stacked,
    plain: isPlain(left, base) && isPlain(right, base),
    solvable: solvable.filter(({ word }) => isSafe(base ** word.length)),
  };
}

export function endingsOf(statement: Statement, most: number, base: number): Clue[] {
  const { left, right } = statement;
  if (!isEquation(statement) || left.kind === "leaf") return [];
  const longest = Math.max(...wordsIn(statement).map(({ length }) => length));
  return Array.from({ length: Math.min(most, longest - 1) }, (_, i) =>
    clueOf(statement, endingOf(left, i + 1), endingOf(right, i + 1), null, i + 1),
  ).filter((clue) => isPlain(clue.left, base) && isPlain(clue.right, base));
}
