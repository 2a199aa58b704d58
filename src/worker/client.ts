import type { Reply } from "./protocol";

/** How long a worker's script may take to arrive. */
const START_WITHIN_MS = 30_000;

/** The worker did not start, broke during the job, or had not answered when the time was up. */
export class WorkerFailure extends Error {
  constructor(
    readonly kind: "start" | "crash" | "timeout",
    detail: string = kind,
  ) {
    super(detail);
  }
}

export interface RunOptions {
  /** Aborting drops a waiting job, and ends the worker under a running one. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
  /** Milliseconds that the job may run. A worker that dies says nothing, so only this notices. */
  readonly timeout?: number;
}

interface PendingJob extends RunOptions {
  readonly input: unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

/** Runs jobs one at a time in a Web Worker, which is started, and replaced, when a job needs it. */
export class JobWorker<Input, Result> {
  private worker?: Worker;
  private ready = false;
  private running?: PendingJob;
  private readonly waiting = new Set<PendingJob>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly spawn: () => Worker) {}

  /** Rejects with the signal's reason, or with a WorkerFailure. */
  run(input: Input, options: RunOptions = {}): Promise<Result> {
    const { signal } = options;
    let job: PendingJob;
    const abort = (): void => this.drop(job, signal?.reason);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      job = { ...options, input, resolve, reject };
      signal?.addEventListener("abort", abort);
      this.waiting.add(job);
      this.advance();
    }).finally(() => signal?.removeEventListener("abort", abort)) as Promise<Result>;
  }

  /** Loads the script ahead of the first job. */
  start(): void {
    if (this.worker) return;
    try {
      this.worker = this.spawn();
    } catch (thrown) {
      return this.fail(new WorkerFailure("start", String(thrown)));
    }
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = this.worker.onmessageerror = () =>
      this.fail(new WorkerFailure(this.ready ? "crash" : "start"));
    this.failAfter(START_WITHIN_MS, "start");
  }

  /** Gives back the worker's memory, if it has nothing to do. */
  rest(): void {
    if (!this.running && this.waiting.size === 0) this.end();
  }

  private advance(): void {
    const [job] = this.waiting;
    if (this.running || !job) return;
    if (!this.ready) return this.start();
    this.waiting.delete(job);
    this.running = job;
    this.worker?.postMessage(job.input);
    if (job.timeout !== undefined) this.failAfter(job.timeout, "timeout");
  }

  private failAfter(milliseconds: number, kind: WorkerFailure["kind"]): void {
    const fail = (): void => this.fail(new WorkerFailure(kind));
    clearTimeout(this.timer);
    // If the page was busy, the reply may be queued behind the timer, so it is let in first.
    this.timer = setTimeout(() => (this.timer = setTimeout(fail)), milliseconds);
  }

  private receive(reply: Reply): void {
    const timeout = this.running?.timeout;
    if (reply.kind === "loading") {
      if (timeout !== undefined) this.failAfter(START_WITHIN_MS + timeout, "timeout");
      return;
    }
    if (reply.kind === "progress") return this.running?.onProgress?.(reply.done);
    if (reply.kind === "fault") return this.fail(new WorkerFailure("crash", reply.message));
    if (reply.kind === "result") this.running?.resolve(reply.result);
    clearTimeout(this.timer);
    this.ready = true;
    this.running = undefined;
    this.advance();
  }

  private drop(job: PendingJob, reason: unknown): void {
    job.reject(reason);
    this.waiting.delete(job);
    if (job !== this.running) return;
    this.end();
    this.advance();
  }

  /** A crash takes the running job with it. A failed start takes all, or each would wait in turn. */
  private fail(failure: WorkerFailure): void {
    this.running?.reject(failure);
    if (failure.kind === "start") {
      for (const job of this.waiting) job.reject(failure);
      this.waiting.clear();
    }
    this.end();
    this.advance();
  }

  private end(): void {
    clearTimeout(this.timer);
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.ready = false;
  }
}
