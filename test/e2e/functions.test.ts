// The functions, called through the real office.js.
import { evaluate } from "../../src";
import { FUNCTIONS } from "../../src/formulas/table";
import { column } from "../support/call";
import { calculate, calculateAll } from "./formulas";
import { useSite } from "./harness";
import { button, solve } from "./pane/driver";
import { OFFICE_CDN, siteFile } from "./site";

const site = useSite();
const valueError = (message: RegExp) => ({
  error: "#VALUE!",
  message: expect.stringMatching(message),
});

test.each([
  ["ja-JP", "ja", "解なし", "2021"],
  ["fr-FR", "en", "No solution", "365"],
  ["ja-JP", "ja", "解なし", "web"],
] as const)(
  "every function answers an Excel in %s (%s, %s, %s) as evaluate does",
  async (language, locale, none, edition) => {
    const page = await site.openInExcel({ locale: language, excel: { edition } });
    const metadata = await page.evaluate(() => window.fakeExcel.settings.metadata);
    expect(metadata.functions[0]).toMatchObject({ description: FUNCTIONS[0].description[locale] });
    const formulas = FUNCTIONS.map(({ name, example }) => ({ name, args: [...example] }));
    expect(await calculateAll(page, formulas)).toEqual(
      formulas.map(({ name, args }) => evaluate(name, args, { locale })),
    );
    expect(await calculate(page, { name: "MAKE10", args: [1111] })).toEqual([[none]]);
    expect(await calculate(page, { name: "ALPHAMETIC", args: ["かき×くう＝きゃく"] })).toEqual([
      ["23×17＝391"],
      ["57×13＝741"],
    ]);
    expect(page.faults).toEqual([]);
  },
);

test("a formula beside its input spills across, and elsewhere down", async () => {
  const page = await site.openInExcel();
  const formula = { name: "MAKE10", args: [6789], from: ["Sheet1!A2"] };
  const [beside, below, forced] = await calculateAll(page, [
    { ...formula, at: "Sheet1!B2" },
    { ...formula, at: "Sheet1!A3" },
    { ...formula, at: "Sheet1!B2", args: [6789, null, "down"] },
  ]);
  expect(below).toHaveLength(3);
  expect(beside).toEqual([below.flat()]);
  expect(forced).toEqual(below);
});

test("a plate that became a date is refused, but not the same number as a literal", async () => {
  const page = await site.openInExcel();
  const formula = { name: "MAKE10.COUNT", args: [45983] };
  expect(await calculateAll(page, [{ ...formula, from: ["Sheet1!A2"] }, formula])).toEqual([
    [[valueError(/Text/)]],
    [[expect.any(Number)]],
  ]);
});

test("an error in an input cell comes back, as far as Excel lets a function return it", async () => {
  const page = await site.openInExcel({ excel: { edition: "365" } });
  const errors = ["#N/A", "#DIV/0!", "#REF!"].map((error) => ({
    name: "MAKE10",
    args: [{ error, message: "" }],
  }));
  expect(await calculateAll(page, errors)).toMatchObject([
    [[{ error: "#N/A" }]],
    [[{ error: "#DIV/0!" }]],
    [[valueError(/#REF!/)]],
  ]);
});

test.each([
  ["365", valueError(/12x/)],
  ["2021", "#VALUE!"],
] as const)("in Excel %s a bad row harms no other", async (edition, error) => {
  const page = await site.openInExcel({ excel: { edition } });
  expect(await calculate(page, { name: "MAKE10", args: [column([1158, "12x", 1111])] })).toEqual([
    ["8/(1-1/5)", ""],
    [error, expect.stringContaining("12x")],
    ["No solution", ""],
  ]);
  expect(await calculate(page, { name: "MAKE10.FIRST", args: [1158, 10, "odered"] })).toEqual([
    [valueError(/"ordered"/)],
  ]);
});

test("formulas work when the pane's interface cannot be fetched", async () => {
  const page = await site.openInExcel({
    prepare: (page) => page.route(/\/pane\.\w+\.js/, (route) => route.abort()),
  });
  await page.getByText("The pane could not be loaded").waitFor();
  expect(await calculate(page, { name: "MAKE10.COUNT", args: [6789] })).toEqual([[3]]);
});

test("office.js stands in the head, as Microsoft writes it", () =>
  expect(siteFile("taskpane.html").split("</head>")[0]).toContain(
    `<script src="${OFFICE_CDN}office.js"></script>`,
  ));

test.each(["office.js", "excel-win32-16.01.js"])(
  "while %s does not arrive the pane is a plain solver, and Excel's once it does",
  async (file) => {
    let arrive!: () => void;
    const arrived = new Promise<void>((resolve) => (arrive = resolve));
    const page = await site.visit("taskpane.html", {
      excel: {},
      waitUntil: "commit",
      prepare: (page) => page.route(OFFICE_CDN + file, (it) => arrived.then(() => it.fallback())),
    });
    await solve(page, "6789", "3 solutions");
    // Typing works even in a page that the browser does not draw.
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    expect(await button(page, "Solve the selection").count()).toBe(0);
    arrive();
    await button(page, "Solve the selection").waitFor();
    await solve(page, "1158", "1 solution");
    const connects = await page.evaluate(() => fetch(location.href).then(Boolean, () => false));
    expect([connects, await page.title()]).toEqual([false, "数遊び Kazuasobi"]);
    expect(await calculate(page, { name: "MAKE10.COUNT", args: [6789] })).toEqual([[3]]);
  },
);
