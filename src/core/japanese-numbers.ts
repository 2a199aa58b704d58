const KANJI_DIGITS = "〇一二三四五六七八九";
const POWERS = Object.entries({ 兆: 1e12, 億: 1e8, 万: 1e4, 千: 1e3, 百: 100, 十: 10 });

/** For patterns: a number in digits with a power in kanji, as `2万5000`, and one all in kanji. */
export const MYRIADS = String.raw`(?:\d{1,4}(?:\.\d{1,3})?[千百]?[兆億万千]){1,6}\d{0,4}`;
export const KANJI_NUMBER = `[${KANJI_DIGITS.slice(1)}十百千][${KANJI_DIGITS}十百千万億]{0,11}`;

function thousandths(text: string): bigint {
  const [power, size = 0] = POWERS.find(([one]) => text.includes(one)) ?? [];
  if (!power) {
    const digits = text.replace(/[^\d.]/g, (digit) => `${KANJI_DIGITS.indexOf(digit)}`);
    return BigInt(Math.round(Number(digits) * 1000));
  }
  const at = text.indexOf(power);
  return thousandths(text.slice(0, at) || "1") * BigInt(size) + thousandths(text.slice(at + 1));
}

/** Either of those in digits. */
export const inDigits = (text: string): string => `${thousandths(text) / 1000n}`;
