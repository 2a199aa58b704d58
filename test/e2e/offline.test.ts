// The site with no signal. A browser's offline switch spares service workers, so the server is cut.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { listIn } from "../../tools/site/chunks";
import { launchBrowser } from "./browser";
import { useSite } from "./harness";
import { button, input, openTab, PHONE, sees, solve } from "./pane/driver";
import { tap, tileButtons } from "./pane/game";
import { SITE_FOLDER, siteFile } from "./site";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const BUILD = siteFile("index.html").match(/\.js\?(\w+)/)![1];

let signal: "good" | "weak" | "none";
let release: string;

/** A release differs from the built one in the hash of its scripts and of its pages. */
const server = createServer((request, response) => {
  const file = new URL(request.url!, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
  const path = join(SITE_FOLDER, file.replace("/folder/", ""));
  if (signal === "none") return void request.destroy();
  if (signal === "weak") return;
  if (!existsSync(path)) return void response.writeHead(404).end();
  const bytes = readFileSync(path);
  response.writeHead(200, {
    "content-type": TYPES[extname(file)] ?? "",
    "cache-control": "no-store",
  });
  if (!/\.html$|service-worker/.test(file)) return void response.end(bytes);
  const text = String(bytes).replaceAll(BUILD, release);
  response.end(text.replace(/revision:"(\w+)"/g, `revision:"$1${release}"`));
});

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchBrowser();
  await once(server.listen(0, "127.0.0.1"), "listening");
});
beforeEach(async () => {
  [signal, release] = ["good", "first"];
  page = await browser.newPage({ ...PHONE, locale: "en-US" });
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 100_000));
});
afterEach(() => page.context().close());
afterAll(async () => {
  await browser.close();
  server.close().closeAllConnections();
});

const open = (path: string) =>
  page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/folder/${path}`);

async function visitOnce(path: string) {
  await open(path);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

const solvesHand = () => solve(page, "6789", /^(3 |.* 3 )/);
const shows = (name: string) =>
  page.locator(`script[src$="?${name}"]`).waitFor({ state: "attached" });

test("after one visit to the front page, every page of the pane works with no signal", async () => {
  await visitOnce("en.html");
  signal = "none";
  await page.route(/^https:/, (route) => route.abort());
  for (const path of ["", "app.en.html", "app.ja.html?utm_source=x", "taskpane.html"]) {
    await open(path);
    await solvesHand();
  }
});

test("so does the add-in's own page, where a link has led to it outside Excel", async () => {
  await page.route(/^https:/, (route) => route.abort());
  await visitOnce("taskpane.html");
  signal = "none";
  await page.reload();
  await solvesHand();
});

test("each chunk but the playground's is kept, also those not loaded yet", async () => {
  await visitOnce("app.en.html");
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.split("/").pop()!.split("?")[0]);
  });
  const scripts = kept.filter((file) => file.endsWith(".js")).map(siteFile);
  // webpack lists in each script the hashes of the chunks that it may load.
  const wanted = Object.keys(listIn(SITE_FOLDER)).filter((file) =>
    scripts.some((script) => script.includes(file.split(".")[1])),
  );
  expect(wanted.length).toBeGreaterThan(3);
  expect(kept).toEqual(expect.arrayContaining(wanted));
  expect(kept.join()).not.toContain("playground");
});

test("the signal may go during the first visit, and Stop still leaves a solver", async () => {
  await visitOnce("app.en.html");
  signal = "none";
  await input(page).fill("2 3 5 7 11 13 17 19 23");
  await input(page).press("Enter");
  await button(page, "Stop").click();
  await solvesHand();
  await openTab(page, "Alphametic");
  await solve(page, "SEND+MORE=MONEY", /solution/);
});

test("a game goes on with no signal, through a hint, a reload and a new deal", async () => {
  await visitOnce("app.en.html");
  signal = "none";
  await input(page).fill("6789");
  await button(page, "Play").tap();
  await tap(page, "9 − 7");
  await button(page, "Hint").tap();
  await sees(page, /can still/);
  await page.reload();
  await tap(page, "2 × 8 − 6");
  await sees(page, "A new solution");
  await button(page, "Next puzzle").tap();
  await tileButtons(page).nth(3).waitFor();
});

test("a signal too weak to answer is given up on", async () => {
  await visitOnce("app.en.html");
  signal = "weak";
  await page.reload();
  await solvesHand();
});

test("a new release shows on the next visit, and is then the one kept", async () => {
  await visitOnce("app.en.html");
  release = "second";
  await page.reload();
  await shows("second");
  await page.evaluate(async () => {
    while (await caches.match("front-page.js?first")) await new Promise(requestAnimationFrame);
  });
  signal = "none";
  await page.reload();
  await shows("second");
  await solvesHand();
});

test("an app that is resumed, not loaded, gets the new release too", async () => {
  await visitOnce("app.en.html");
  release = "second";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows("second");
});

test("Chromium takes the page for an app that can be installed", async () => {
  await visitOnce("");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data!)]).toMatchObject([
    [],
    { name: "数遊び", display: "standalone" },
  ]);
  for (const file of [
    JSON.parse(data!).start_url,
    ...JSON.parse(data!).icons.map(({ src }) => src),
  ])
    expect(existsSync(join(SITE_FOLDER, file))).toBe(true);
});

describe("in Excel", () => {
  const site = useSite();

  test("there is no service worker", async () => {
    const page = await site.openInExcel({ serviceWorkers: "allow" });
    await solve(page, "6789", /^(3 |.* 3 )/);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(page.requested.join()).not.toMatch(/service-worker|webmanifest/);
  });
});
