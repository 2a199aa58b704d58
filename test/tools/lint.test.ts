import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Linter } from "eslint";
import { parser } from "typescript-eslint";
import { browserFloor } from "../../tools/lint/browser-floor";
import { importsPointDown } from "../../tools/lint/imports";

const scratch = mkdtempSync(join(tmpdir(), "kazuasobi-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** What the rules say about the first of these files. */
function lint(files: Record<string, string>) {
  const cwd = mkdtempSync(join(scratch, "project-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const [[name, text]] = Object.entries(files);
  const config: any = {
    files: ["**/*.ts"],
    languageOptions: { parser },
    plugins: { local: { rules: { imports: importsPointDown } } },
    rules: { "local/imports": "error", ...browserFloor },
  };
  return new Linter({ cwd }).verify(text, config, join(cwd, name)).map(({ message }) => message);
}

test.each([
  "/(?<=a)b/",
  "/(?<!a)b/u",
  'new RegExp("(?<=a)b")',
  "new RegExp(String.raw`${a}(?<!\\d)`)",
  "/[a--b]/v",
  'new RegExp(a, "gv")',
  "[1].toSorted()",
  "AbortSignal.timeout(1)",
])("%s is too new for Safari 15.4", (code) =>
  expect(lint({ "src/core/a.ts": code })).toEqual([expect.stringContaining("Safari 15.4")]),
);

test("named groups and lookahead are not", () =>
  expect(lint({ "src/core/a.ts": "/(?<name>a)(?=b)(?!c)/u" })).toEqual([]));

describe.each([
  'import { b } from "PATH";',
  'import type { B } from "PATH";',
  'export * from "PATH";',
  'void import("PATH");',
])("%s", (form) => {
  const importing = (path: string) => form.replace("PATH", path);

  test("may point down", () =>
    expect(lint({ "src/puzzles/a.ts": importing("../core/b"), "src/core/b.ts": "" })).toEqual([]));

  test("may not point up", () =>
    expect(
      lint({ "src/puzzles/a.ts": importing("../formulas"), "src/formulas/index.ts": "" }),
    ).toEqual([expect.stringContaining("src/formulas/index.ts is in a higher layer")]));

  test("may not lead out of the worker's folder", () =>
    expect(lint({ "src/worker/a.ts": importing("../puzzles/b"), "src/puzzles/b.ts": "" })).toEqual([
      expect.stringContaining("knows no puzzle"),
    ]));

  test("may not close a circle", () =>
    expect(
      lint({
        "src/core/a.ts": importing("./b"),
        "src/core/b.tsx": importing("./c"),
        "src/core/c.ts": importing("./a"),
      }),
    ).toEqual([expect.stringContaining("src/core/b.tsx → src/core/c.ts → src/core/a.ts")]));
});

test("a new folder must be given its layer", () =>
  expect(lint({ "src/new/a.ts": "" })).toEqual([expect.stringContaining("in no layer")]));
