// What is read by a shortcut must read the same the long way.
import fc from "fast-check";
import { glyphsOf } from "../../../../src/puzzles/alphametic/parse/glyphs";
import { inPlainNotation } from "../../../../src/puzzles/alphametic/parse/notations/table";
import { isOrdinary } from "../../../../src/puzzles/alphametic/parse/ordinary";
import { firstDraft, readDraft, readPuzzle } from "../../../../src/puzzles/alphametic/parse/read";
import { draftsOf } from "../../../../src/puzzles/alphametic/parse/readings/table";
import { Source } from "../../../../src/puzzles/alphametic/parse/source";
import { unreadIn } from "../../../../src/puzzles/alphametic/parse/unread";
import { runs } from "../twin";

const TEN = { base: 10 };
const word = fc.string({ unit: fc.constantFrom(..."□□□1230ACEH"), minLength: 1, maxLength: 3 });
const joined = (...parts: fc.Arbitrary<unknown>[]) =>
  fc.tuple(...parts).map((all) => all.flat(3).join(""));
const some = (...parts: fc.Arbitrary<unknown>[]) =>
  fc.array(fc.tuple(...parts), { minLength: 1, maxLength: 3 });

test("a sum or product with digits reads in one pass as it does the long way", () => {
  const sign = fc.constantFrom("+", " + ", "-", "＋", "*", "×");
  fc.assert(
    fc.property(joined(word, some(sign, word), fc.constantFrom("=", " ＝ "), word), (text) => {
      fc.pre(isOrdinary(text, TEN));
      expect(readPuzzle(text, TEN)).toEqual(readDraft(firstDraft(text), TEN, true));
      expect(draftsOf(firstDraft(text), TEN)).toHaveLength(1);
    }),
    runs(150),
  );
});

class NeverPlain extends Source {
  get isPlain() {
    return false;
  }
}

test("a plain text has no notation, and the same readings as if it were not plain", () => {
  const open = fc.constantFrom("", "", "", "(");
  const operand = joined(open, word, fc.constantFrom("", "", "", ")"));
  const side = joined(operand, some(fc.constantFrom(..."+-×*÷", " - "), operand));
  const line = joined(fc.oneof(side, word), fc.constantFrom("=", " = "), fc.oneof(side, word));
  const start = fc.constantFrom("", " ", "+", "× ", "-", "---\n", "___\n", "\n");
  const layout = joined(some(start, word, fc.constant("\n")), some(word, fc.constant("\n")), word);
  const names = (source: Source) =>
    draftsOf({ source, readings: [] }, TEN).map(({ readings }) => readings);
  fc.assert(
    fc.property(fc.oneof(line, layout), (text) => {
      const plain = new Source(glyphsOf(text));
      fc.pre(plain.isPlain);
      const other = new NeverPlain(plain.glyphs);
      expect(inPlainNotation(other).glyphs).toEqual(plain.glyphs);
      expect([names(plain), undefined]).toEqual([names(other), unreadIn(other)]);
    }),
    runs(200),
  );
});
