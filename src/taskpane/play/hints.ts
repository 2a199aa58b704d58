import { useState } from "react";
import { useTimeout } from "../controls/hooks";
import { type InputOf, type Job, type JobName, type ResultOf, useJob } from "../jobs";
import type { Game } from "./game";

/** Once the player has paused this long, hints are worked out ahead, so that they come at once. */
const PAUSE_MS = 400;
/** Hints that take longer than this are from then on left until they are asked for. */
const PATIENCE_MS = 1_500;

export interface Hints<Hint> {
  /** The work on them, once the player is waiting for it. */
  readonly job: Job<unknown> | undefined;
  /** The latest that was asked for. */
  readonly hint: Hint | undefined;
  readonly hasMore: boolean;
  next(): void;
}

type HintJob = {
  [Name in JobName]: ResultOf<Name> extends readonly object[] ? Name : never;
}[JobName];

/** The hints for where the player is, one more at each asking. Any move starts them again. */
export function useHints<Name extends HintJob>(
  name: Name,
  position: InputOf<Name>,
  { turn }: Game,
): Hints<ResultOf<Name>[number]> {
  const [asked, setAsked] = useState({ turn, count: 0 });
  const [paused, setPaused] = useState<number>();
  const [areSlow, setSlow] = useState(false);
  const count = asked.turn === turn ? asked.count : 0;
  const job = useJob(name, count > 0 || (paused === turn && !areSlow) ? position : null);

  useTimeout(turn, PAUSE_MS, () => setPaused(turn));
  useTimeout(job.running, PATIENCE_MS, () => setSlow(true));

  const all: readonly ResultOf<Name>[number][] | undefined = job.result;
  return {
    job: count > 0 ? job : undefined,
    hint: all?.slice(0, count).at(-1),
    hasMore: count < (all?.length ?? Infinity),
    next() {
      job.retry();
      setAsked({ turn, count: all ? count + 1 : 1 });
    },
  };
}
