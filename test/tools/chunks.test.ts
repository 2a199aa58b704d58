import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import webpack from "webpack";
import { configuration } from "../../tools/site/build";
import { keepChunks, listIn } from "../../tools/site/chunks";

const DAY = 24 * 60 * 60 * 1000;

/** Publishes a build of one chunk over a site with these files, and gives what the new site has. */
async function deployOver(published: Record<string, string>, otherwise = 404) {
  const folder = mkdtempSync(join(tmpdir(), "kazuasobi-"));
  writeFileSync(join(folder, "chunks.json"), '{"formulas.00000003.js":null}');
  writeFileSync(join(folder, "formulas.00000003.js"), "third");
  const server = createServer(({ url }, response) => {
    const text = published[url!.slice(1)];
    response.writeHead(text ? 200 : otherwise, { connection: "close" }).end(text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await keepChunks(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, folder);
    return Object.keys(listIn(folder)).map((file) => readFileSync(join(folder, file), "utf8"));
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}

test.each([
  ["version 1", (chunks: object) => ({ version: 1, chunks })],
  ["release 1.1.0", (chunks: object) => chunks],
])(
  "a deployment over a list of %s keeps just the chunks of the last 30 days",
  async (_, stored) => {
    const list = {
      "formulas.00000000.js": Date.now() - 31 * DAY,
      "formulas.00000001.js": Date.now() - 29 * DAY,
      "formulas.00000002.js": null,
      "formulas.00000003.js": null,
      "lost.00000000.js": null,
      "../outside.00000000.js": null,
    };
    expect(
      await deployOver({
        "chunks.json": JSON.stringify(stored(list)),
        "formulas.00000000.js": "too old",
        "formulas.00000001.js": "first",
        "formulas.00000002.js": "second",
        "outside.00000000.js": "outside",
      }),
    ).toEqual(["third", "first", "second"]);
  },
);

test("the first deployment has none to keep", async () =>
  expect(await deployOver({})).toEqual(["third"]));

test("a site that fails is not taken for an empty one", () =>
  expect(deployOver({}, 503)).rejects.toThrow("503"));

test("nor is a list of a later version", () =>
  expect(deployOver({ "chunks.json": '{"version":2}' })).rejects.toThrow("version 2"));

test("a build leaves the worker of the build before it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kazuasobi-"));
  const [entry, out] = [join(folder, "page.js"), join(folder, "site")];
  writeFileSync(entry, 'new Worker(new URL("./worker.js", import.meta.url));');
  for (const release of ["first", "second"]) {
    writeFileSync(join(folder, "worker.js"), `postMessage("${release}");`);
    const settings = configuration({ out, only: "taskpane" });
    await promisify(webpack)([
      { ...settings, entry, cache: false, optimization: { minimize: false } },
    ]);
  }
  const workers = Object.keys(listIn(out));
  expect(workers).toHaveLength(2);
  expect(JSON.parse(readFileSync(join(out, "chunks.json"), "utf8")).version).toBe(1);
  expect(readdirSync(out)).toEqual(expect.arrayContaining(workers));
  rmSync(folder, { recursive: true });
});
