import type { Reply, Reporter } from "./protocol";

const reply = (message: Reply): void => self.postMessage(message);

const REPORTER: Reporter = {
  onProgress: (done) => reply({ kind: "progress", done }),
  onLoading: () => reply({ kind: "loading" }),
};

/** Does a JobWorker's jobs. Their inputs and results must survive `postMessage`: plain data only. */
export function serve<Input>(work: (input: Input, reporter: Reporter) => unknown): void {
  self.onmessage = async ({ data }: MessageEvent<Input>) => {
    try {
      reply({ kind: "result", result: await work(data, REPORTER) });
    } catch (thrown) {
      reply({ kind: "fault", message: String(thrown) });
    }
  };
  reply({ kind: "ready" });
}
