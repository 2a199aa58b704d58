// Whatever goes wrong, every call ends in a result or a message, and the next one works.
import type { Page, Route } from "playwright-core";
import { evaluate } from "../../src";
import { HOST } from "../../src/locales/host";
import type { Formula } from "./fake/calculation";
import { calculate, calculateAll, ENDLESS, filledDown } from "./formulas";
import { useSite } from "./harness";

const site = useSite();
const WORKER_SCRIPT = /\/formulas\.\w+\.js/;
const COUNT = { name: "MAKE10.COUNT", args: [6789] };

const expectToWork = async (page: Page) => expect(await calculate(page, COUNT)).toEqual([[3]]);
const formulaWorkers = (page: Page) => page.workers().filter((it) => WORKER_SCRIPT.test(it.url()));

/** Starts a formula that outlasts the test, and waits until it has a worker of its own. */
async function startEndless(page: Page) {
  await expectToWork(page);
  const spawned = page.waitForEvent("worker", (worker) => WORKER_SCRIPT.test(worker.url()));
  const call = await page.evaluateHandle((formula) => {
    const [started] = window.fakeExcel.calculation.start([formula]);
    const call = { ...started, ended: false };
    void started.result.then(() => (call.ended = true));
    return call;
  }, ENDLESS);
  return { call, worker: await spawned };
}

test("40,000 calls at once each get their own answer", async () => {
  const page = await site.openInExcel();
  const formulas = filledDown(40_000);
  const expected = formulas.map(({ args }) => evaluate("MAKE10", args, { direction: "across" }));
  expect(JSON.stringify(await calculateAll(page, formulas))).toBe(JSON.stringify(expected));
  expect(page.faults).toEqual([]);
});

test("large results that would not fit one payload together all arrive", async () => {
  const page = await site.openInExcel();
  const formula = { name: "MAKE10", args: [Array(6000).fill([2348])] };
  const expected = JSON.stringify(evaluate(formula.name, formula.args));
  expect(6 * expected.length).toBeGreaterThan(5 * 2 ** 20);
  const results = await calculateAll(page, Array(6).fill(formula));
  expect(results.map((cells) => JSON.stringify(cells) === expected)).toEqual(Array(6).fill(true));
});

test("a slow formula holds up no quick one, and cancelling it ends its worker", async () => {
  const page = await site.openInExcel();
  const { call, worker } = await startEndless(page);
  expect(await calculateAll(page, Array(200).fill(COUNT))).toEqual(Array(200).fill([[3]]));
  expect(await call.evaluate(({ ended }) => ended)).toBe(false);

  const closed = new Promise((resolve) => worker.once("close", resolve));
  const cancelled = await call.evaluate(({ id, result }) => {
    window.fakeExcel.calculation.cancel([id]);
    return result;
  });
  expect(cancelled).toEqual([[{ error: "#N/A", message: HOST.cancelled.en }]]);
  await closed;
  await expectToWork(page);
});

test("a formula that outlasts the limit ends in a message that points to the pane", async () => {
  const page = await site.openInExcel();
  expect(await calculate(page, ENDLESS)).toEqual([
    [{ error: "#VALUE!", message: expect.stringContaining("task pane") }],
  ]);
  await expectToWork(page);
});

test("in a storm of cancellations, each replacement call gets its answer", async () => {
  const page = await site.openInExcel();
  const { cancelled, kept } = await page.evaluate(
    async ([endless, count]) => {
      const { calculation } = window.fakeExcel;
      const [cancelled, kept] = [[], []] as Promise<unknown>[][];
      for (let round = 0; round < 40; round++) {
        const doomed = calculation.start(Array(50).fill(endless));
        await new Promise((resolve) => setTimeout(resolve, (round % 4) * 50));
        // Excel may cancel a call after its replacement has started.
        kept.push(calculation.start([count])[0].result);
        calculation.cancel(doomed.map(({ id }) => id));
        cancelled.push(...doomed.map(({ result }) => result));
      }
      return { cancelled: await Promise.all(cancelled), kept: await Promise.all(kept) };
    },
    [ENDLESS, COUNT],
  );
  expect(kept).toEqual(Array(40).fill([[3]]));
  expect(cancelled).toMatchObject(Array(2000).fill([[{ error: "#N/A" }]]));
  await expectToWork(page);
  expect(page.faults).toEqual([]);
});

