// Finds the operators that make an equation true.
import type { Budget } from "../../../core/budget";
import { fraction } from "../../../core/fraction";
import { parse, type Token } from "../../../core/parse";
import { isTrue } from "../numbers/values";
import {
  type Equation,
  isRelation,
  type Numeral,
  type Operator,
  type OperatorPuzzle,
  type Relation,
} from "../puzzle";
import { Checksum, type Entry, operandOf } from "./checksum";

type Item = OperatorPuzzle["equations"][number][number];

const isNumeral = (item: Item | undefined): item is Numeral => typeof item === "object";
const isWhole = (item: Item | undefined): item is Numeral =>
  isNumeral(item) && /^\d+$/.test(item.text);

/** Null unless both are whole numbers, and the first is not 0. */
function joined(head: Item | undefined, tail: Item): Numeral | null {
  if (!isWhole(head) || !isWhole(tail) || head.value.n === 0n) return null;
  const text = head.text + tail.text;
  return { value: fraction(BigInt(text)), text };
}

/** The equations with the operators put in. Null if an empty box cannot join its neighbours. */
export function filledIn(
  { equations }: OperatorPuzzle,
  operators: readonly Operator[],
): Equation[] | null {
  const filled: Equation[] = [];
  for (const items of equations) {
    const sides: Token<Numeral>[][] = [[]];
    const relations: Relation[] = [];
    for (let i = 0; i < items.length; i++) {
      const [typed, side] = [items[i], sides[relations.length]];
      const item = typeof typed === "number" ? operators[typed] : typed;
      if (isRelation(item)) sides[relations.push(item)] = [];
      else {
        const token = item || joined(side.pop(), items[++i]);
        if (!token) return null;
        side.push(token);
      }
    }
    const terms = sides.map((side) => parse(side));
    relations.forEach((relation, i) =>
      filled.push({ left: terms[i], relation, right: terms[i + 1] }),
    );
  }
  return filled;
}

function entryOf(item: Exclude<Item, number> | ";"): Entry {
  if (typeof item === "object") return operandOf(item);
  return isRelation(item) && item !== "=" ? ";" : item;
}

/** All that is typed before the first box, and after each. */
function runsOf({ equations }: OperatorPuzzle): Entry[][] {
  const runs: Entry[][] = [[]];
  for (const item of equations.flatMap((items) => [...items, ";" as const]))
    if (typeof item === "number") runs.push([]);
    else runs[runs.length - 1].push(entryOf(item));
  return runs;
}

/** The first `wanted` solutions, in the order of the puzzle's operators. */
export function solveOperators(
  puzzle: OperatorPuzzle,
  wanted: number,
  budget: Budget,
): Operator[][] {
  const { operators } = puzzle;
  const [head, ...runs] = runsOf(puzzle);
  // Fillings that start alike share the checksum of that start.
  const checksums = [new Checksum()];
  const chosen = runs.map(() => -1);
  const found: Operator[][] = [];
  for (let box = checksums[0].reads(head) ? 0 : -1; box >= 0 && found.length < wanted;)
    if (box === runs.length) {
      budget.spend(100 * box--);
      const filling = chosen.map((index) => operators[index]);
      if (filledIn(puzzle, filling)?.every((equation) => isTrue(equation))) found.push(filling);
    } else if (++chosen[box] === operators.length) chosen[box--] = -1;
    else {
      budget.spend(runs[box].length);
      const checksum = checksums[box].copy();
      if (checksum.read(operators[chosen[box]]) && checksum.reads(runs[box]))
        checksums[++box] = checksum;
    }
  return found;
}
