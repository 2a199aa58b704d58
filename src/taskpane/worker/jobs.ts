// What the task pane asks of its worker. Nothing here has a time limit.
import type { Locale } from "../../locales/text";
import { KINDS } from "../../puzzles";
import { type Context, createContext } from "../../puzzles/context";
import { attempt, InputError } from "../../puzzles/input-error";
import type { Kind, Solution, Step } from "../../puzzles/kind";
import { cutList } from "../../puzzles/list";
import { parseWhole } from "../../puzzles/whole";
import type { Reporter } from "../../worker/protocol";
import { makeExercises } from "../create/exercises";
import { ALPHAMETIC_JOBS } from "../kinds/alphametic/jobs";
import { HAND_JOBS } from "../kinds/make10/jobs";
import type { Query } from "../query";
import { answerRows } from "../solve/rows";

/** Solutions as data take thirty times the memory of their texts, so only so many come unasked. */
const WHOLE_SOLUTIONS = 200;

export interface Listing {
  readonly texts: readonly string[];
  /** The first few, as data. */
  readonly solutions: readonly Solution[];
  /** There may be more. */
  readonly partial: boolean;
  /** There are more, and no limit asked to leave them out. */
  readonly cut: boolean;
}

type AnyKind = Kind<unknown, Solution, Query["options"], Step, never>;

/** Makes a job of something that any kind can do with a puzzle. */
const onPuzzle =
  <Result, Extra = unknown>(
    work: (kind: AnyKind, puzzle: unknown, context: Context, extra: Extra) => Result,
  ) =>
  (query: Query & Extra, context: Context): Result => {
    const kind: AnyKind = KINDS[query.kind];
    return work(kind, kind.parse(query.text, query.options, context), context, query);
  };

function list(
  kind: AnyKind,
  puzzle: unknown,
  context: Context,
  typed: { limit?: string },
): Listing {
  const limit = parseWhole("limit", typed.limit);
  let solutions: Solution[] = [];
  function find(most: number): string[] {
    solutions = kind.solve(puzzle, Math.min(most, WHOLE_SOLUTIONS), context);
    const areAll = solutions.length < WHOLE_SOLUTIONS;
    return areAll ? solutions.map(({ text }) => text) : kind.list(puzzle, most, context);
  }
  const { items, cut } = cutList(find, limit, kind.leastLength(puzzle));
  return { texts: items, solutions, cut, partial: cut || items.length === limit };
}

const JOBS = {
  parse: onPuzzle((_, puzzle) => ({ puzzle })),
  list: onPuzzle(list),
  solve: onPuzzle((kind, puzzle, context, { from, to }: { from: number; to: number }) =>
    kind.solve(puzzle, to, context).slice(from),
  ),
  count: onPuzzle((kind, puzzle, context) => kind.count(puzzle, context)),
  grade: onPuzzle((kind, puzzle, context) => kind.grade(puzzle, context)),
  explain: onPuzzle((kind, puzzle, context, { solution }: { solution?: Solution }) =>
    kind.explain(puzzle, context, solution),
  ),
  ...HAND_JOBS,
  ...ALPHAMETIC_JOBS,
  rows: answerRows,
  exercises: makeExercises,
};

export type Jobs = typeof JOBS;

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly input: unknown;
  readonly locale: Locale;
}

/** An InputError would not survive the way back, so its fields go instead. */
export type JobReply = { result: unknown } | { refused: Pick<InputError, "reason"> };

export function answer({ name, input, locale }: JobRequest, { onProgress }: Reporter): JobReply {
  const result = attempt(() => JOBS[name](input as never, createContext({ locale, onProgress })));
  return result instanceof InputError ? { refused: { ...result } } : { result };
}
