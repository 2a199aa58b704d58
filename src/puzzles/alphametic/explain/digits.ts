// Explains a puzzle whose unknowns are digits.
import type { Budget } from "../../../core/budget";
import type { Puzzle } from "../puzzle";
import type { Assignment } from "../word";
import { countUpTo } from "../solve/solve";
import { answersOf, MOST_COUNTED } from "./answers";
import { cluesOf, isVast } from "./clues";
import { justified } from "./justify";
import { branches } from "./proof";
import { shortestProof } from "./shortest";
import type { Draft } from "./step";
import { Notation } from "./wording/notation";
import { notesOn } from "./wording/notes";
import { printProof } from "./wording/printer";
import type { Voice } from "./wording/voice";

export function explainDigits(
  puzzle: Puzzle,
  voice: Voice,
  budget: Budget,
  chosen?: Assignment,
): Draft[] {
  const { FRAME } = voice.say;
  const answers = answersOf(puzzle, budget, chosen);
  const { solutions, goals } = answers;
  const vast = isVast(puzzle);
  // Even counting is slow in a vast puzzle.
  const most = vast && answers.cut ? solutions.length - 1 : MOST_COUNTED;
  const count = answers.cut && !vast ? countUpTo(puzzle, most + 1, budget) : solutions.length;
  const verdict = voice.verdict(goals, count, most);
  if (vast)
    return goals.length > 0
      ? [...goals.map((goal) => voice.solved(goal, FRAME.leap)), ...verdict]
      : [voice.unsolved(FRAME.leap)];

  const clues = cluesOf(puzzle);
  const proof = justified(shortestProof(clues, answers, budget), clues.start, clues);
  const page = new Notation(clues, voice, clues.start.digits);
  const checked = FRAME.checked(clues.sought.length < puzzle.unknowns.length, count === 1);
  const steps = printProof(proof, page, checked);
  // Two cases may lead to the one solution.
  const ending = count === 1 && branches(proof) ? [voice.solved(goals[0], checked)] : verdict;
  return [...notesOn(proof, page), ...steps, ...ending];
}
