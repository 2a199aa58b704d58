import { load, loaded } from "../../src/formulas/loading";
import { SIGNATURES } from "../../src/formulas/signatures";

test("each function is in the file that its signature names, and is fetched with no other file", async () => {
  const files = new Set<string>();
  for (const { name, file } of SIGNATURES) {
    const onLoading = jest.fn();
    await load(name, onLoading);
    expect(onLoading).toHaveBeenCalledTimes(files.has(file) ? 0 : 1);
    files.add(file);
    const expected = SIGNATURES.filter((one) => files.has(one.file)).map((one) => one.name);
    expect(Object.keys(loaded).sort()).toEqual(expected.sort());
  }
});
