import type { Settings } from "../../puzzles/alphametic/settings";
import { ALPHAMETIC_RULES, settingsOf } from "../../puzzles/alphametic/rules";
import type { Direction } from "../../puzzles/rule-words";
import { readRules, readWhole } from "../arguments";
import type { Argument } from "../cells";

/** Reads the `base` and `rules` arguments. */
export function readSettings(
  base: Argument,
  rules: Argument,
): { settings: Settings; grid: boolean; direction?: Direction } {
  const radix = readWhole("base", base);
  const chosen = readRules(rules, ALPHAMETIC_RULES);
  return {
    settings: settingsOf(chosen, radix),
    grid: "grid" in chosen.words,
    direction: chosen.direction,
  };
}
