// Hands, targets and answers with words and marks around them.
import { call, one } from "../support/call";

test.each([
  ...[
    "1. 3478",
    "1. 3, 4, 7, 8",
    "１．3 4 7 8",
    "① 3 4 7 8",
    "(1) 3 4 7 8",
    "問1 3478",
    "Q1: 3478",
  ],
  ...["問題：3478", "No.3478", "3478番", "[3][4][7][8]", "3|4|7|8", "3️⃣4️⃣7️⃣8️⃣", "♠3 ♥4 ♦7 ♣8"],
])("%j is the hand 3478", (hand) => expect(call("MAKE10", hand)).toEqual(call("MAKE10", 3478)));

test.each([
  ["13. 12. 4. 1", "13,12,4,1"],
  ["Q 3 4 7", "12,3,4,7"],
  ["① 3 4 7", "1,3,4,7"],
  ["(3)(4)(7)(8)", "3,4,7,8"],
])("%j has no label", (hand, list) => expect(call("MAKE10", hand)).toEqual(call("MAKE10", list)));

test.each([
  ["二十四", 24],
  ["=24", 24],
  ["2分の1", 0.5],
  ["マイナス2", -2],
])("the target %j", (target, value) => {
  expect(call("MAKE10", 1346, target)).toEqual(call("MAKE10", 1346, value));
});

test.each([
  ...["正解は (9-7)×8-6", "【解答】(9-7)×8-6", "(9-7)×8-6だと思います", "(9-7)×8-6=10 です！"],
  ...["(9-7)×8-6=10🎉", "6789：(9-7)×8-6", "(9一7)×8一6", "9-7=2して、2×8=16して、16-6=10"],
  "9から7をひいて2、2に8をかけて16、16から6をひいて10",
])("MAKE10.MARK takes %j", (answer) => expect(one("MAKE10.MARK", answer, 6789)).toBe("○"));

test.each(["(9-7)×8-6ではない", "(9-7)×8-6の半分", "正解は 6+7+8+9"])(
  "MAKE10.CHECK refuses %j",
  (answer) => expect(one("MAKE10.CHECK", answer, 6789)).toBe(false),
);

test.each([
  ["36万", "□+25=61", false],
  ["マイナス36", "□+25=61", false],
  ["36ではない", "□+25=61", false],
  ["36以上", "□+25=61", false],
  ["12枚×6=72枚", "□枚×6=72枚", true],
  ["2万", "□+30000=50000", true],
  ["マイナス2", "x+5=3", true],
  ["三十六", "□+25=61", true],
  ["36だと思います", "□+25=61", true],
  ["36（61-25）", "□+25=61", true],
  ["36(37)", "□+25=61", false],
  ["45", "3□+□8=92", true],
  ["(ア)4 (イ)5", "3ア+イ8=92", true],
  ["×と＋", "8□4□2=34", true],
])("ALPHAMETIC.CHECK of %j for %s", (answer, puzzle, isRight) => {
  expect(one("ALPHAMETIC.CHECK", answer, puzzle)).toBe(isRight);
});
