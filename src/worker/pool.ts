import { JobWorker, type RunOptions } from "./client";

/** Starting a worker takes longer than most jobs, and two jobs often come together. */
const KEPT = 2;

/** Gives each job a worker to itself, so that none waits for a long one. */
export class WorkerPool<Input, Result> {
  /** The one that worked last comes last, and is taken first: its code is the best compiled. */
  private readonly idle: JobWorker<Input, Result>[];

  constructor(private readonly spawn: () => Worker) {
    this.idle = Array.from({ length: KEPT }, () => new JobWorker(spawn));
  }

  /** Starts one worker ahead of the first job. The other starts after that job. */
  warmUp(): void {
    this.idle.at(-1)?.start();
  }

  async run(input: Input, options: RunOptions): Promise<Result> {
    const { signal } = options;
    signal?.throwIfAborted();
    const worker = this.idle.pop() ?? new JobWorker<Input, Result>(this.spawn);
    const running = worker.run(input, options);
    const release = (): void => {
      if (this.idle.length === KEPT) worker.rest();
      else if (signal?.aborted) this.idle.unshift(worker);
      else this.idle.push(worker);
    };
    // At once, so that the job that takes the place of this one finds a worker free.
    signal?.addEventListener("abort", release);
    try {
      const result = await running;
      for (const other of this.idle) other.start();
      return result;
    } finally {
      signal?.removeEventListener("abort", release);
      if (!signal?.aborted) release();
    }
  }
}
