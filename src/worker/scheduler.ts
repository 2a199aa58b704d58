import { JobWorker, WorkerFailure } from "./client";
import type { Batch } from "./protocol";

/** The most calls, and the most input past the first call, that one message carries. */
const BATCH_CALLS = 1_000;
const BATCH_SIZE = 20_000;

const SLOW_WORKERS = 2;

/** How long past its own limit a worker may stay silent before it counts as dead. */
const GRACE_MS = 3_000;

type Failure = "cancelled" | "noPreview" | "cannotStart" | "crashed";

/** All that a Scheduler knows of its calls. */
interface Workload<Call, Result> {
  spawn(): Worker;
  /** The milliseconds after which a slow call gives up by itself. */
  readonly timeLimit: number;
  /** How many values its input holds. */
  sizeOf(call: Call): number;
  /** What stands for the result that a call did not get. */
  failed(call: Call, why: Failure): Result;
}

interface Ticket<Call, Result> {
  readonly call: Call;
  readonly settle: (result: Result) => void;
  /** It fails if it turns out slow. */
  readonly isPreview: boolean;
  /** Set once the call has a worker of its own. */
  stop?: AbortController;
}

const neverStarted = (thrown: unknown): boolean =>
  thrown instanceof WorkerFailure && thrown.kind === "start";

/**
 * All calls go in batches to one worker, which hands back those that turn out slow. These run one
 * to a worker, so they hold up no quick call, and cancelling one ends its worker alone.
 */
export class Scheduler<Call, Result> {
  /** Settles once the first worker has started, or has failed to. */
  readonly loaded: Promise<unknown>;
  private readonly quick = new Set<Ticket<Call, Result>>();
  private readonly slow = new Set<Ticket<Call, Result>>();
  private readonly batchWorker: JobWorker<Batch<Call>, (Result | null)[]>;
  private readonly idleWorkers: JobWorker<Batch<Call>, Result[]>[];
  private batching = false;

  constructor(private readonly workload: Workload<Call, Result>) {
    this.batchWorker = new JobWorker(workload.spawn);
    this.loaded = this.batchWorker.run({ calls: [] }).catch(() => undefined);
    this.idleWorkers = Array.from({ length: SLOW_WORKERS }, () => new JobWorker(workload.spawn));
  }

  /** The result never rejects. */
  calculate(call: Call, isPreview: boolean = false): { result: Promise<Result>; cancel(): void } {
    let ticket: Ticket<Call, Result>;
    const result = new Promise<Result>((settle) =>
      this.quick.add((ticket = { call, settle, isPreview })),
    );
    if (!this.batching) void this.runBatches();
    return { result, cancel: () => this.fail([ticket], "cancelled") };
  }

  private fail(tickets: Iterable<Ticket<Call, Result>>, why: Failure): void {
    for (const ticket of tickets) {
      this.quick.delete(ticket);
      this.slow.delete(ticket);
      ticket.settle(this.workload.failed(ticket.call, why));
      ticket.stop?.abort();
    }
  }

  private async runBatches(): Promise<void> {
    this.batching = true;
    // Calls that arrive together join the first batch.
    await Promise.resolve();
    for (let continues = false; this.quick.size > 0; continues = true)
      await this.runBatch(this.firstBatch(), continues);
    this.batching = false;
  }

  private firstBatch(): Ticket<Call, Result>[] {
    const batch = [];
    let size = 0;
    for (const ticket of this.quick) {
      size += this.workload.sizeOf(ticket.call);
      if (batch.push(ticket) === BATCH_CALLS || size > BATCH_SIZE) break;
    }
    return batch;
  }

  private async runBatch(batch: Ticket<Call, Result>[], continues: boolean): Promise<void> {
    let results: (Result | null)[];
    try {
      const calls = batch.map(({ call }) => call);
      results = await this.batchWorker.run({ calls, continues }, { timeout: GRACE_MS });
    } catch (thrown) {
      if (neverStarted(thrown)) return this.fail(this.quick, "cannotStart");
      // Any of the calls may have broken the worker, so each gets a try of its own.
      results = batch.map(() => null);
    }
    results.forEach((result, index) => {
      const ticket = batch[index];
      if (!this.quick.delete(ticket)) return;
      if (result) ticket.settle(result);
      else if (ticket.isPreview) this.fail([ticket], "noPreview");
      else this.slow.add(ticket);
    });
    while (this.slow.size > 0 && this.idleWorkers.length > 0) void this.runSlowCalls();
  }

  private async runSlowCalls(): Promise<void> {
    const [worker] = this.idleWorkers.splice(-1);
    for (const ticket of this.slow) {
      this.slow.delete(ticket);
      ticket.stop = new AbortController();
      const options = { signal: ticket.stop.signal, timeout: this.workload.timeLimit + GRACE_MS };
      try {
        const [result] = await worker.run({ calls: [ticket.call], slow: true }, options);
        ticket.settle(result);
      } catch (thrown) {
        if (neverStarted(thrown)) this.fail([ticket, ...this.slow], "cannotStart");
        else this.fail([ticket], "crashed");
      }
    }
    worker.rest();
    this.idleWorkers.push(worker);
  }
}
