import { WorkerPool } from "../../src/worker/pool";
import { Puppet } from "./puppet";

let puppets: Puppet[];
let pool: WorkerPool<number, string>;

beforeEach(async () => {
  jest.useFakeTimers();
  puppets = [];
  pool = new WorkerPool(() => puppets[puppets.push(new Puppet()) - 1] as unknown as Worker);
  pool.warmUp();
  puppets[0].start();
  const first = pool.run(0, {});
  puppets[0].answer("zero");
  await first;
  puppets[1].start();
});
afterEach(() => jest.useRealTimers());

const requests = () => puppets.map((puppet) => puppet.requests);

test("two jobs at once wait for no worker to start", () => {
  void Promise.all([pool.run(1, {}), pool.run(2, {})]);
  expect(requests()).toEqual([[0, 1], [2]]);
});

test("a third job gets a worker too, and only two are kept", async () => {
  const jobs = Promise.all([1, 2, 3].map((input) => pool.run(input, {})));
  puppets[2].start();
  puppets.forEach((puppet, index) => puppet.answer(`${index}`));
  expect(await jobs).toEqual(["0", "1", "2"]);
  expect(puppets.map(({ ended }) => ended)).toEqual([false, false, true]);
});

test("the job after a stopped one gets the worker that is ready", async () => {
  const stop = new AbortController();
  const stopped = pool.run(1, { signal: stop.signal });
  stop.abort("stopped");
  void pool.run(2, {});
  await expect(stopped).rejects.toBe("stopped");
  expect(puppets[0].ended).toBe(true);
  expect(requests()).toEqual([[0, 1], [2]]);
});
