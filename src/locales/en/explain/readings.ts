import { TERMS } from "./terms";

const before =
  (doing: string) =>
  (number: string, calculation: string): string =>
    `Before ${doing} ${number}, it was ${calculation}.`;

/** Numbers of any size (逆算). */
export const NUMBERS = {
  substitute: (values: readonly string[], equation: string): string =>
    `Put ${TERMS.allOf(values)} into ${equation}.`,
  calculate: (calculations: readonly string[], first: boolean): string =>
    `${first ? "First work out what you can" : "Work it out"}: ${calculations.join(", ")}.`,
  /** By the sign that undoes the last operation. */
  undone: {
    "-": before("adding"),
    "+": before("taking away"),
    "/": before("multiplying by"),
    "*": before("dividing by"),
  },
  reversed: (divides: boolean, calculation: string): string =>
    `${divides ? "the divisor" : "what is taken away"} is ${calculation}.`,
  check: "the divisor times the quotient, plus the remainder, is the dividend.",
  gather: (equation: string): string => `Gather like terms in ${equation}.`,
  cancel: (term: string, adds: boolean): string =>
    adds ? `Add ${term} to both sides.` : `Take ${term} from both sides.`,
  times: (equation: string, times: string): string => `${times} times ${equation}`,
  eliminate: (
    first: string,
    second: string,
    adds: boolean,
    name: string,
    found: readonly string[],
  ): string =>
    `${adds ? `Add ${first} and ${second}` : `From ${first} take ${second}`}${found.length > 0 ? `, with ${TERMS.allOf(found)}` : ""}. Then ${name} drops out.`,
  roots: (equation: string): string => `Look for what makes ${equation} true.`,
  none: "nothing makes all of the puzzle true.",
};

/** Boxes for operators (小町算). */
export const BOXES = {
  tryBox: (box: number): string => `Try each sign in box ${box}.`,
  solvable: "This has a solution too.",
  atMost: (side: string, most: string): string => `${side} is at most ${most}.`,
  atLeast: (side: string, least: string): string => `${side} is at least ${least}.`,
  nearest: (side: string, below: string, above: string): string =>
    `the nearest that ${side} comes is ${below} and ${above}.`,
  noValue: (side: string): string => `${side} cannot be worked out.`,
};
