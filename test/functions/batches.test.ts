import { evaluate } from "../../src";
import type { Call } from "../../src/formulas/call";
import { FUNCTIONS } from "../../src/formulas/table";
import { batchCalculator } from "../../src/functions/worker/batches";

const PLACE = { locale: "en", direction: "down", fromCell: false } as const;

async function calculateAll(calls: Call[]) {
  const [calculate, results] = [batchCalculator(), [] as unknown[]];
  const reporter = { onProgress() {}, onLoading() {} };
  const alone = async (call: Call) => (await calculate({ calls: [call], slow: true }, reporter))[0];
  while (results.length < calls.length) {
    const batch = { calls: calls.slice(results.length), continues: results.length > 0 };
    for (const cells of await calculate(batch, reporter))
      results.push(cells ?? (await alone(calls[results.length])));
  }
  return results;
}

test("calls that share their work each get what they would get alone", async () => {
  const hands = [6789, 9876, "7, 6, 9, 8", 1158, [[8765], [6789]]];
  const options = [[], [24], [10, "ordered"], [10, "pretty"], [[[10], [24]]]];
  const overHands = FUNCTIONS.filter(({ parameters }) => parameters[0].name === "numbers");
  const calls = [
    ...FUNCTIONS.map(({ name, example }) => ({ name, args: example })),
    ...overHands.flatMap(({ name }) =>
      options.flatMap((rest) => hands.map((hand) => ({ name, args: [hand, ...rest] }))),
    ),
    ...[1, 2].map((limit) => ({ name: "MAKE10", args: [6789, null, null, limit] })),
    ...["(9-7)*8-6", "6+7+8+9"].flatMap((answer) =>
      ["MAKE10.CHECK", "MAKE10.MARK"].map((name) => ({ name, args: [answer, 6789] })),
    ),
  ].flatMap((call): Call[] => [
    { ...call, ...PLACE },
    { ...call, ...PLACE, locale: "ja", direction: "across" },
  ]);
  expect(await calculateAll(calls)).toEqual(calls.map((it) => evaluate(it.name, it.args, it)));
});
