// Judges the numbers or the operators that a player has entered.
import { equal } from "../../../core/fraction";
import { ENTRY_MISTAKES } from "../../../locales/teaching";
import type { Text } from "../../../locales/text";
import { parseValue } from "../../make10/parse/target";
import { isOpen, isTrue, type Known, satisfies, valueOfTerm } from "../numbers/values";
import { filledIn } from "../operators/solve";
import type { Equation, NumberPuzzle, Operator, OperatorPuzzle } from "../puzzle";
import { numberText } from "../write";
import type { Entries } from "./entries";

/** Names the value reached only where the other side is one printed number, and so is no secret. */
function whyFalse(
  { left, relation, right }: Equation,
  known: Known,
  style: NumberPuzzle["style"],
): Text {
  if (relation !== "=") return ENTRY_MISTAKES.comparison;
  const [open, printed] = right.kind === "leaf" && !isOpen(right) ? [left, right] : [right, left];
  const [reached, wanted] = [open, printed].map((side) => valueOfTerm(side, known));
  if (!reached || !wanted) return ENTRY_MISTAKES.noValue;
  if (open.kind === "leaf" || isOpen(printed) || equal(reached, wanted))
    return ENTRY_MISTAKES.unequal;
  return ENTRY_MISTAKES.reached(numberText(reached, style), numberText(wanted, style));
}

export function numberMistake(puzzle: NumberPuzzle, entries: Entries): Text | undefined {
  const known = entries.map((entry) => (entry === null ? null : parseValue(entry)));
  const unread = entries.find((entry, i) => entry !== null && known[i] === null);
  if (typeof unread === "string") return ENTRY_MISTAKES.notANumber(unread);
  const broken = puzzle.equations.find(
    (one) => !isOpen(one.left, known) && !isOpen(one.right, known) && !isTrue(one, known),
  );
  if (broken) return whyFalse(broken, known, puzzle.style);
  if (known.includes(null) || satisfies(puzzle, known)) return undefined;
  return satisfies({ ...puzzle, conditions: [] }, known)
    ? ENTRY_MISTAKES.condition
    : ENTRY_MISTAKES.remainder;
}

export function operatorMistake(puzzle: OperatorPuzzle, entries: Entries): Text | undefined {
  const other = entries.find(
    (entry) => entry !== null && !puzzle.operators.includes(entry as Operator),
  );
  if (typeof other === "string")
    return other
      ? ENTRY_MISTAKES.forbidden(other)
      : ENTRY_MISTAKES.missing(puzzle.unknowns[0].symbol);
  if (entries.includes(null)) return undefined;
  const equations = filledIn(puzzle, entries as Operator[]);
  if (!equations) return ENTRY_MISTAKES.cannotJoin;
  const broken = equations.find((equation) => !isTrue(equation));
  return broken && whyFalse(broken, [], "fraction");
}