test("the calls of a worker that dies without a word are answered by another", async () => {
  const page = await site.openInExcel();
  await expectToWork(page);
  await formulaWorkers(page)[0].evaluate(() => void setTimeout(() => self.close()));
  while (formulaWorkers(page).length > 0) await page.waitForTimeout(20);
  expect(await calculateAll(page, [COUNT, COUNT, COUNT])).toEqual([[[3]], [[3]], [[3]]]);
  await expectToWork(page);
});

const THROWS_AT_WORK = 'onmessage = () => { throw new Error() }; postMessage({ kind: "ready" });';

test.each([
  ["cannot start", (route: Route) => route.abort(), HOST.cannotStart],
  [
    "breaks at every call",
    (route: Route) => route.fulfill({ contentType: "text/javascript", body: THROWS_AT_WORK }),
    HOST.crashed,
  ],
])("a worker that %s gives a message, and works once mended", async (_, fault, { ja }) => {
  const page = await site.openInExcel({
    locale: "ja-JP",
    prepare: (page) => page.route(WORKER_SCRIPT, fault),
  });
  expect(await calculateAll(page, [COUNT, COUNT, { name: "MAKE10", args: [6789] }])).toEqual([
    [[{ error: "#VALUE!", message: ja }]],
    [[{ error: "#VALUE!", message: ja }]],
    [["#VALUE!"], [ja]],
  ]);
  await page.unroute(WORKER_SCRIPT);
  await expectToWork(page);
});

test("a preview of a formula's value skips slow work", async () => {
  const page = await site.openInExcel();
  await expectToWork(page);
  // The office.js that the tests have is older than previews, so this calls the function itself.
  const preview = ({ name, args }: Formula) =>
    page.evaluate(
      ([name, args]) =>
        (CustomFunctions as any)._association.mappings[name](...args, {
          isInValuePreview: true,
        }).catch(({ code, message }: CustomFunctions.Error) => ({ code, message })),
      [name, args.map((value) => [[value]])] as const,
    );
  expect(await preview(COUNT)).toEqual([[3]]);
  expect(await preview(ENDLESS)).toEqual({ code: "#N/A", message: HOST.noPreview.en });
  expect(formulaWorkers(page)).toHaveLength(1);
});

test("levels and explanations are fetched on first use, and again if that failed", async () => {
  const [later, level] = [/\/make10-teaching\.\w+\.js/, { name: "MAKE10.LEVEL", args: [1111] }];
  const page = await site.openInExcel();
  await page.context().route(later, (route) => route.abort());
  expect(await calculateAll(page, [COUNT, level, COUNT])).toEqual([
    [[3]],
    [[{ error: "#VALUE!", message: HOST.cannotStart.en }]],
    [[3]],
  ]);
  await page.context().unroute(later);
  expect(await calculate(page, level)).toEqual([[0]]);
});

test("a first formula whose solver cannot be fetched gives a message, and works once mended", async () => {
  const solver = /\/make10-solving\.\w+\.js/;
  const page = await site.openInExcel();
  await page.context().route(solver, (route) => route.abort());
  expect(await calculateAll(page, [COUNT, COUNT])).toEqual(
    Array(2).fill([[{ error: "#VALUE!", message: HOST.cannotStart.en }]]),
  );
  await page.context().unroute(solver);
  await expectToWork(page);
});

test("code that is slow to arrive does not make its worker count as dead", async () => {
  const page = await site.openInExcel();
  await page.context().route(/\/make10-teaching\.\w+\.js/, async (route) => {
    await page.waitForTimeout(4000);
    await route.continue();
  });
  expect(await calculate(page, { name: "MAKE10.LEVEL", args: [1111] })).toEqual([[0]]);
  expect(page.requested.filter((url) => WORKER_SCRIPT.test(url))).toHaveLength(1);
});
