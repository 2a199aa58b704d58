import { load, loaded } from "../../src/formulas/loading";
import { SIGNATURES } from "../../src/formulas/signatures";

test("each function is in the part that its signature names, and is fetched with no other part", async () => {
  const parts = new Set<string>();
  for (const { name, part } of SIGNATURES) {
    const onLoading = jest.fn();
    await load(name, onLoading);
    expect(onLoading).toHaveBeenCalledTimes(parts.has(part) ? 0 : 1);
    parts.add(part);
    const expected = SIGNATURES.filter((one) => parts.has(one.part)).map((one) => one.name);
    expect(Object.keys(loaded).sort()).toEqual(expected.sort());
  }
});
