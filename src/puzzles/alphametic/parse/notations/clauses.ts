// Conditions in words, and the ways to join equations and conditions.
import type { Property } from "../../puzzle";
import { CLOSING, OPENING, pattern, RELATING, type Source } from "../source";
import { inTurn, type Rewriting, recasting, replacing, where } from "./notation";

/** English, Japanese, and the property, given any number in the words. */
const PROPERTIES: readonly (readonly [string, string, (n: number) => Property])[] = [
  ["odd", "奇数", () => ({ kind: "multiple", of: 2, remainder: 1 })],
  ["even", "偶数", () => ({ kind: "multiple", of: 2, remainder: 0 })],
  ["prime", "素数", () => ({ kind: "prime" })],
  ["(?:perfect )?square", "平方数", () => ({ kind: "square" })],
  [
    String.raw`(?:multiples? of|divisible by) +[1-9]\d{0,14}`,
    String.raw`[1-9]\d{0,14} *(?:の倍数|で[割わ]り[切き]れる)`,
    (of) => ({ kind: "multiple", of, remainder: 0 }),
  ],
];

const CLAUSE_END = String.raw`(?= *(?:$|[\n\t;,.。&)]|and |かつ))`;

const SUBJECT = "[a-z■-◿ァ-ヶ]+";
const AND = "(?:,? +and +|, *|と)";
const JOINT = pattern`(?:^|[,;\n(∈]) *${SUBJECT}(${AND})(?=${SUBJECT}(?:${AND}${SUBJECT}){0,35}∈)`;
const PROPERTY = { kind: "property", key: "∈" } as const;

/** In `A, B and C are odd`, each joint stands for the property that ends the list. */
function withSubjects(source: Source): Source {
  const next = source.recast(JOINT, PROPERTY);
  return next === source ? source : withSubjects(next);
}

export const withProperties: Rewriting = where(
  / is | are | be |[はが]/i,
  ...PROPERTIES.map(([english, japanese, propertyOf]) =>
    recasting(
      pattern`${CLOSING}( +(?:is|are|must be) +(?:an? +|both +|all +)?${english}(?: +numbers?)?| *[はが] *(?:ともに|どちらも|すべて)?${japanese}(?:です|である|とする)?)${CLAUSE_END}`,
      (match) => ({ ...PROPERTY, property: propertyOf(Number(/\d+/.exec(match[1]))) }),
    ),
  ),
  withSubjects,
);

/** Puts `;` for a joint that has a whole clause on each side. The first clause ends in `end`. */
const joining = (end: string, joint: string): Rewriting =>
  replacing(
    pattern`([${RELATING}](?:[^${RELATING};,\n]*?${end})??)(?:${joint})(?=(?:${OPENING}|-)[^;,\n]*[${RELATING}])`,
    (match) => (match[0].includes("\n") ? "$1\n" : "$1; "),
  );

const onItsLine = (match: RegExpExecArray): string => (match[0].includes("\n") ? "\n" : "; ");

export const withSemicolons: Rewriting = inTurn(
  where(
    /\)$/,
    replacing(
      pattern`([^-+×*÷/\s](?=\s)|${CLOSING})\s*\(([^()\n${RELATING}]+[${RELATING}][^()\n]*)\)$`,
      (match) => `$1${onItsLine(match)}$2`,
    ),
  ),
  where(
    /ただし|条件|where/i,
    replacing(
      pattern`(?:[,;。] ?|\s)(?:ただし,? *|条件:? *(?=[a-z□-◿ア-コ])|where +)(?=[^;\n]*[${RELATING}])`,
      onItsLine,
    ),
  ),
  // After the last row of a layout.
  where(/\n/, replacing(pattern`(\n[^\n,;${RELATING}]*)[,;](?=[^\n]*[${RELATING}])`, "$1\n")),
  where(/の[と時]/, joining(CLOSING, " *の(?:とき|時),? *")),
  where(/,/, joining("\\S", String.raw` *,\s*(?:and +|then +|かつ *)?`)),
  where(/ and /i, joining(CLOSING, " +and +")),
  where(/かつ/, joining("[^ぁ-ゖ ]", " *かつ *")),
  where(/\t/, joining(CLOSING, String.raw` *\t\s*`)),
);
