import { counted } from "../grammar";

/** Messages of ALPHAMETIC.PUZZLES. */
export const DEALING = {
  clash: (word: string, other: string): string =>
    `The rule words "${word}" and "${other}" cannot be used together. Remove one.`,
  needs: (word: string, other: string): string =>
    `The rule word "${word}" goes with "${other}". Add that, or remove it.`,
  clue: 'The rule word "clue" takes one digit, as in "clue:7".',
  tooFew: (found: number): string =>
    `This level and these rules gave only ${counted(found, "puzzle")}. Ask for fewer, or change the level, the size or the operation. Long multiplication and division reach the highest levels.`,
};
