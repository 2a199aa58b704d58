// The rule words that the pane offers for a puzzle.
import type { Budget } from "../../core/budget";
import { attempt, InputError } from "../input-error";
import { interpret, sampleText } from "./interpret";
import { refusing } from "./parse/faults";
import { firstDraft } from "./parse/read";
import { draftsOf, FORCING_WORDS, ruleWordOf } from "./parse/readings/table";
import type { Settings } from "./settings";

export type Offer = (typeof FORCING_WORDS)[number] | "digits" | "zeros" | "repeats";

/** Rule words that give other solutions: another reading, or if nothing solves, a looser rule. */
export function offers(text: string, settings: Settings, budget: Budget): Offer[] {
  const sampleUnder = (changed: Settings): string => {
    const found = attempt(() => sampleText(interpret(text, changed, budget), budget));
    return found instanceof InputError ? "" : found;
  };
  const own = sampleUnder(settings);
  const seen = new Set(["", own]);
  const unforced = { ...settings, digits: false, blanks: false, operators: false, numbers: false };
  const drafts = attempt(() =>
    refusing(text, settings.base, () => draftsOf(firstDraft(text), unforced)),
  );
  const words: Offer[] = FORCING_WORDS.filter(
    (word) => Array.isArray(drafts) && drafts.some(({ readings }) => ruleWordOf(readings) === word),
  );
  if (FORCING_WORDS.some((word) => settings[word])) words.push("digits");
  const readings = words.filter((word) => {
    const { size } = seen;
    return seen.add(sampleUnder({ ...unforced, [word]: true })).size > size;
  });
  if (own !== "" || readings.length > 0) return readings;
  return (["zeros", "repeats"] as const).filter(
    (word) => sampleUnder({ ...settings, [word]: true }) !== "",
  );
}
