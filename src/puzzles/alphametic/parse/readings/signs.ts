// Signs that were typed as letters, or left out, and lost line breaks.
import { inTurn, type Rewriting, recasting, replacing, where } from "../notations/notation";
import { CLOSING, OPENING, pattern, PLACE } from "../source";

/** Letters that look like a sign, the sign, and the neighbours among which they are never one. */
const LOOKALIKES = [
  ["x", "×", "a-z"],
  ["十", "+", "一二三四五六七八九百千"],
  ["ー一", "-", "十百千"],
  ["・·", "×", "・·"],
];

/** A letter is a sign only if it can be one wherever it stands. */
function asSign([letters, sign, company]: readonly string[]): Rewriting {
  const before = String.raw`(?![${company}])${CLOSING}|${CLOSING} +|\n[ \t]*`;
  const after = String.raw`(?![${company}])${OPENING}|[ \t)]+${OPENING}`;
  const [any, between] = [pattern`[${letters}]`, pattern`(${before})[${letters}](?=${after})`];
  return where(any, (source) => {
    const signed = source.replace(between, `$1${sign}`);
    return signed.has(any) ? source : signed;
  });
}

export const withLookalikes: Rewriting = inTurn(
  recasting(pattern`\n[ \t]*([一・~〜]{3,})[ \t]*(?=\n)`, { kind: "stroke", key: "_" }),
  ...LOOKALIKES.map(asSign),
);

/** `A+B=10 A-B=4`, as lines are once they are pasted into one. */
export const withLineBreaks: Rewriting = replacing(
  pattern`(= *\d+)(?: +| */ *(?=\S *[-+×]))(?=${OPENING}[^=\n]*=)`,
  "$1\n",
);

/** `2(A+B)` and `(A+B)C`. An x beside a bracket is already the sign. */
export const withTimesAtBrackets: Rewriting = inTurn(
  replacing(pattern`((?![xー])${CLOSING}) *(?=[([{√])`, "$1×"),
  replacing(pattern`([)\]}]) *(?=(?![xー])${PLACE})`, "$1×"),
);
