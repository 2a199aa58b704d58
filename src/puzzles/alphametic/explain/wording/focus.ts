import { leavesOf } from "../../../../core/expression";
import { type Drawing, drawColumns } from "../../draw";
import type { AnyPuzzle } from "../../puzzle";
import type { Word } from "../../word";
import { sketch } from "../../sketch";
import { type Clue, wordsIn } from "../clues";
import { flattened } from "../formulas";
import type { Justified } from "../justify";
import { isDigitFact } from "../knowledge";
import type { Focus } from "../step";
import { ClueWriter } from "./clues";
import type { Notation } from "./notation";

/** The cells in which some unknowns stand. */
export const cellsOf = (
  puzzle: AnyPuzzle,
  unknowns: readonly number[],
  drawing: Drawing | null = drawColumns(puzzle),
): Focus["cells"] =>
  (drawing?.rows ?? []).flatMap(({ cells }, row) =>
    cells.flatMap((cell, index) => (unknowns.includes(cell?.unknown ?? -1) ? { row, index } : [])),
  );

/** Finds the cells of the picture that a step speaks of. */
export class Spotlight {
  private readonly drawing: Drawing | null;
  /** The index of the units in a row of the drawing. */
  private readonly units: number;

  constructor(private readonly page: Notation) {
    const { clues } = page;
    const { layout } = clues.puzzle;
    this.drawing = drawColumns(clues.puzzle);
    const columns = layout
      ? sketch(layout).flatMap(({ words }) => words.map(([, column]) => column))
      : [];
    this.units = (this.drawing?.width ?? 0) - 1 + Math.min(0, ...columns);
  }

  /** The places of a word that a clue has in view, counted from its units. */
  private placesOf(word: Word, { statement, column, ending }: Clue): number[] {
    const all = [...word.keys()];
    const isMultiplier =
      word.length === 1 &&
      flattened("sum", statement.left).some(
        ({ expression }) => expression.kind === "product" && leavesOf(expression).includes(word),
      );
    if (!column) return all.slice(0, ending || undefined);
    return isMultiplier
      ? all
      : all.slice(column.index, column.carryOut === null ? undefined : column.index + column.width);
  }

  /** The name of the column or the row that a clue is about, if it has one. */
  private placeOf(clue: Clue): string | undefined {
    const writer = new ClueWriter(clue, this.page, true);
    return (
      (writer.isPart
        ? writer.place
        : clue.words.map((word) => this.page.label(word)).find(Boolean)) || undefined
    );
  }

  /** What a step looks at, or if that is only digits, the unknowns wherever they stand. */
  on({ move, facts }: Justified): Focus {
    const { clues } = move;
    const others =
      move.unknowns.length > 1
        ? (facts ?? []).filter(isDigitFact).map(({ unknown }) => unknown)
        : move.unknowns;
    const { spots, puzzle } = this.page.clues;
    const rows = this.drawing?.rows ?? [];
    const unknowns = [...new Set([...clues.flatMap((clue) => clue.unknowns), ...others])].filter(
      (one) => one < puzzle.unknowns.length,
    );
    const isPlaced =
      clues.length > 0 &&
      clues.every(({ statement }) => wordsIn(statement).every((word) => spots.has(word)));
    const cells = isPlaced
      ? clues.flatMap((clue) =>
          wordsIn(clue.statement).flatMap((word) => {
            const { row = 0, column = 0 } = spots.get(word) ?? {};
            return this.placesOf(word, clue).map((place) => ({
              row,
              index: this.units - column - place,
            }));
          }),
        )
      : cellsOf(puzzle, unknowns, this.drawing);
    return {
      place: clues[0] && this.placeOf(clues[0]),
      unknowns,
      cells: cells.filter(({ row, index }) => (rows[row]?.cells[index]?.kind ?? "sign") !== "sign"),
    };
  }
}
