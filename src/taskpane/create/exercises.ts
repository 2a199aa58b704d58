// Makes a worksheet's puzzles. This runs in the worker.
import { fractionText } from "../../core/fraction";
import { alphametic } from "../../puzzles/alphametic";
import { calculationKey } from "../../puzzles/alphametic/generate/deal";
import {
  wordPuzzles,
  type WordRequest,
  workingSigns,
} from "../../puzzles/alphametic/generate/word-puzzles";
import type { Context } from "../../puzzles/context";
import { cutList } from "../../puzzles/list";
import { make10 } from "../../puzzles/make10";
import { type ChosenRules, writeRules } from "../../puzzles/rule-words";
import { rowsOf } from "../../puzzles/alphametic/explain/step";
import { withPretty } from "../query";
import { type Genre, GENRES, type Quota, type Section } from "./genres";
import { PRESETS } from "./presets";
import type { WorksheetRequest } from "./requests";

type Dealt<Kind extends typeof make10 | typeof alphametic> = ReturnType<Kind["generate"]>[number];

export type Exercise = (
  | ({ readonly kind: "make10"; readonly target: string } & Dealt<typeof make10>)
  | ({ readonly kind: "alphametic" } & Dealt<typeof alphametic>)
) & {
  readonly genre: Genre;
  /** The rule words under which it is solved. */
  readonly rules: string;
  /** Its explanation, a line for each step. */
  readonly steps?: readonly string[];
};

export interface Made {
  /** The puzzles of each section, from easy to hard. */
  readonly sections: readonly (readonly Exercise[])[];
  /** Where every puzzle of some words was asked for, all of them as text. */
  readonly every?: {
    readonly items: readonly { puzzle: string; solution: string }[];
    readonly cut: boolean;
  };
  /** Where words gave nothing, the operations under which they would give something. */
  readonly offers: readonly string[];
}

interface Draw {
  readonly rules: ChosenRules;
  readonly count: number;
  readonly level?: number;
  /** Without one, words give their puzzles in the order of the list. */
  readonly seed?: number;
}

function generate(section: Section, draw: Draw, context: Context): Exercise[] {
  const { genre, target = GENRES[genre].target, words, terms } = section;
  if (GENRES[genre].kind === "make10") {
    const rules = writeRules(draw.rules, make10.rules);
    return make10
      .generate({ ...draw, target, rules: withPretty(draw.rules) }, context)
      .map((dealt) => ({
        ...dealt,
        kind: "make10",
        genre,
        rules,
        target: fractionText(dealt.puzzle.target),
      }));
  }
  // A word puzzle keeps its rule words, but not those that only made it.
  const rules = words ? writeRules({ ...draw.rules, signs: "" }, alphametic.rules) : "";
  return alphametic
    .generate(words ? { ...draw, words: [words], terms } : draw, context)
    .map((dealt) => ({ ...dealt, kind: "alphametic", genre, rules }));
}

/** Each level of a quota, or without any a single turn for any level. */
const levelsOf = ({ levels }: Quota): (number | undefined)[] =>
  levels ? Array.from({ length: levels[1] + 1 - levels[0] }, (_, i) => levels[0] + i) : [undefined];

const keyOf = ({ kind, text, solution }: Exercise): string =>
  kind === "make10" ? text : calculationKey(solution.text);

/** Far enough apart that one level's draws are not those of the next deal number. */
const SEED_STEP = 1_000_003;

/** Shares a quota out evenly between its levels. What one level lacks, the others make up. */
function dealInto(
  found: Map<string, Exercise>,
  section: Section,
  quota: Quota,
  seed: number | undefined,
  context: Context,
): void {
  const goal = found.size + quota.count;
  let open = levelsOf(quota).map((level, i) => ({
    ...quota,
    level,
    seed: seed && seed + i * SEED_STEP,
    count: 0,
  }));
  while (found.size < goal && open.length > 0)
    open = open.filter((draw, i, { length }) => {
      if (found.size === goal) return true;
      draw.count += Math.ceil((goal - found.size) / (length - i));
      const made = generate(section, draw, context);
      for (const exercise of made)
        if (!found.has(keyOf(exercise))) found.set(keyOf(exercise), exercise);
      return made.length === draw.count;
    });
}

function stepsOf(exercise: Exercise, context: Context): string[] {
  return exercise.kind === "make10"
    ? make10.explain(exercise.puzzle, context, exercise.solution).map(({ learnt }) => learnt)
    : rowsOf(alphametic.explain(exercise.puzzle, context)).map((row) => row.join(" — "));
}

/** Searches a section's words for so many results at each of its levels. */
const inWords = <Item>(
  search: (request: WordRequest, context: Context) => Item[],
  { words = "", terms, quotas: [quota] }: Section,
  count: number,
  context: Context,
): Item[] =>
  levelsOf(quota).flatMap((level) =>
    search({ ...quota, words: [words], terms, level, count }, context),
  );

export function makeExercises(request: WorksheetRequest, context: Context): Made {
  const [first] = request.sections;
  const every =
    request.every &&
    cutList(
      (most) => inWords(wordPuzzles, first, most, context).slice(0, most),
      request.every.limit,
    );
  // Each school year has puzzles of its own under the same deal number.
  const year = request.preset ? 1 + Object.keys(PRESETS).indexOf(`${request.preset}`) : 0;
  const seedOf = (quota: number): number => request.seed + (100 * year + 10 * quota) * SEED_STEP;
  const sections = request.sections.map((section) => {
    const found = new Map<string, Exercise>();
    section.quotas.forEach((quota, i) =>
      dealInto(found, section, quota, every ? undefined : seedOf(i), context),
    );
    return [...found.values()]
      .sort((a, b) => a.level - b.level)
      .map((exercise) =>
        request.explained ? { ...exercise, steps: stepsOf(exercise, context) } : exercise,
      );
  });
  const signs =
    first.words && sections[0].length === 0 ? inWords(workingSigns, first, 1, context) : [];
  return { sections, every, offers: [...new Set(signs)] };
}
