import { createContext, evaluate } from "../../src";
import type { Page } from "../../src/excel/sheet";
import { calculationKey } from "../../src/puzzles/alphametic/generate/deal";
import { makeExercises } from "../../src/taskpane/create/exercises";
import { completed } from "../../src/taskpane/create/form";
import { GENRES } from "../../src/taskpane/create/genres";
import { rowsOfList } from "../../src/taskpane/create/paper/printers";
import { pagesOf } from "../../src/taskpane/create/paper/pages";
import { PRESETS } from "../../src/taskpane/create/presets";
import { formulaOfRequest, requestOf } from "../../src/taskpane/create/requests";
import { list, one } from "../support/call";

type Form = Record<string, string>;

function make(form: Form, locale: "en" | "ja" = "en") {
  const request = requestOf(completed(form), locale)!;
  const made = makeExercises(request, createContext({ locale }));
  const exercises = made.sections.flat();
  const selfMarking = Boolean(form.selfMarking);
  return {
    request,
    made,
    exercises,
    pages: exercises.length ? pagesOf({ request, made, locale, selfMarking }) : [],
  };
}

const texts = (page: Page) => page.boxes.flatMap(({ text }) => text || []);
const printed = (form: Form, locale?: "ja") => texts(make(form, locale).pages[0]).join("\n");

const OWN = { kind: "words", theme: "own" };

const FORMS: Form[] = [
  ...Object.keys(GENRES).map((kind) => ({
    kind,
    seed: "3",
    count: "4",
    explained: "yes",
    selfMarking: "yes",
  })),
  ...Object.keys(PRESETS).map((preset) => ({ preset, seed: "4" })),
  { kind: "hands", count: "100" },
  { kind: "hands", target: "3/4", rules: "flat" },
  { kind: "words", wordRules: "*", script: "ja", count: "3" },
  { ...OWN, wordRules: "*", terms: "3", words: "A B C AB BA CB ABC CAB BAA" },
  { ...OWN, terms: "9", words: "I BB ILL AB ALL LAB", count: "3" },
  { kind: "blanks", blankRules: "large decimals", levels: "1-3", count: "7" },
];

describe.each(FORMS)("%j", (form) => {
  let sheet: ReturnType<typeof make>;
  beforeAll(() => void (sheet = make(form, "ja")));

  test("each puzzle has the solution and the level that it claims, from easy to hard", () => {
    const { request, made, exercises } = sheet;
    expect(exercises.length).toBeGreaterThan(0);
    for (const exercise of exercises) {
      const { text, rules, level, solution } = exercise;
      if (exercise.kind === "make10") {
        const target = `${exercise.puzzle.target.n}/${exercise.puzzle.target.d}`;
        expect(one("MAKE10.CHECK", solution.text, text, target, rules)).toBe(true);
        expect(one("MAKE10.LEVEL", text, target, rules)).toBe(level);
      } else {
        expect(list("ALPHAMETIC", text, 10, rules)).toEqual([solution.text]);
        expect(one("ALPHAMETIC.LEVEL", text, 10, rules)).toBe(level);
      }
    }
    made.sections.forEach((section, i) => {
      const levels = section.map(({ level }) => level);
      expect(levels).toEqual(levels.toSorted());
      if (form.preset)
        expect(section).toHaveLength(
          request.sections[i].quotas.reduce((sum, { count }) => sum + count, 0),
        );
    });
  });

  test("every box lies on one sheet of A4, and no text covers another", () => {
    for (const page of sheet.pages) {
      const { columns, rowsPerPaper, cellSize } = page;
      expect(columns * cellSize).toBeLessThan(595 - 72);
      expect(rowsPerPaper * cellSize).toBeLessThan(842 - 72);
      const paperOf = (row: number) => Math.floor(row / rowsPerPaper);
      const astray = page.boxes.filter(
        (box) =>
          box.column < 0 ||
          box.column + box.columns > columns ||
          box.row + box.rows > page.rows ||
          paperOf(box.row) !== paperOf(box.row + box.rows - 1),
      );
      expect(astray).toEqual([]);
      const written = page.boxes
        .filter(({ text, formula, input }) => text || formula || input)
        .flatMap((box) =>
          Array.from({ length: box.rows * box.columns }, (_, index) =>
            [box.row + Math.floor(index / box.columns), box.column + (index % box.columns)].join(),
          ),
        );
      expect(new Set(written).size).toBe(written.length);
      expect(new Set(texts(page).filter((text) => /^\(\d+\)$/.test(text))).size).toBe(
        sheet.exercises.length,
      );
    }
  });
});

test("the pupil's page of word puzzles shows no digit, and the key shows each solution's", () => {
  const { exercises, pages } = make({ kind: "words" });
  const digits = (page: Page) => texts(page).filter((text) => /^\d$/.test(text));
  expect(digits(pages[0])).toEqual([]);
  expect(digits(pages[1])).toEqual(exercises.flatMap(({ solution }) => solution.text.match(/\d/g)));
});

