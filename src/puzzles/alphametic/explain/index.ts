import type { Fraction } from "../../../core/fraction";
import type { Context } from "../../context";
import type { AnyPuzzle, Operator, Values } from "../puzzle";
import type { Assignment } from "../word";
import { explainDigits } from "./digits";
import { explainNumbers } from "./numbers";
import { explainOperators } from "./operators";
import type { ExplainedStep } from "./step";
import { Voice } from "./wording/voice";

/** A person's reasoning: to the `chosen` solution, or to each of a few, or to the first. */
export function explain(
  puzzle: AnyPuzzle,
  { locale, budget }: Context,
  chosen?: Values,
): ExplainedStep[] {
  const voice = new Voice(puzzle, locale);
  if (puzzle.sort === "digits")
    return voice.finish(explainDigits(puzzle, voice, budget, chosen as Assignment));
  if (puzzle.sort === "numbers")
    return voice.finish(explainNumbers(puzzle, voice, budget, chosen as Fraction[]));
  return voice.finish(explainOperators(puzzle, voice, budget, chosen as Operator[]));
}
