import { JobWorker } from "../../src/worker/client";
import { Puppet } from "./puppet";

let puppets: Puppet[];
let worker: JobWorker<number, string>;

beforeEach(() => {
  jest.useFakeTimers();
  puppets = [];
  worker = new JobWorker(() => puppets[puppets.push(new Puppet()) - 1] as unknown as Worker);
});
afterEach(() => jest.useRealTimers());

test("jobs run one at a time, in one worker, once it is ready", async () => {
  const onProgress = jest.fn();
  const jobs = [worker.run(1, { onProgress }), worker.run(2)];
  const [puppet] = puppets;
  expect(puppet.requests).toEqual([]);
  puppet.start();
  expect(puppet.requests).toEqual([1]);
  puppet.say({ kind: "progress", done: 0.5 });
  puppet.answer("one");
  puppet.answer("two");
  expect(await Promise.all(jobs)).toEqual(["one", "two"]);
  expect(onProgress.mock.calls).toEqual([[0.5]]);
  expect(puppets).toHaveLength(1);
});

test("aborting a running job ends its worker, and the next job gets a new one", async () => {
  const stop = new AbortController();
  const [first, second] = [worker.run(1, { signal: stop.signal }), worker.run(2)];
  puppets[0].start();
  stop.abort("stopped");
  await expect(first).rejects.toBe("stopped");
  expect(puppets[0].ended).toBe(true);
  puppets[1].start();
  puppets[0].answer("too late");
  puppets[1].answer("two");
  expect(await second).toBe("two");
});

test("aborting a waiting job leaves the running one alone", async () => {
  const stop = new AbortController();
  const [first, second] = [worker.run(1), worker.run(2, { signal: stop.signal })];
  puppets[0].start();
  stop.abort("stopped");
  await expect(second).rejects.toBe("stopped");
  puppets[0].answer("one");
  expect(await first).toBe("one");
  expect(puppets[0].requests).toEqual([1]);
});

test.each([
  ["crash", () => puppets[0].onerror!()],
  ["crash", () => puppets[0].say({ kind: "fault", message: "RangeError" })],
  ["timeout", () => jest.advanceTimersByTime(501)],
])("a %s takes only the running job with it", async (kind, happen) => {
  const [first, second] = [worker.run(1, { timeout: 500 }), worker.run(2)];
  puppets[0].start();
  happen();
  await expect(first).rejects.toMatchObject({ kind });
  puppets[1].start();
  puppets[1].answer("two");
  expect(await second).toBe("two");
});

test.each([
  ["fails to load", () => puppets[0].onerror!()],
  ["never arrives", () => jest.runAllTimers()],
])("a script that %s fails every waiting job", async (_, happen) => {
  const jobs = Promise.allSettled([worker.run(1), worker.run(2)]);
  happen();
  expect(await jobs).toMatchObject(Array(2).fill({ reason: { kind: "start" } }));
  expect(puppets).toHaveLength(1);
});

test("a browser that forbids workers fails the job", async () => {
  worker = new JobWorker(() => {
    throw new Error("SecurityError");
  });
  await expect(worker.run(1)).rejects.toMatchObject({ kind: "start" });
});
