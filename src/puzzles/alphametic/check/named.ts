// Reads an answer that gives each value by name.
import { plainSigns } from "../../../core/signs";
import { normalize } from "../../../core/text";
import { ENTRY_MISTAKES } from "../../../locales/teaching";
import { LOCALES } from "../../../locales/text";
import { InputError } from "../../input-error";
import { namesOf, pageOrder } from "../names";
import { perPuzzle } from "../per-puzzle";
import type { AnyPuzzle } from "../puzzle";
import type { Place } from "../word";
import { write } from "../write";
import { baseOf, type Collector, openWords, type Written } from "./slots";

const NAME = String.raw`([^\s\d,、;.。・=:→+*/(){}-]{1,12}?)`;
const NUMBER = String.raw`-?\d*\.?\d+(?:(?:[と ]\d+)?\/\d+|[¼-¾⅐-⅞])?|[¼-¾⅐-⅞]`;

/** A name, what joins it to its value if anything does, and the value. */
const NAMED_VALUES = {
  numbers: new RegExp(String.raw`${NAME} ?([=:→]|(?:は|が|is)?) ?(${NUMBER})`, "gu"),
  digits: new RegExp(String.raw`${NAME} ?([=:→…-]|(?:は|が|is)?) ?(\d+(?:\.\d+)?)`, "gu"),
  largeBase: new RegExp(String.raw`${NAME} ?([=:→]) ?([\dA-Za-z]+)`, "gu"),
};

/** Each name that the puzzle has, in the order of the page: of its unknowns, then of its numbers. */
const namesIn = perPuzzle((puzzle): [name: string, slot: Written][] => {
  const order = pageOrder(puzzle);
  const spellings = [
    puzzle.unknowns.map(({ symbol }) => symbol),
    ...LOCALES.map((locale) => namesOf(puzzle, locale)),
  ];
  const named = (name: string, slot: Written): [string, Written] => [normalize(name), slot];
  return [
    ...spellings.flatMap((names) => order.map((unknown) => named(names[unknown], [unknown]))),
    ...openWords(puzzle).map((word) => named(write({ ...puzzle, template: word }), word)),
  ];
});

/** Letter case counts only where the puzzle has that very name. */
function calledBy(typed: string, puzzle: AnyPuzzle): Written[] {
  const [name, all] = [normalize(typed), namesIn(puzzle)];
  const exact = all.filter(([own]) => own === name);
  const found =
    exact.length > 0 ? exact : all.filter(([own]) => own.toUpperCase() === name.toUpperCase());
  return found.map(([, slot]) => slot);
}

/** `S=9, E=5` or `SEND=9567`. A blank goes by its name in any language, as `□` in its turn, or if alone by any. */
export function readByName(answer: string, puzzle: AnyPuzzle, into: Collector): boolean {
  const pattern =
    NAMED_VALUES[
      baseOf(puzzle) > 10 ? "largeBase" : puzzle.sort === "digits" ? "digits" : "numbers"
    ];
  const text = plainSigns(answer).replace(/\s+|\band\b/gi, " ");
  if (!/^(?:[ ,、;。.・/{}!]|です)*$/.test(text.replace(pattern, ""))) return false;
  const isLoneBlank = puzzle.unknowns.length === 1 && puzzle.unknowns[0].blank;
  const pairs: [slots: Written[], value: string][] = [];
  for (const [, name, joint, value] of text.matchAll(pattern)) {
    const slots = calledBy(name, puzzle);
    // Without a sign, it is just a word before a number.
    if (slots.length === 0 && !/[=:→]/.test(joint)) return false;
    if (slots.length === 0 && !isLoneBlank) throw new InputError(ENTRY_MISTAKES.noSuchLetter(name));
    pairs.push([slots.length > 0 ? slots : [[0]], value]);
  }
  for (const [slots, value] of pairs) {
    const slot = slots.find((places) => into.lacks(places)) ?? slots[0];
    if (slot.length === 1) into.put(slot[0] as Place, value.toUpperCase());
    else into.fill(slot, value.toUpperCase());
  }
  return true;
}
