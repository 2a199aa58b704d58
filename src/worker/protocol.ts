/** What a job may tell the page while it runs. */
export interface Reporter {
  onProgress(done: number): void;
  /** To be called before it fetches more code, which is then given time to arrive. */
  onLoading(): void;
}

export type Reply =
  | { readonly kind: "ready" }
  | { readonly kind: "loading" }
  | { readonly kind: "progress"; readonly done: number }
  | { readonly kind: "result"; readonly result: unknown }
  | { readonly kind: "fault"; readonly message: string };

/** A Scheduler's job. Its result has one for each of the first calls, or null for a slow one. */
export interface Batch<Call> {
  readonly calls: readonly Call[];
  /** It follows on another batch of the same recalculation. */
  readonly continues?: boolean;
  /** Its one call has the worker to itself, and may take its time. */
  readonly slow?: boolean;
}
