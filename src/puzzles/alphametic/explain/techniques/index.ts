import type { Clues } from "../clues";
import { type Move, remembering } from "../moves";
import { adjacentColumns } from "./adjacent";
import { placeValue, twoColumns } from "./algebra";
import { bounds, compareRows } from "./bounds";
import { candidates, onlyDigit, onlyLetter, sharedDigits } from "./digits-left";
import { factors } from "./factors";
import { parity, sameDigit } from "./last-digit";
import { layout, timesOne } from "./layout";
import { sieve } from "./sieve";
import { leadingCarry, size } from "./size";
import { backwards, column, columnTrial, condition, lastDigits, trial } from "./trial";

export interface Technique {
  /** A puzzle that needs it is of this level at least. */
  readonly level: number;
  /** How it is aimed at a puzzle of digits. One without is for numbers of any size. */
  readonly moves?: (clues: Clues) => Move[];
}

/** A person's techniques, easiest first. Explaining, grading and making puzzles all go by it. */
export const TECHNIQUES = {
  layout: { level: 1, moves: layout },
  backwards: { level: 1, moves: backwards },
  column: { level: 1, moves: column },
  leadingCarry: { level: 1, moves: leadingCarry },
  calculate: { level: 1 },
  undo: { level: 1 },
  remainder: { level: 1 },

  onlyDigit: { level: 2, moves: onlyDigit },
  timesOne: { level: 2, moves: timesOne },
  columnTrial: { level: 2, moves: columnTrial },
  lastDigits: { level: 2, moves: lastDigits },
  parity: { level: 2, moves: parity },
  sameDigit: { level: 2, moves: sameDigit },
  placeValue: { level: 2, moves: placeValue },
  size: { level: 2, moves: size },
  condition: { level: 2, moves: condition },

  bounds: { level: 3, moves: bounds },
  compare: { level: 3, moves: compareRows },
  trial: { level: 3, moves: (clues) => [...trial(clues), ...sieve(clues)] },
  factors: { level: 3, moves: factors },
  twoColumns: {
    level: 3,
    moves: (clues) => [...twoColumns(clues), ...adjacentColumns(clues)].map(remembering),
  },
  sharedDigits: { level: 3, moves: sharedDigits },
  onlyLetter: { level: 3, moves: onlyLetter },
  gather: { level: 3 },
  eliminate: { level: 3 },

  cases: { level: 4, moves: candidates },
  roots: { level: 4 },
} satisfies Record<string, Technique>;

export type TechniqueName = keyof typeof TECHNIQUES;
