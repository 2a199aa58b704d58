import { EXAMPLES, PLAY, SOLVE } from "../../../locales/pane";
import type { Solution } from "../../../puzzles/alphametic/basics";
import { type ExplainedStep, rowsOf } from "../../../puzzles/alphametic/explain/step";
import type { AnyPuzzle } from "../../../puzzles/alphametic/puzzle";
import { ALPHAMETIC_RULES } from "../../../puzzles/alphametic/rules";
import type { View } from "../view";
import { sortOf } from "./entries";
import { ALPHAMETIC_EXAMPLES } from "./examples";
import { Offers, ReadingNotes } from "./Offers";
import { isDrawnWhole } from "./pictures/Figure";
import { PuzzlePicture } from "./pictures/PuzzlePicture";
import { PuzzleBoard } from "./PuzzleBoard";
import { PuzzleInput } from "./PuzzleInput";

export const ALPHAMETIC_VIEW: View<AnyPuzzle, Solution, ExplainedStep> = {
  name: "ALPHAMETIC",
  rules: ALPHAMETIC_RULES,
  introduction: EXAMPLES.alphametic.introduction,
  examples: ALPHAMETIC_EXAMPLES,
  remarks: [
    { least: 10, tone: "warning", text: SOLVE.remarks.poor },
    { least: 2, tone: "info", text: SOLVE.remarks.several },
    { least: 1, tone: "success", text: SOLVE.remarks.unique },
    { least: 0, tone: "info", text: SOLVE.remarks.none },
  ],
  Input: PuzzleInput,
  Picture: ({ puzzle, solution, step }) => (
    <PuzzlePicture puzzle={puzzle} solution={solution?.values} known={step} />
  ),
  drawsSteps: true,
  rowsOf,
  Notes: ReadingNotes,
  Remedies: Offers,
  Board: PuzzleBoard,
  canPlay: isDrawnWhole,
  sorts: PLAY.sorts,
  easiest: { letters: 2 },
  sortOf,
};
