import { formulaOf } from "../../../../excel/formula";
import { WORKSHEET } from "../../../../locales/pane";
import type { Text } from "../../../../locales/text";
import { parseOptions } from "../../../../puzzles/alphametic/basics";
import { drawColumns, drawingCells } from "../../../../puzzles/alphametic/draw";
import { namesOf } from "../../../../puzzles/alphametic/names";
import { shownValues } from "../../../../puzzles/alphametic/write";
import type { Exercise } from "../../../create/exercises";
import type { Section } from "../../../create/genres";
import { ANSWER, FAINT, spacedOut, symbolsOf } from "../../../create/paper/boxes";
import type { Printer } from "../../../create/paper/printer";
import { columnCard, type Filling } from "./column-card";
import { equationCard, operatorCard } from "./line-card";

const { letters: LETTERS, tasks: TASKS, titles: TITLES } = WORKSHEET;

function ofWords(rules: string): Text[] {
  const { repeats, zeros, nonzero, only, case: byCase } = parseOptions({ rules });
  return [
    TASKS.words,
    repeats ? LETTERS.repeats : LETTERS.distinct,
    zeros ? LETTERS.zeros : LETTERS.noLeadingZero,
    ...(nonzero ? [LETTERS.nonzero] : []),
    ...(byCase ? [LETTERS.case] : []),
    ...(only ? [LETTERS.only(only.map(String))] : []),
  ];
}

function instructionsOf({ genre, rules }: Exercise, { quotas }: Section): Text[] {
  if (genre === "words") return ofWords(rules);
  if (genre === "numbers") return [TASKS.numbers];
  if (genre === "blanks") return [TASKS.blanks, LETTERS.noLeadingZero];
  const chosen = quotas[0].rules.signs;
  // To name a lone sign would give every box away.
  const signs = chosen.length > 1 ? chosen : "";
  return [TASKS.operators(symbolsOf(signs)), ...(/^[+-]+$/.test(signs) ? [] : [TASKS.precedence])];
}

export const ALPHAMETIC_PRINTER: Printer<Exercise & { kind: "alphametic" }> = {
  heading: (first, section) => ({
    title: TITLES[first.genre as keyof typeof TITLES],
    instructions: instructionsOf(first, section),
  }),

  card({ puzzle, solution, genre }, key) {
    const values = shownValues(puzzle, solution.values);
    const filling: Filling = (unknown) =>
      key ? { ...ANSWER, text: values[unknown].replace("-", "−") } : {};
    if (puzzle.sort === "operators") return operatorCard(puzzle, filling);
    if (genre === "numbers") return equationCard(puzzle, key && spacedOut(values[0]), 3);
    const drawing = drawColumns(puzzle);
    return drawing ? columnCard(drawing, filling) : equationCard(puzzle, key && solution.text, 14);
  },

  picture({ puzzle, genre, text }, locale) {
    const names = namesOf(puzzle, locale);
    const named: Filling = (unknown) => ({ ...FAINT, text: names[unknown].replace("□", "") });
    if (puzzle.sort === "operators") return operatorCard(puzzle, named).boxes;
    const drawing = genre !== "numbers" && drawColumns(puzzle);
    return drawing
      ? columnCard(drawing, genre === "blanks" ? named : undefined).boxes
      : spacedOut(text);
  },

  marker: ({ text, rules }, answer) =>
    formulaOf("ALPHAMETIC.MARK", rules ? [answer, text, 10, rules] : [answer, text]),

  /** A layout has a character in each cell, as ALPHAMETIC reads it. */
  rows({ text, puzzle, solution }) {
    const drawing = text.includes("\n") && drawColumns(puzzle);
    if (!drawing) return [[text, solution.text]];
    const [top, ...others] = drawingCells(drawing).map((cells) =>
      cells.map((cell) => (/^\d$/.test(cell) ? Number(cell) : cell)),
    );
    return [[...top, "", solution.text], ...others, []];
  },
};
