// Sums that leave terms out, such as 1+2+3+…+100.
import { type SourceMatch, pattern } from "../source";
import { type Rewriting, replacing, where } from "./notation";

export const DOTS = String.raw`(?:…+|[.・·]{2,})`;
const TERM = String.raw`\d{1,12}`;
const SERIES = pattern`(^|[=([{]) *((?:${TERM} *\+ *){2,})${DOTS}((?: *\+ *${TERM})+)(?= *(?:$|[=)\]}]))`;

/** First and last term, times their count, halved. Null unless the terms go in equal steps. */
function sumOf(match: SourceMatch): string | null {
  const [head, tail] = [match[2], match[3]].map((terms) => (terms.match(/\d+/g) ?? []).map(Number));
  const [first, last, step] = [head[0], tail[tail.length - 1], head[1] - head[0]];
  const count = (last - first) / step + 1;
  const isEven = [head, tail].every((terms) => terms.every((n, i) => n === terms[0] + i * step));
  return isEven && Number.isInteger(count) && count >= head.length + tail.length
    ? `(${first}+${last})×${count}÷2`
    : null;
}

export const withSeries: Rewriting = where(
  pattern`\+ *${DOTS}`,
  replacing(SERIES, (match) => {
    const sum = sumOf(match);
    return sum ? `$1${sum}` : "$0";
  }),
);
