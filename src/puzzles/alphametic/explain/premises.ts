// What each step rests on. Steps that nothing rests on are dropped, and the others name the least.
import type { Clues } from "./clues";
import { both, without } from "./digit-set";
import { type Finding, newsIn } from "./findings";
import {
  type BoundFact,
  type DigitFact,
  type Fact,
  haveOneSubject,
  isDigitFact,
  type Knowledge,
  settles,
  settlesOneOf,
} from "./knowledge";
import { type Inference, inferenceOf, type Proof } from "./proof";
import { numbersIn, type Tactic } from "./tactics";

/** A step may cost this much more, if that spares an earlier one. */
const TOLERANCE = 3.5;

/** All that is known which could bear on a tactic, the latest first. */
export function bearingOn(tactic: Tactic, known: Knowledge): Fact[] {
  const numbers = numbersIn(tactic, known);
  const open = tactic.unknowns.filter((unknown) => known.isOpen(unknown));
  return known.recall((fact) => {
    if (!isDigitFact(fact)) return numbers.includes(fact.number);
    if (tactic.unknowns.includes(fact.unknown)) return true;
    return settles(fact) && open.some((unknown) => known.areRivals(unknown, fact.unknown));
  });
}

/** Whether one fact says all that the other does. */
function implies(fact: Fact, other: Fact, { variables: { ranges } }: Knowledge): boolean {
  if (!haveOneSubject(fact, other)) return false;
  if (isDigitFact(fact))
    return without(both(fact.digits, ranges[fact.unknown]), (other as DigitFact).digits) === 0;
  const { value } = other as BoundFact;
  return fact.side === "low" ? fact.value >= value : fact.value <= value;
}

/** An inference as someone makes it who knows only its premises. */
export interface Grounds {
  readonly tactic: Tactic;
  readonly premises: readonly Fact[];
  readonly known: Knowledge;
  readonly finding: Finding;
}

/** Null unless the premises suffice for what the inference finds, at no more than the `cost`. */
export function groundsFor(
  inference: Inference,
  tactic: Tactic,
  premises: readonly Fact[],
  cost: number,
  { nothing }: Clues,
): Grounds | null {
  const known = nothing.with(premises);
  const finding = tactic.find(known);
  if (!finding || finding.cost > cost + 1e-9) return null;
  const grounds = { tactic, premises, known, finding };
  if (inference.cases) return finding.cases?.length === inference.cases.length ? grounds : null;
  const news = newsIn(finding, known);
  if (!inference.facts) return news ? null : grounds;
  return inference.facts.every((fact) => news?.some((found) => implies(found, fact, known)))
    ? grounds
    : null;
}

/** The same with a simpler tactic, if one finds all that is needed. */
export function simplified(inference: Inference, grounds: Grounds, clues: Clues): Grounds {
  for (const tactic of grounds.tactic.simpler?.() ?? []) {
    const simpler = groundsFor(inference, tactic, grounds.premises, grounds.finding.cost, clues);
    if (simpler) return simpler;
  }
  return grounds;
}

/** Forgets one doubtful premise after another, as long as the inference still follows. */
export function weakened(
  inference: Inference,
  start: Grounds,
  isDoubtful: (fact: Fact) => boolean,
  slack: number,
  clues: Clues,
): Grounds {
  const cost = start.finding.cost + slack;
  const forgetting = (
    { tactic, premises }: Grounds,
    lost: (fact: Fact) => boolean,
  ): Grounds | null =>
    groundsFor(
      inference,
      tactic,
      premises.filter((fact) => !lost(fact)),
      cost,
      clues,
    );
  const doubtful = start.premises.filter(isDoubtful);
  if (doubtful.length === 0) return start;
  const bare = forgetting(start, isDoubtful);
  if (bare || doubtful.length === 1) return bare ?? start;
  return doubtful.reduce(
    (grounds, fact) => forgetting(grounds, (one) => one === fact) ?? grounds,
    start,
  );
}

/** Drops, from the last to the first, each inference and each fact that no later one needs. */
export function pruned(
  proof: Proof,
  clues: Clues,
  needed: Set<Fact> = new Set(clues.givens),
): Proof {
  if (proof.goals.length > 0)
    for (const inference of proof.inferences)
      for (const fact of inference.facts ?? [])
        if (settlesOneOf(fact, clues.sought)) needed.add(fact);
  const kept: Inference[] = [];
  for (const whole of [...proof.inferences].reverse()) {
    if (whole.facts?.length && !whole.facts.some((fact) => needed.has(fact))) continue;
    kept.push(whole.chosen ? whole : trimmed(whole, clues, needed));
  }
  return { inferences: kept.reverse(), goals: proof.goals, cut: proof.cut };
}

function trimmed(whole: Inference, clues: Clues, needed: Set<Fact>): Inference {
  const cases = whole.cases?.map(({ facts, proof }) => {
    for (const fact of facts) needed.add(fact);
    return { facts, proof: proof && pruned(proof, clues, needed) };
  });
  const facts = whole.facts && whole.facts.filter((fact) => needed.has(fact));
  const { technique, tactic, finding, before } = whole;
  const inference = inferenceOf(whole, before, facts, cases);
  const all = { tactic, premises: bearingOn(tactic, before), known: before, finding };
  const simplest = simplified(inference, all, clues);
  // The cases of a table stay the same only while the digits written into its clue do.
  const isDoubtful = (fact: Fact): boolean =>
    !needed.has(fact) && !(cases && settlesOneOf(fact, tactic.unknowns));
  const grounds = weakened(inference, simplest, isDoubtful, TOLERANCE, clues);
  for (const premise of grounds.premises) needed.add(premise);
  return inferenceOf({ technique, tactic, finding: grounds.finding }, grounds.known, facts, cases);
}
