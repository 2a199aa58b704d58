import type { Cell } from "../../src";
import { ResultCache } from "../../src/playground/result-cache";

const CALL = {
  name: "MAKE10",
  args: [1],
  locale: "en",
  direction: "down",
  fromCell: false,
} as const;
const BUSY = [[{ error: "#BUSY!", message: "" }]];

test("an answer is kept until its formulas have been calculated again, and no longer", async () => {
  const calculate = jest.fn(() => ({ result: Promise.resolve<Cell[][]>([[3]]), cancel() {} }));
  let recalculate!: (places: string[]) => void;
  const recalculated = new Promise((resolve) => (recalculate = resolve));
  const answers = new ResultCache({ calculate }, recalculate);

  answers.passStarted();
  expect([answers.get(CALL, "A1"), answers.get(CALL, "A2")]).toEqual([BUSY, BUSY]);
  expect(answers.passEnded(true)).toBe(false);
  expect(await recalculated).toEqual(["A1", "A2"]);

  answers.passStarted();
  expect(answers.get(CALL, "A1")).toEqual([[3]]);
  expect(calculate).toHaveBeenCalledTimes(1);
  expect(answers.passEnded(true)).toBe(true);

  expect(answers.get(CALL, "A1")).toEqual(BUSY);
});
