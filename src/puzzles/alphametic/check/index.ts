// Judges a player's entries while they play, and a whole answer for marking.
import type { Budget } from "../../../core/budget";
import { equal } from "../../../core/fraction";
import { ENTRY_MISTAKES } from "../../../locales/formulas";
import type { Text } from "../../../locales/text";
import { InputError } from "../../input-error";
import type { Verdict } from "../../kind";
import { parseValue } from "../../make10/parse/target";
import { isOpen, isTrue, type Known, satisfies, valueOfTerm } from "../numbers/values";
import { filledIn } from "../operators/solve";
import { MAX_LENGTH, tryReading } from "../parse/read";
import type { AnyPuzzle, Equation, NumberPuzzle, Operator, OperatorPuzzle } from "../puzzle";
import { isFixed } from "../word";
import { numberText, write } from "../write";
import { readAnswer } from "./answer";
import { digitMistakes, workingMistake } from "./digits";
import { type Entries, type Mistakes, NO_MISTAKES } from "./entries";

export type { Entries, Mistakes };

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

function numberMistake(puzzle: NumberPuzzle, entries: Entries): Text | undefined {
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

function operatorMistake(puzzle: OperatorPuzzle, entries: Entries): Text | undefined {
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

/** The entries solve the puzzle if none is null and this gives no reason. */
export function mistakesIn(puzzle: AnyPuzzle, entries: Entries, budget: Budget): Mistakes {
  if (puzzle.sort === "digits") return digitMistakes(puzzle, entries, budget);
  const reason =
    puzzle.sort === "numbers" ? numberMistake(puzzle, entries) : operatorMistake(puzzle, entries);
  return { ...NO_MISTAKES, reason };
}

function mistakeIn(puzzle: AnyPuzzle, answer: string, budget: Budget): Text | undefined {
  if (answer.length > MAX_LENGTH) return ENTRY_MISTAKES.unreadable;
  // An answer in columns stands for its main line, once its own working is right.
  const worked =
    puzzle.sort === "digits" && answer.trim().includes("\n")
      ? tryReading(answer, { base: puzzle.base, zeros: true })
      : null;
  const inColumns = worked?.layout && worked.unknowns.length === 0 ? worked : null;
  const read = readAnswer(inColumns ? write(inColumns) : answer, puzzle);
  if (read instanceof InputError) return read.reason as Text;

  // A remainder that is left off is 0.
  const remainder =
    puzzle.sort === "digits" && puzzle.layout?.kind === "division" && puzzle.layout.steps.length > 0
      ? puzzle.layout.remainder
      : null;
  const entries = read.map(
    (entry, unknown) => entry ?? (remainder?.includes(unknown) ? "0" : null),
  );
  const { reason } = mistakesIn(puzzle, entries, budget);
  if (reason) return reason;
  const missing = puzzle.template.find(
    (place) => typeof place === "number" && !isFixed(place) && entries[place] === null,
  );
  if (typeof missing === "number") return ENTRY_MISTAKES.missing(puzzle.unknowns[missing].symbol);
  if (puzzle.sort !== "digits") return undefined;
  const ownWorking = inColumns ? digitMistakes(inColumns, [], budget).reason : undefined;
  return (
    ownWorking ?? (entries.includes(null) ? workingMistake(puzzle, entries, budget) : undefined)
  );
}

export function check(puzzle: AnyPuzzle, answer: string, budget: Budget): Verdict {
  const reason = mistakeIn(puzzle, answer, budget);
  return reason ? { correct: false, reason } : { correct: true };
}
