import { inferencesIn, isComplete, type Proof, proofsIn, withCases } from "./proof";

/** Nobody reads more inferences than this. */
const MOST_INFERENCES = 110;

const UNTOLD: Proof = { inferences: [], goals: [], cut: true };

/** The failing cases that branch off the way to the goals. */
const sidesOf = ({ inferences }: Proof): Proof[] =>
  inferences.flatMap(proofsIn).flatMap((one) => (one.goals.length > 0 ? sidesOf(one) : [one]));

/** Leaves out the failing cases that were given up, and the longest ones until the rest can be read. */
export function abridged(proof: Proof): Proof {
  const sides = sidesOf(proof).map((side) => ({
    side,
    length: inferencesIn(side).length,
    isCut: !isComplete(side),
  }));
  const untold = new Set<Proof>();
  let excess = inferencesIn(proof).length - MOST_INFERENCES;
  for (const { side, length, isCut } of sides.sort(
    (a, b) => +b.isCut - +a.isCut || b.length - a.length,
  ))
    if (excess > 0 || isCut) {
      untold.add(side);
      excess -= length;
    }
  const told = (one: Proof): Proof => (untold.has(one) ? UNTOLD : withCases(one, told));
  return untold.size > 0 ? told(proof) : proof;
}
