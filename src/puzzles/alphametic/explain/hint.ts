// Hints for a player, from the entries that are there.
import type { Budget } from "../../../core/budget";
import { equal, type Fraction } from "../../../core/fraction";
import type { Context } from "../../context";
import { parseValue } from "../../make10/parse/target";
import type { Entries } from "../check/entries";
import { leaf, relate } from "../constraints";
import { pageOrder } from "../names";
import type { AnyPuzzle, Puzzle, Values } from "../puzzle";
import { solve } from "../solve/solve";
import { solveAny } from "../sorts";
import { type Assignment, DIGITS, fixed } from "../word";
import { explain } from ".";
import { abridged } from "./abridge";
import { cluesOf, isVast } from "./clues";
import { single } from "./digit-set";
import { justified } from "./justify";
import { MOST_COUNTED, oracleOf, withCarries } from "./oracle";
import { pruned } from "./premises";
import { ProofSearch } from "./search";
import type { DraftStep, ExplainedStep, Focus } from "./step";
import { cellsWith } from "./wording/focus";
import { Formatter } from "./wording/formatter";
import { notesOn } from "./wording/notes";
import { printProof } from "./wording/printer";
import { Voice } from "./wording/voice";

/** The inferences that a hint may spend on one failing case, and on all of them. */
const WORK = { failure: 25, all: 70 };

/** The puzzle with these unknowns as they are entered. */
const holding = (puzzle: Puzzle, unknowns: readonly number[], entries: Entries): Puzzle => ({
  ...puzzle,
  constraints: [
    ...puzzle.constraints,
    ...unknowns.map((unknown) =>
      relate(leaf([unknown]), "=", leaf([fixed(DIGITS.indexOf(entries[unknown] ?? ""))])),
    ),
  ],
});

/** A solution that has the entries of these unknowns. */
function solutionWith(
  puzzle: AnyPuzzle,
  unknowns: readonly number[],
  entries: Entries,
  budget: Budget,
): Values | undefined {
  if (puzzle.sort === "digits") {
    const digits = [...DIGITS.slice(0, puzzle.base)];
    return unknowns.every((unknown) => digits.includes(entries[unknown] ?? ""))
      ? solve(holding(puzzle, unknowns, entries), 1, budget)[0]
      : undefined;
  }
  const agrees = (value: Values[number], entry: string): boolean => {
    const typed = puzzle.sort === "numbers" && parseValue(entry);
    return typed ? equal(typed, value as Fraction) : value === entry;
  };
  return solveAny(puzzle, 100 * MOST_COUNTED, budget).find((solution) =>
    unknowns.every((one) => agrees(solution[one], entries[one] ?? "")),
  );
}

/** The steps from the digits that are entered to one more. */
function nextDigit(
  puzzle: Puzzle,
  entered: readonly number[],
  entries: Entries,
  goal: Assignment,
  voice: Voice,
  budget: Budget,
): DraftStep[] {
  if (isVast(puzzle)) return [];
  const whole = cluesOf(puzzle);
  const start = whole.start.with(
    entered.map((unknown) => ({ unknown, digits: single(goal[unknown]) })),
  );
  // The working is filled in last, as it is by doing the calculation.
  const open = [...puzzle.unknowns.keys()].filter((unknown) => start.isOpen(unknown));
  const sought = whole.sought.filter((one) => open.includes(one));
  const clues = { ...whole, start, sought: sought.length > 0 ? sought : open };
  const oracle = withCarries(oracleOf(holding(puzzle, entered, entries), budget, goal), clues);
  const policy = { ambitious: true, hardest: Infinity, failure: WORK.failure, enough: 1 };
  const found = new ProofSearch(clues, oracle, policy, budget).prove(
    start,
    oracle.solutions,
    WORK.all,
  );
  const proof = justified(pruned(abridged(found), clues), start, clues);
  const page = new Formatter(clues, voice, start.digits);
  const steps = printProof(proof, page, "").filter(({ kind }) => kind !== "solution");
  // The picture has the names, but not an equation in another form.
  return [
    ...notesOn(proof, page).filter(({ rule }) => rule !== voice.say.FRAME.names.names),
    ...steps,
  ];
}

/** The steps of the whole explanation that lead from what is entered to one more value. */
function nextValue(steps: readonly ExplainedStep[], entered: readonly number[]): ExplainedStep[] {
  const found = (step?: ExplainedStep): number[] =>
    step?.values.flatMap((value, unknown) => (value === null ? [] : unknown)) ?? [];
  const end = steps.findIndex((step) => found(step).some((unknown) => !entered.includes(unknown)));
  const start = steps
    .slice(0, end)
    .findLastIndex((step, i) => found(step).length > found(steps[i - 1]).length);
  return steps.slice(start + 1, end + 1).filter(({ kind }) => kind !== "note");
}

/**
 * Gentlest first: the first wrong entry, or else where to look and then the steps to the next value.
 * None if all is entered and right, or if the puzzle has no solution.
 */
export function hints(puzzle: AnyPuzzle, entries: Entries, context: Context): ExplainedStep[] {
  const { locale, budget } = context;
  const voice = new Voice(puzzle, locale);
  const { FRAME, HINTS, TERMS } = voice.say;
  const entered = pageOrder(puzzle).filter((unknown) => typeof entries[unknown] === "string");
  const hint = (
    kind: DraftStep["kind"],
    learnt: string,
    why: string,
    focus: Focus,
  ): ExplainedStep => voice.finish([{ kind, rule: FRAME.names.hint, learnt, why, focus }])[0];
  const goal = solutionWith(puzzle, entered, entries, budget);
  if (!goal) {
    let count = 0;
    while (count < entered.length && solutionWith(puzzle, entered.slice(0, count), entries, budget))
      count++;
    if (count === 0) return [];
    const wrong = entered[count - 1];
    const focus = { unknowns: [wrong], cells: cellsWith(puzzle, [wrong]) };
    return [hint("fail", HINTS.wrong(TERMS.quoted(voice.name(wrong))), HINTS.whyWrong, focus)];
  }
  if (entered.length === puzzle.unknowns.length) return [];
  const steps =
    puzzle.sort === "digits"
      ? voice.finish(nextDigit(puzzle, entered, entries, goal as Assignment, voice, budget))
      : nextValue(explain(puzzle, context, goal), entered);
  const first = steps.find(({ kind }) => kind !== "note");
  if (!first) return [];
  const where = hint("note", HINTS.look(first.focus.place), HINTS.method(first.rule), first.focus);
  return [{ ...where, names: first.names }, ...steps];
}
