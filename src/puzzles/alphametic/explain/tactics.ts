import type { Clue } from "./clue";
import type { Finding } from "./findings";
import type { Knowledge } from "./knowledge";

/** One technique, aimed at one part of a puzzle. What it finds depends on that part alone. */
export interface Tactic {
  readonly clues: readonly Clue[];
  readonly unknowns: readonly number[];
  readonly find: (known: Knowledge) => Finding | null;
  /** Makes the tactics that say only a part of what this one does. */
  readonly simpler: (() => Tactic[]) | null;
}

/** A tactic on one clue, or on two. */
export function tacticOn(
  clues: Clue[],
  find: Tactic["find"],
  simpler: Tactic["simpler"] = null,
): Tactic {
  const own = clues[0].unknowns;
  const unknowns = clues.length > 1 ? [...new Set(own.concat(clues[1].unknowns))] : own;
  return { clues, unknowns, find, simpler };
}

/** A tactic that looks only at the digits that are left to the unknowns. */
export const tacticAmong = (unknowns: readonly number[], find: Tactic["find"]): Tactic => ({
  clues: [],
  unknowns,
  find,
  simpler: null,
});

/** One tactic for each clue. */
export const tacticsOn = (
  clues: readonly Clue[],
  find: (clue: Clue, known: Knowledge) => Finding | null,
): Tactic[] => clues.map((clue) => tacticOn([clue], (known) => find(clue, known)));

/**
 * A tactic on columns that keeps what it finds, since other routes and other premises come back to
 * the same digits again and again. Its cases then say nothing of any other unknown.
 */
export function remembering({ clues, unknowns, find, simpler }: Tactic): Tactic {
  const memory = new Map<number, { known: Knowledge; finding: Finding | null }>();
  const recall = (known: Knowledge): Finding | null => {
    let hash = 0;
    for (const unknown of unknowns) hash = Math.imul(hash, 1031) ^ known.options[unknown];
    let kept = memory.get(hash);
    if (!kept?.known.agreesWith(known, unknowns))
      memory.set(hash, (kept = { known, finding: find(known) }));
    return kept.finding;
  };
  return { clues, unknowns, find: recall, simpler };
}

/** The numbers whose bounds a tactic may use. */
export function numbersIn({ clues }: Tactic, { variables: { shares } }: Knowledge): number[] {
  const numbers: number[] = [];
  for (const { words } of shares.size > 0 ? clues : [])
    for (const word of words) {
      const share = shares.get(word);
      if (share) numbers.push(share.number);
    }
  return numbers;
}
