// Japanese number plates, as people write them.
import { hasLines, tidy } from "./characters";

export const PLATE_DIGITS = 4;

/** Four digits as a plate has them: `67-89`. */
export const plateText = (digits: string): string => `${digits.slice(0, 2)}-${digits.slice(2)}`;

/** 67-89, 67 89, 67・89, 1-23 and 6,789. */
const SERIAL = /^(?:\d?\d(?: | ?[-・] ?)\d\d|\d,\d{3})$/;
/** A plate shows dots for its leading zeros: ・1 23, ・・25, ・・ ・1. */
const DOTTED_SERIAL = /^(?:・[ -]*)+(?:\d{0,2}[ -]*\d\d|\d)$/;
const KANA = String.raw`[\p{sc=Hiragana}\p{sc=Katakana}]`;
/** What stands before the serial: 品川 300 あ, 300 あ, or あ alone. */
const HEAD = new RegExp(
  String.raw`^(?:\p{L}{1,20}[ -]?\d(?:[\dA-Z]{0,2}[ -]?${KANA}|[\dA-Z]{2}[ -]?[A-Z]{1,3})|\d[\dA-Z]{2} ?${KANA}|\p{sc=Hiragana})[ -]?(?=[\d・.])`,
  "u",
);

/** A plate without its kana, 品川 300 or 品川 alone, is known only by a serial that fills its places. */
const PLACE =
  /^(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{1,20}|[A-Z]{4,20}) ?(?:\d[\dA-Z]{1,2} )??(?=\d{4}$|\d?\d ?[-・ ] ?\d\d$|[・.])/u;

/** The digits of a plate's serial, whole or alone, or of any unbroken number. */
export function serialOf(typed: string): string | undefined {
  if (/^\d+$/.test(typed)) return typed;
  if (/^\d?\d-\d\d$/.test(typed)) return typed.replace("-", "");
  const text = tidy(typed);
  const head = (HEAD.exec(text) ?? PLACE.exec(text))?.[0] ?? "";
  // The two lines of a whole plate are the only ones that a hand may have.
  if (!head && hasLines(typed)) return undefined;
  // Full stops count as dots where they fill the four places, so .5 is not one.
  const filled = text.slice(head.length).replace(/[ -]/g, "").length === PLATE_DIGITS;
  const rest = text
    .slice(head.length)
    .replace(/^[. -]*\./, (dots) => (filled ? dots.replaceAll(".", "・") : dots));
  if (/^\d+\.0+$/.test(rest)) return rest.split(".")[0];
  const isSerial =
    SERIAL.test(rest) || DOTTED_SERIAL.test(rest) || (head ? /^\d{1,4}$/ : /^\d+$/).test(rest);
  return isSerial ? rest.replace(/\D/g, "") : undefined;
}

/** Four digits, or a plate's shape such as 1-23. */
export const isPlate = (text: string): boolean =>
  /^[\d.]*$/.test(text) ? /^\d{4}$/.test(text) : serialOf(text) !== undefined;
