// The other ways to read a text, for when the first cannot be parsed or has no solution.
import type { ReadingName } from "../../puzzle";
import type { Settings } from "../../settings";
import { MAX_PLACEMENTS } from "../layouts/placements";
import { type Rewriting, replacing, unless, where } from "../notations/notation";
import { withoutNotes } from "../notations/notes";
import { withLikelyRemainders } from "../notations/remainders";
import { CLOSING, DIVISION_LINE, type SourceDraft, pattern, type Source } from "../source";
import { inlineWorking } from "./inline";
import { withBlanks } from "./marks";
import { isUnplaced, withSign } from "./rows";
import { withLineBreaks, withLookalikes, withTimesAtBrackets } from "./signs";
import { hasSeparateBoxes, withNumbers, withOperators } from "./unknowns";
import { withoutUnits } from "./units";
import { withoutWords } from "./words";

/** The source as a reading takes it, or null where the reading does not apply. */
type Application = (
  source: Source,
  earlier: readonly ReadingName[],
  settings: Settings,
) => Source | null;

interface Reading {
  readonly name: ReadingName;
  readonly rewrite: Application;
  /** It is tried with each placement of the rows of working. */
  readonly placed?: boolean;
}

/** The readings that a rule word can force. No two of them combine. */
export const FORCING_WORDS = ["blanks", "operators", "numbers"] as const;

export const ruleWordOf = (
  readings: readonly ReadingName[],
): (typeof FORCING_WORDS)[number] | undefined =>
  FORCING_WORDS.find((word) => readings.includes(word));

/** It applies wherever it changes something. */
const changing = (name: ReadingName, notation: Rewriting): Reading => ({
  name,
  rewrite(source) {
    const rewritten = notation(source);
    return rewritten === source ? null : rewritten;
  },
});

/** It changes no glyph, but tells the parser what to do. */
const when =
  (applies: (source: Source, earlier: readonly ReadingName[]) => boolean): Application =>
  (source, earlier) =>
    applies(source, earlier) ? source : null;

/** Unknowns are other than digits only in equations, and only if no rule speaks of digits. */
const beyondDigits =
  (word: "operators" | "numbers", rewrite: (source: Source) => Source | null): Application =>
  (source, earlier, settings) => {
    const { digits, zeros, nonzero, repeats, only, cards, base } = settings;
    const isRuledOut = digits || zeros || nonzero || repeats || only || cards || base !== 10;
    if ((isRuledOut && !settings[word]) || ruleWordOf(earlier)) return null;
    if (!source.has(/[=≠<≤>≥]/)) return null;
    return source.rows.length > 0 ? null : rewrite(source);
  };

/** In a layout, a dot or a question mark that is not the only one hides a digit. */
const withoutClosingMark = where(
  /[?.。,で✅✓✔]/,
  unless(
    /^[^=?.]*[?.][^=]*[?.]\s*$/,
    replacing(
      pattern`((?!\?{2})${CLOSING}|∈) *(?:(?:です|である)。?|…?\?{1,3}|[.。,✅✓✔])(?=\s*$| *\n[^]*=)`,
      "$1",
    ),
  ),
);

/** Not in a layout, where a bracket divides, nor where boxes between brackets may be operators. */
const withTimes: Rewriting = where(/[()[\]{}√]/, (source) =>
  source.rows.length > 0 || withOperators(source) ? source : withTimesAtBrackets(source),
);

/** Readings that respell a text. A plain one has nothing for them. */
const RESPELLINGS: readonly Reading[] = [
  changing("label", withoutNotes),
  changing("punctuation", withoutClosingMark),
  changing("lines", withLineBreaks),
  changing("words", withoutWords),
  changing("units", withoutUnits),
  changing("lookalikes", withLookalikes),
  changing("remainder", withLikelyRemainders),
  changing("times", withTimes),
];

/** Likeliest first. Each also applies to what those above it have made. */
const READINGS: readonly Reading[] = [
  ...RESPELLINGS,
  { name: "blanks", rewrite: (source, _, { blanks = false }) => withBlanks(source, blanks) },
  { name: "sum", rewrite: (source) => withSign(source, "+") },
  { name: "difference", rewrite: (source) => withSign(source, "-") },
  { name: "product", rewrite: (source) => withSign(source, "×") },
  { name: "shifted", placed: true, rewrite: when(isUnplaced) },
  {
    name: "filled",
    placed: true,
    rewrite: when(
      (source, earlier) =>
        !earlier.includes("shifted") && isUnplaced(source) && !source.has(DIVISION_LINE),
    ),
  },
  { name: "inline", placed: true, rewrite: inlineWorking },
  { name: "operators", rewrite: beyondDigits("operators", withOperators) },
  { name: "numbers", rewrite: beyondDigits("numbers", withNumbers) },
  {
    name: "separate",
    rewrite: when((source, earlier) => earlier.includes("numbers") && hasSeparateBoxes(source)),
  },
];

/** The first reading and all others that apply, in the order in which to try them. */
export function draftsOf(first: SourceDraft, settings: Settings): SourceDraft[] {
  const drafts = [first];
  for (const { name, rewrite, placed } of READINGS.slice(
    first.source.isPlain ? RESPELLINGS.length : 0,
  ))
    for (let i = 0, { length } = drafts; i < length; i++) {
      const source =
        drafts[i].placement === undefined &&
        rewrite(drafts[i].source, drafts[i].readings, settings);
      if (!source) continue;
      const readings = [...drafts[i].readings, name];
      if (!placed) drafts.push({ source, readings });
      else
        for (let placement = 0; placement < MAX_PLACEMENTS; placement++)
          drafts.push({ source, readings, placement });
    }
  const hasWord = ({ readings }: SourceDraft): number => Number(ruleWordOf(readings) !== undefined);
  return drafts.sort((a, b) => hasWord(a) - hasWord(b));
}
