import { type Fraction, fraction } from "../../../core/fraction";
import { plainSigns, signLike } from "../../../core/signs";
import { MAKE10 } from "../../../locales/formulas";
import { digitsForWords, signsForWords } from "../../answer-words";
import { InputError } from "../../input-error";
import { plainNumbers } from "./characters";

export const TEN: Fraction = fraction(10n);

const MAX_LENGTH = 100;

/** A whole number, a decimal, a fraction or a mixed number, or null if the text is none of these. */
export function parseValue(typed: string): Fraction | null {
  if (typed.length > MAX_LENGTH) return null;
  if (/^\d+$/.test(typed)) return fraction(BigInt(typed));
  const text = plainSigns(signsForWords(digitsForWords(plainNumbers(typed))), signLike)
    .replace(/^= ?/, "")
    .replace(/^- /, "-")
    .replace(/(\d),(?=\d{3}\b)/g, "$1");
  const mixed = /^([+-]?)(?:(\d+)(?: ?と ?| ))?(\d+) ?\/ ?(0*[1-9]\d*)$/.exec(text);
  if (mixed) {
    const [whole, n, d] = mixed.slice(2).map((digits = "0") => BigInt(digits));
    return fraction((mixed[1] === "-" ? -1n : 1n) * (whole * d + n), d);
  }
  const decimal = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?$/i.exec(text);
  if (!decimal) return null;
  const [, sign, whole, places, exponent = "0"] = decimal;
  const digits = BigInt(sign + whole + places);
  const shift = BigInt(exponent) - BigInt(places.length);
  return shift < 0n ? fraction(digits, 10n ** -shift) : fraction(digits * 10n ** shift);
}

/** Throws an InputError. */
export function parseTarget(typed: string): Fraction {
  const value = parseValue(typed);
  if (!value) throw new InputError(MAKE10.target(typed));
  return value;
}
