// What a game of Make 10 asks of the worker.
import { fractionText } from "../../../core/fraction";
import { PLAY } from "../../../locales/pane";
import type { Context } from "../../../puzzles/context";
import { attempt, InputError } from "../../../puzzles/input-error";
import { make10 } from "../../../puzzles/make10";
import { parseHand } from "../../../puzzles/make10/parse/hand";
import { hintsOf } from "../../../puzzles/make10/play/hints";
import { review } from "../../../puzzles/make10/play/review";
import type { Move } from "../../../puzzles/make10/play/tiles";
import type { Deal, Query } from "../../query";
import type { Form } from "../../settings";

/** Rule words that deal hands like this one: plates, or as many cards. */
function deckLike(text: string): Record<string, string> {
  const hand = attempt(() => parseHand(text));
  if (hand instanceof InputError || hand.plate) return {};
  return { deck: "1-13", size: `${hand.numbers.length}` };
}

function make10Deal({ text, options, level, seed }: Deal, context: Context): Form {
  const { words } = options.rules;
  const like =
    "countdown" in words
      ? { target: "" }
      : { rules: { ...options.rules, words: { ...words, ...deckLike(text) } } };
  const dealt = make10.generate({ ...options, ...like, count: 2, level, seed }, context);
  const fresh = dealt.find((one) => one.text !== text) ?? dealt.at(0);
  if (!fresh) throw new InputError(PLAY.noneToDeal);
  return {
    numbers: fresh.text,
    ...("target" in like && { target: fractionText(fresh.puzzle.target) }),
  };
}

export const HAND_JOBS = {
  make10Deal,
  handReview: (query: Query & { answer: string; found: readonly string[] }, context: Context) =>
    review(make10.parse(query.text, query.options, context), query.answer, query.found, context),
  handHints: (query: Query & { moves: readonly Move[] }, context: Context) =>
    hintsOf(make10.parse(query.text, query.options, context), query.moves, context).map(
      ({ text, move }) => ({ learnt: text[context.locale], move }),
    ),
};
