import { counted, listed, sentences } from "../grammar";

/** Hints for Make 10, for a child to read. */
export const HAND_HINTS = {
  impossible: (target: string): string => `${target} cannot be made from these numbers.`,
  nearest: (target: string, nearest: string): string =>
    `${target} cannot be made. Aim for the nearest number that can: ${nearest}.`,
  possible: (target: string): string => `${target} can be made from these numbers.`,
  stillPossible: "It can still be done from here.",
  deadEnd: "It cannot be done from here.",
  undo: (moves: number): string => `Go back ${counted(moves, "move")}, and it can be done.`,
  signs: (signs: readonly string[], hasFraction: boolean): string =>
    sentences(
      `There is a way that uses ${signs.length < 4 ? "only" : "all of"} ${listed(signs)}.`,
      hasFraction && "It goes through a fraction.",
    ),
  lastStep: (operation: string): string => `Try to end with ${operation}.`,
  step: (step: string): string => `Try ${step} next.`,
  join: (left: string, right: string): string =>
    `Try putting ${left} and ${right} together to make ${left}${right}.`,
};
