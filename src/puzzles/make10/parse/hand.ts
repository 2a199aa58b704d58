// Every way that people write one hand.
import { MAKE10 } from "../../../locales/formulas";
import { InputError } from "../../input-error";
import { CIRCLED, hasLines, plainNumbers, tidy } from "./characters";
import { isDateText } from "./dates";
import { isPlate, PLATE_DIGITS, serialOf } from "./plate";

export const MAX_NUMBERS = 9;
const MAX_ORDERED_NUMBERS = 10;
export const MAX_NUMBER = 1_000_000;

export const CARDS: ReadonlyMap<string, number> = new Map(
  Object.entries({ A: 1, J: 11, Q: 12, K: 13 }),
);

/** What numbers or marks a question: `問1`, `Q1:`, `(1)`, `1.`, `1)`, `No.`, `#` or a star. */
const LABEL =
  /^(?:(?:問題? ?\d+|第\d+問)[\s.:]|(?:Q\d*|[ぁ-鿿]{1,9})[.:]|[(〔【]\d+[)〕】](?! ?\()|\d\d?(?:\)|\.(?!.*\. ?\d)(?=\s|\d{4}$|\d\d-\d\d$|\d(?:[ ,、]+\d+){3}))|No\.|[#★☆])\s*(?=[\d・AJQK]\S* ?\S)/i;
const CIRCLED_LABEL = new RegExp(`^\\s*${CIRCLED}([^①-⓿㉑-㊿]*)$`);

/** A circled number is a label before a plate or four plain numbers, and otherwise one of the hand. */
function withoutLabel(typed: string): string {
  if (!/[)）〕】.．:：#＃★☆問①-⓿㉑-㊿]/.test(typed)) return typed;
  const rest = plainNumbers(CIRCLED_LABEL.exec(typed)?.[1] ?? "");
  if (rest && (isPlate(rest) || /^\w+(?:\W+\w+){3}/.test(rest))) return rest;
  const text = plainNumbers(typed);
  return LABEL.test(text) ? text.replace(LABEL, "") : typed;
}

/** Three or more numbers or cards, with nothing that could be a plate or mark thousands. Most lists are. */
const PLAIN_LIST = /^(?:(?:\d\d?|[AJQK])(?:[,、，] ?|[ \u3000])){2,9}(?:\d\d?|[AJQK])$/;

const THOUSANDS = /^\d{1,3}(,\d{3})+$/;

export interface Hand {
  readonly numbers: readonly number[];
  /** It was written as the four digits of a number plate. */
  readonly plate: boolean;
}

export const wrongSize = (size: number): InputError =>
  new InputError(MAKE10.size(size, MAX_NUMBERS, MAX_ORDERED_NUMBERS));

export function handOf(numbers: number[], plate: boolean = false): Hand {
  if (numbers.length < 2 || numbers.length > MAX_ORDERED_NUMBERS) throw wrongSize(numbers.length);
  for (const number of numbers)
    if (number > MAX_NUMBER) throw new InputError(MAKE10.tooGreat(MAX_NUMBER));
  return { numbers, plate };
}

/** A plate, a run of digits or a list. Throws an InputError. */
export function parseHand(typed: string): Hand {
  if (PLAIN_LIST.test(typed))
    return handOf(typed.split(/\W+/).map((item) => CARDS.get(item) ?? Number(item)));
  const text = withoutLabel(typed);
  const serial = serialOf(text);
  if (serial === undefined) return handOf(listOf(text));
  // A short number is padded, as on a plate: 123 is 0 1 2 3.
  const digits: number[] = [];
  for (let i = Math.min(0, serial.length - PLATE_DIGITS); i < serial.length; i++)
    digits.push(i < 0 ? 0 : serial.charCodeAt(i) - 48);
  return handOf(digits, serial.length <= PLATE_DIGITS);
}

/** One number of a list or of a row: digits, or a playing card. */
export function parseNumber(typed: string): number {
  const text = /^[\dAJQK]+$/.test(typed) ? typed : tidy(typed);
  if (/^\d+(\.0+)?$/.test(text)) return Number(text);
  if (THOUSANDS.test(text)) return Number(text.replaceAll(",", ""));
  const card = CARDS.get(text);
  if (card) return card;
  throw new InputError(/^-?[\d.]+$/.test(text) ? MAKE10.notWhole(typed) : MAKE10.unreadable(typed));
}

/** Between two numbers: `and`, a bar, or the ends of two cards, as in `[3][4]`. */
const JOINT = /([\dAJQK])(?:,? ?(?:AND|[&と|。_]|[\]」)][ ,、]*[[「(]) ?(?=[\dAJQK]))/g;
const SUITS = /[♠-♧]\ufe0f?/g;

/** The numbers of a text that is not a serial. */
function listOf(typed: string): number[] {
  const text = tidy(typed);
  if (/^-\d+$/.test(text)) throw new InputError(MAKE10.negative);
  if (isDateText(text)) throw new InputError(MAKE10.date);
  if (hasLines(typed)) throw new InputError(MAKE10.lines);
  const items = itemsOf(text.replace(JOINT, "$1 ").replace(SUITS, " "));
  if (items.length === 1 && /^\d*\.\d+$/.test(text)) throw new InputError(MAKE10.notWhole(typed));
  if (!items.every((item) => /^(-?[\d.,]+|[AJQK])$/.test(item)))
    throw new InputError(MAKE10.unreadable(typed));
  return items.map(parseNumber);
}

function itemsOf(text: string): string[] {
  // A dash, a slash or a full stop parts numbers only where it cannot be arithmetic.
  if (/^\w+(?:-\w+)+$|^\w+(?: - \w+)+$|^\w+(?:\/\w+){3,}$|^\w+(?:\.\w+){2,}$/.test(text))
    return text.split(/\W+/);
  const items = text.split(/[ 、・;]+/).filter(Boolean);
  const grouped = items.filter((item) => item.includes(","));
  if (grouped.length > 0 && grouped.every((item) => THOUSANDS.test(item))) {
    // No list has a number such as 000, so that comma marks thousands.
    const certain = grouped.every((item) => item.includes(",0"));
    if (items.length > 1 && certain) return items;
    if (items.length > 1 || certain) throw new InputError(MAKE10.thousands(text));
  }
  return items.flatMap((item) => item.split(",")).filter(Boolean);
}
