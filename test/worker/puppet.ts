import type { Reply } from "../../src/worker/protocol";

/** A worker that says only what the test makes it say. */
export class Puppet {
  requests: unknown[] = [];
  ended = false;
  onmessage?: (event: { data: Reply }) => void;
  onerror?: () => void;
  postMessage = (input: unknown) => this.requests.push(input);
  terminate = () => (this.ended = true);
  say = (data: Reply) => this.onmessage?.({ data });
  start = () => this.say({ kind: "ready" });
  answer = (result: unknown) => this.say({ kind: "result", result });
}