test("a ticked rule adds to the basic rules, in a child's words", () => {
  expect(printed({ kind: "hands", target: "２４", rules: "ordered +* algebraic" })).toContain(
    "Make 24 from the four digits of each plate, with + ×. Use each number once. Keep them in their order. You may use brackets.\n",
  );
  const forChildren = printed({ kind: "hands", rules: "kids" }, "ja");
  expect(forChildren).toMatch(/1 回ずつ.*わりきれる.*ひけません/);
  expect(forChildren).not.toContain("小学生向け");
  expect(printed({ kind: "words", wordRules: "zeros" })).toMatch(
    /different letters are different digits\. A number may start with 0/,
  );
});

test("the rules do not name the only sign that the boxes hide", () => {
  expect(printed({ kind: "operators", operatorRules: "+", count: "1" })).toContain("+ − × ÷");
});

test("a sheet shows its deal number and each level, and a span has all its levels", () => {
  const { pages, exercises } = make({
    kind: "blanks",
    blankRules: "*",
    levels: "1-3",
    seed: "１２",
  });
  expect(exercises.map(({ level }) => level)).toEqual([1, 1, 2, 2, 3, 3]);
  expect(texts(pages[0]).filter((text) => /★|Deal/.test(text))).toEqual([
    "Deal 12",
    "★1",
    "★1",
    "★2",
    "★2",
    "★3",
    "★3",
  ]);
});

test("what one level of a span lacks, the others make up", () => {
  const { exercises } = make({ kind: "blanks", blankRules: "+ large", levels: "3-5", count: "12" });
  expect(exercises).toHaveLength(12);
});

test("no two word puzzles are the same calculation", () => {
  const { exercises } = make({
    kind: "words",
    wordRules: "*",
    script: "ja",
    count: "4",
    levels: "3-4",
  });
  expect(new Set(exercises.map(({ solution }) => calculationKey(solution.text))).size).toBe(4);
});

test("own words are printed in capitals, unless small letters differ", () => {
  const form = { ...OWN, words: "send more money" };
  expect(make(form).exercises[0].text).toBe("SEND+MORE=MONEY");
  expect(make({ ...form, wordRules: "case" }).exercises[0].text).toBe("send+more=money");
});

test("words that give no sum offer the operation that works", () => {
  const { exercises, made } = make({ ...OWN, words: "いぬ ねこ うし こいぬ" });
  expect(exercises).toEqual([]);
  expect(made.offers).toEqual(["*"]);
});

test("an explanation names the blanks that its picture shows", () => {
  const { exercises, pages } = make(
    { kind: "blanks", blankRules: "+ medium", count: "1", explained: "yes" },
    "ja",
  );
  expect(texts(pages[2])).toEqual(expect.arrayContaining(["ア", "イ", ...exercises[0].steps!]));
  expect(exercises[0].steps!.join()).toMatch(/ア.*イ|イ.*ア/);
});

test("a sheet that marks itself has a cell and a formula for each puzzle, and its key has none", () => {
  const { exercises, pages } = make({ kind: "numbers", count: "2", selfMarking: "yes" });
  expect(pages[0].boxes.filter(({ input }) => input)).toHaveLength(2);
  expect(pages[0].boxes.flatMap(({ formula }) => formula?.replace(/\(\w+,/, "(") ?? [])).toEqual(
    exercises.map(({ text }) => `=ALPHAMETIC.MARK("${text}")`),
  );
  expect(pages[1].boxes.filter(({ input, formula }) => input || formula)).toEqual([]);
});

test("the list has a layout with a character in each cell, which ALPHAMETIC reads", () => {
  const { made, exercises } = make({ kind: "blanks", blankRules: "/ medium", count: "1" });
  const [top, ...others] = rowsOfList(made);
  expect(top.at(-1)).toBe(exercises[0].solution.text);
  expect(evaluate("ALPHAMETIC", [[top.slice(0, -2), ...others.slice(0, -1)]])).toEqual([
    [top.at(-1)],
  ]);
});

test("the formula shown deals the sheet's puzzles", () => {
  const { request, exercises } = make({ kind: "blanks", blankRules: "*/", levels: "2", seed: "9" });
  expect(formulaOfRequest(request, "en")).toBe('=ALPHAMETIC.PUZZLES(6,2,9,"*/")');
  expect(list("ALPHAMETIC.PUZZLES", 6, 2, 9, "*/")).toEqual(exercises.map(({ text }) => text));
});

test.each([
  [{ kind: "hands", level: "3" }, { levels: "3" }],
  [
    { kind: "blanks", operation: "/", size: "3", level: "3" },
    { blankRules: "large /", levels: "1-3" },
  ],
  [
    { kind: "blanks", operation: "*", level: "1" },
    { blankRules: "small *", levels: "1" },
  ],
  [
    { kind: "blanks", operation: "-", size: "2", level: "4" },
    { blankRules: "medium -", levels: "" },
  ],
])("the settings %j of release 1.0.0 keep their meaning", (stored, fields) => {
  expect(completed(stored)).toMatchObject(fields);
});
