import type { Assignment } from "../puzzle";
import type { Fact, Knowledge } from "./knowledge";
import type { Insight } from "./selector";

export interface Case<Step = Inference> {
  readonly facts: readonly Fact[];
  /** Null for the one case that is left, in which the argument goes on. */
  readonly proof: Proof<Step> | null;
}

/** One step of an argument. */
export interface Inference extends Insight {
  readonly before: Knowledge;
  /** What is learnt. Null for a contradiction, and empty if several cases have solutions. */
  readonly facts: readonly Fact[] | null;
  /** What fits the move, each followed up in turn. */
  readonly cases?: readonly Case[];
  /** The facts are not proved but chosen, on the way to one solution of many. */
  readonly chosen?: boolean;
}

export interface Proof<Step = Inference> {
  readonly inferences: readonly Step[];
  /** The solutions that it leads to. With none, it is a refutation. */
  readonly goals: readonly Assignment[];
  /** It stops short, as the rest is too long to tell. */
  readonly cut: boolean;
}

export const proofsIn = ({ cases = [] }: Inference): Proof[] =>
  cases.flatMap(({ proof }) => proof ?? []);

/** The proof with that of each of its cases changed. */
export const withCases = (proof: Proof, change: (proof: Proof) => Proof): Proof => ({
  ...proof,
  inferences: proof.inferences.map((inference) => ({
    ...inference,
    cases: inference.cases?.map(({ facts, proof }) => ({ facts, proof: proof && change(proof) })),
  })),
});

/** Its own inferences and those of its cases, however deep. */
export const inferencesIn = ({ inferences }: Pick<Proof, "inferences">): Inference[] =>
  inferences.flatMap((inference) => [inference, ...proofsIn(inference).flatMap(inferencesIn)]);

export const isComplete = ({ cut, inferences }: Proof): boolean =>
  !cut && inferences.every((inference) => proofsIn(inference).every(isComplete));

/** Whether its cases are just the solutions, with nothing left to do in any. */
export const listsSolutions = ({ cases }: Inference): boolean =>
  cases?.every(
    ({ proof }) => proof?.inferences.length === 0 && proof.goals.length > 0 && !proof.cut,
  ) ?? false;

/** Whether it ends in a table of which several cases have solutions. */
export const branches = ({ inferences }: Proof): boolean => inferences.at(-1)?.facts?.length === 0;
