import { fragmentOf, readFragment } from "../../src/taskpane/links";
import { SETTINGS } from "../../src/taskpane/settings";
import { readStore, updateStore } from "../../src/taskpane/storage";

const DEFAULTS = { tab: "make10", make10: {}, alphametic: {}, create: {} } as const;

function store(text: string | null) {
  const storage = {
    text,
    getItem: () => storage.text,
    setItem: (_, text) => (storage.text = text),
  };
  Object.assign(globalThis, { localStorage: storage });
  return storage;
}

test("settings are stored with their version, and come back", () => {
  const storage = store(null);
  const settings = { ...DEFAULTS, tab: "create", make10: { rules: "kids" } } as const;
  updateStore(SETTINGS, () => settings);
  expect(storage.text).toBe(
    '{"version":1,"tab":"create","make10":{"rules":"kids"},"alphametic":{},"create":{}}',
  );
  expect(readStore(SETTINGS)).toEqual(settings);
});

test.each([null, "", "{", "null", "7", '{"tab":"create"}', '{"version":2,"tab":"create"}'])(
  "%j gives the defaults",
  (text) => {
    store(text);
    expect(readStore(SETTINGS)).toEqual(DEFAULTS);
  },
);

test("a field of the wrong type is dropped, and the others are kept", () => {
  store('{"version":1,"tab":3,"make10":{"target":24,"numbers":"1158"},"create":null}');
  expect(readStore(SETTINGS)).toEqual({ ...DEFAULTS, make10: { numbers: "1158" } });
});

test("a fragment carries any puzzle", () => {
  const form = { puzzle: "  かき\n× くう&🍎+#%\n", base: "16" };
  const { hash } = new URL(`https://example.org/${fragmentOf("alphametic", form)}`);
  expect(readFragment(hash)).toEqual({ tab: "alphametic", form });
});

test.each(["", "#install", "#constructor?a=1"])("the fragment %j is no link", (fragment) => {
  expect(readFragment(fragment)).toBeUndefined();
});
