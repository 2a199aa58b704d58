import { leavesOf, operandsOf } from "../../../../core/expression";
import { leaf, plus } from "../../constraints";
import { fixed } from "../../word";
import { type Clue, clueOf } from "../clue";
import type { Clues } from "../clues";
import { type Tactic, tacticOn } from "../tactics";
import { tried } from "./trial";

const MOST_ROWS = 3;
const MOST_TRIES = 30;
/** It is more trying and less thinking than a column alone, so it must save more than one step. */
const COST = { base: 4, eachTry: 0.12 };

/** A column of a plain sum and the next, as one sum of two-digit numbers. */
function pairOf(low: Clue, high: Clue): Clue | null {
  const { statement, column } = low;
  const { left, right, shifts } = statement;
  const isPlain =
    left.kind === "sum" && !shifts && operandsOf(left).every(({ kind }) => kind === "leaf");
  if (!column || !high.column || high.statement !== statement || !isPlain || column.borrows)
    return null;
  const { index, carryIn } = column;
  const rows = leavesOf(left).filter(({ length }) => length > index);
  const terms = rows.map((word) =>
    word.slice(Math.max(word.length - index - 2, 0), word.length - index),
  );
  const digits = [2, 1].map((place) => leavesOf(right)[0].at(-index - place) ?? fixed(0));
  const answer = [...leavesOf(high.right)[0].slice(0, -1), ...digits];
  const sum = plus(...[...terms, ...(carryIn === null ? [] : [[carryIn]])].map(leaf));
  const pair = {
    index,
    width: 2,
    borrows: false,
    carryIn,
    carryOut: high.column.carryOut,
    cancelled: null,
  };
  return rows.length > 1 && rows.length <= MOST_ROWS
    ? clueOf(statement, sum, leaf(answer), pair)
    : null;
}

/** Two columns side by side that share a letter are tried together: 8O+O2 ends in NG. */
export const adjacentColumns = ({ columns, puzzle }: Clues): Tactic[] =>
  columns.slice(1).flatMap((high, i) => {
    const shares = high.unknowns.some(
      (one) => one < puzzle.unknowns.length && columns[i].unknowns.includes(one),
    );
    const pair = shares && puzzle.base === 10 && pairOf(columns[i], high);
    if (!pair) return [];
    return tacticOn([pair], (known) => {
      const found = tried(pair, pair.solvable[0], known, MOST_TRIES, COST.eachTry);
      return (
        found && {
          facts: found.facts,
          cases: found.cases,
          reason: found.reason,
          cost: found.cost + COST.base,
        }
      );
    });
  });
