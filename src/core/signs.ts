import { normalize } from "./text";

/** Each sign, and all its spellings but those that differ only in width. */
export const SPELLINGS = {
  "+": "+➕✚",
  "-": "-‐‑‒–—―−⁃➖─━⸺⸻",
  "*": "*×✕✖✗✘❌╳⨯⨉☓∗⋅✱",
  "/": "/÷➗∕⁄",
  "^": "^",
  "=": "=═🟰゠",
  "≠": "≠",
  "<": "<",
  "≤": "≤≦⩽",
  ">": ">",
  "≥": "≥≧⩾",
  "(": "(〔【〈《",
  ")": ")〕】〉》",
} as const;

type PlainSign = keyof typeof SPELLINGS;

/** What people type for a sign, though elsewhere it is a letter or punctuation. */
const LOOKALIKES = { "+": "十", "-": "ー一〜〰", "*": "xX·・" } as const;

const bySpelling = (table: Partial<Record<PlainSign, string>>): Map<string, PlainSign> =>
  new Map(
    Object.entries(table).flatMap(([sign, all]) => [...all].map((one) => [one, sign as PlainSign])),
  );

const SIGNS = bySpelling(SPELLINGS);
const LIKENESSES = bySpelling(LOOKALIKES);

/** The sign that a character of plain width spells. */
export const signOf = (character: string): PlainSign | undefined => SIGNS.get(character);

/** The sign that a character spells or looks like, for text in which no letter is expected. */
export const signLike = (character: string): PlainSign | undefined =>
  SIGNS.get(character) ?? LIKENESSES.get(character);

/** A text of plain widths with each sign in its first spelling. Pass `signLike` to take in `x` and `ー`. */
export const plainSigns = (text: string, read: typeof signOf = signOf): string =>
  text.replace(/[^\d +*/=()-]/gu, (character) => read(character) ?? character);

/** Whether a text, as typed, has `=` or another relation. */
export const hasRelation = (text: string): boolean => /[=≠<≤>≥]/.test(plainSigns(normalize(text)));

/** Each sign as people say it: a pattern in Japanese, and one in English. */
export const SPOKEN = [
  ["+", "たす|足す|プラス", "plus"],
  ["-", "ひく|引く|マイナス", "minus|take away"],
  ["×", "かける|掛ける", "times"],
  ["÷", "わる|割る", "divided by"],
] as const;

const PRINTED: Readonly<Record<string, string>> = { "*": "×", "/": "÷", "-": "−" };

/** A text with a schoolbook's `× ÷ −` for `* / -`. */
export const printedSigns = (text: string): string =>
  text.replace(/[*/-]/g, (sign) => PRINTED[sign]);
