// 逆算: works back from a result to an unknown, one inverse operation at a time.
import { headOf, OPERATIONS, operatorOf } from "../../../core/expression";
import { type Fraction, ZERO } from "../../../core/fraction";
import type { Equation, Term } from "../puzzle";
import { isOpen, valueOfTerm } from "./values";

type Calculation = readonly [Fraction, keyof typeof OPERATIONS, Fraction];

interface Equality {
  readonly term: Term;
  readonly value: Fraction;
}

/** The term is the result of the calculation. */
export interface InverseStep extends Equality {
  readonly by: Calculation;
}

function stepTo(term: Term, by: Calculation): InverseStep | null {
  const value = OPERATIONS[by[1]](by[0], by[2]);
  return value && { term, value, by };
}

/** Undoes the last operation, if just one of its operands is open. */
function undoLast({ term, value }: Equality): InverseStep | null {
  if (term.kind === "negate") return stepTo(term.operand, [ZERO, "-", value]);
  if (!("parts" in term)) return null;
  const head = headOf(term);
  const { inverse, expression: last } = term.parts[term.parts.length - 1];
  const lastIsOpen = isOpen(last);
  const other = valueOfTerm(lastIsOpen ? head : last);
  if (!other || (term.kind === "product" && other.n === 0n)) return null;
  if (!lastIsOpen) return stepTo(head, [value, operatorOf(term.kind, !inverse), other]);
  const operator = operatorOf(term.kind, true);
  return stepTo(last, inverse ? [other, operator, value] : [value, operator, other]);
}

/** The open side with the value of the other, and the steps that lead as far inside it as they can. */
export function isolate({ left, right }: Equation): [Equality, ...InverseStep[]] | null {
  const [term, other] = isOpen(left) ? [left, right] : [right, left];
  const value = valueOfTerm(other);
  if (!value || !isOpen(term)) return null;
  const start = { term, value };
  const steps: InverseStep[] = [];
  for (let step = undoLast(start); step; step = undoLast(step)) steps.push(step);
  return [start, ...steps];
}
