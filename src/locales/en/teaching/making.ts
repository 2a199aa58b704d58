import { excerpt, grouped } from "../../text";

/** Messages about the words that puzzles are made from. */
export const MAKING = {
  tooManyWords: (most: number, dictionary: number): string =>
    `There are too many different words. The most is ${grouped(most)}, or ${grouped(dictionary)} for a pattern with one ?, such as "send+more=?".`,
  unfitWord: (word: string): string =>
    `"${excerpt(word)}" cannot be used as a word: part of it would be read as a digit, a blank or a sign. Remove it or spell it with letters only.`,
  noWords:
    'No words were found. Give words separated by spaces or commas, such as "send more money".',
  badPattern:
    'A pattern is whole words and at least one ?, joined by only +, only - or only ×, such as "send+more=?" or "?+?=money".',
  badTerms:
    'terms must be a whole number, a span such as "2-4", or a pattern such as "?+?=money". In a cell, type 2~4, since 2-4 becomes a date.',
  noNumberWords:
    'The rule word "true" needs words that say a number, such as "one two three", "いち に さん" or "一 二 三".',
};
