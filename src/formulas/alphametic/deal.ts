import { DEALING } from "../../locales/teaching";
import { alphametic } from "../../puzzles/alphametic";
import { STYLE_RULES } from "../../puzzles/alphametic/generate/style";
import { InputError } from "../../puzzles/input-error";
import { readDeal, readRules } from "../arguments";
import type { Implementation } from "../context";
import { rectangle } from "../rectangle";

export const spillDealt: Implementation = (args, context) => {
  const { count, level, seed } = readDeal(args);
  const rules = readRules(args[3], STYLE_RULES);
  if (count === undefined) return [[""]];
  const dealt = alphametic.generate({ count, level, seed, rules }, context);
  if (dealt.length < count) throw new InputError(DEALING.tooFew(dealt.length));
  return rectangle(
    dealt.map(({ text, solution }) => [text, solution.text]),
    rules.direction,
  );
};
