// What a step rests on, in words.
import {
  both,
  type DigitSet,
  either,
  greatestOf,
  has,
  setOf,
  sizeOf,
  span,
  without,
} from "../digit-set";
import type { Justified } from "../justify";
import { type BoundFact, type DigitFact, type Fact, type Knowledge, settles } from "../knowledge";
import { boundClauses, described, digitClauses, digitList, isBound, nameOf } from "./facts";
import type { Formatter } from "./formatter";

/** The digits that are left, if they are fewer than those that a step needs to be taken. */
function fewerLeft(taken: DigitSet, told: Knowledge): DigitSet | null {
  const { exclusive, base } = told.variables;
  const all = setOf(told.digits.filter((digit, unknown) => exclusive[unknown] && digit >= 0));
  const free = without(span(0, base - 1), all);
  return !told.cards && free > 0 && sizeOf(free) < sizeOf(taken) ? free : null;
}

/** The range of each carry that comes in, unless that is known or goes without saying. */
function carryClauses({ tactic, before }: Justified, format: Formatter): string[] {
  const { TERMS } = format.say;
  const clauses: string[] = [];
  for (const { column } of tactic.clues) {
    if (!column || column.carryIn === null || !before.isOpen(column.carryIn)) continue;
    const digits = before.options[column.carryIn];
    if (digits === span(0, 1)) continue;
    const range = described(digits, span(0, greatestOf(digits) + 1), format);
    clauses.push(TERMS.is(TERMS.theCarry(column.borrows), range));
  }
  return clauses;
}

/** A clause for each thing that a step rests on, but for what was `justFound`. */
export function premiseClauses(
  step: Justified,
  told: Knowledge,
  justFound: readonly Fact[],
  format: Formatter,
): string[] {
  const { givens, puzzle } = format.clues;
  const { TERMS } = format.say;
  const nonzero = span(1, puzzle.base - 1);
  const bounds: BoundFact[] = [];
  /** What is said of each unknown, in their order. */
  const said: DigitSet[] = [];
  let [allowed, taken] = [0, 0];
  for (const fact of step.premises) {
    const isFresh = justFound.includes(fact);
    if (isFresh && !settles(fact)) continue;
    if (isBound(fact)) bounds.push(fact);
    else if (givens.includes(fact) && fact.digits !== nonzero) allowed = fact.digits;
    else if (settles(fact) && !format.isCarry(fact.unknown) && !givens.includes(fact))
      taken = either(taken, fact.digits);
    else if (!isFresh && !step.tactic.clues.some(({ column }) => column?.carryIn === fact.unknown))
      said[fact.unknown] = both(said[fact.unknown] ?? fact.digits, fact.digits);
  }
  const free = taken ? fewerLeft(taken, told) : null;
  const [facts, notZero]: [DigitFact[], number[]] = [[], []];
  said.forEach((digits, unknown) => {
    if (digits !== nonzero || format.isCarry(unknown)) facts.push({ unknown, digits });
    // A letter is plainly not 0 if 0 is not among the digits that are left.
    else if (free === null || has(free, 0) || !told.variables.exclusive[unknown])
      notZero.push(unknown);
  });
  const clauses = boundClauses(bounds, format).concat(
    digitClauses(facts, format),
    carryClauses(step, format),
  );
  if (allowed) clauses.unshift(TERMS.allowed(digitList(allowed, format)));
  if (notZero.length > 0) clauses.push(TERMS.notZero(notZero.map((one) => nameOf(one, format))));
  if (taken) clauses.push((free ? TERMS.free : TERMS.taken)(digitList(free ?? taken, format)));
  return clauses;
}
