// The start of a plan that places the whole multiplicand first, through a sieve of the rows.
import { isFixed, type Place, type Word } from "../../word";
import { bitCount, firstBits } from "../bits";
import { automatonOf } from "./carries";
import { type ColumnEquation, placeIn } from "./equation";
import { ONE_WORD } from "../linear";
import type { Places } from "./places";
import type { ColumnPlan } from "./plan";
import { bestRoute, NO_LETTER, type ColumnProfile } from "./route";
import { type RowClue, type Fitting, RowSieve } from "./sieve";

/** The equations that multiply one and the same word by one digit each. */
export function rowsAmong(equations: readonly ColumnEquation[]): ColumnEquation[] {
  const isRow = ({ terms: [[, digit], another] }: ColumnEquation): boolean =>
    !another && digit.length === 1 && digit !== ONE_WORD;
  const rows = equations.filter(isRow);
  const isSame = (a: Word, b: Word): boolean =>
    a.length === b.length && a.every((place, i) => place === b[i]);
  return rows.filter(({ terms }) => isSame(terms[0][0], rows[0].terms[0][0]));
}

class Row {
  readonly result: Word;
  readonly multiplier: Place;
  fitting: Fitting;
  /** The chance that one multiplier digit fits the clues so far, and that any does. */
  private chance = 1;
  private chanceOfAny = 1;

  constructor(
    { terms, result }: ColumnEquation,
    private readonly places: Places,
  ) {
    this.result = result;
    this.multiplier = terms[0][1][0];
    this.fitting = { digits: places.domainOf(this.multiplier) };
  }

  /** About what share of the multiplier digits fit, where any does. */
  get share(): number {
    return this.chance / this.chanceOfAny || 0;
  }

  /** Null if any digit will do in that column. */
  clueIn(column: number, sieve: RowSieve): RowClue | null {
    const { places, result } = this;
    const place = placeIn(result, column);
    const domain = places.has(place) ? 0 : places.domainOf(place);
    if (domain === firstBits(places.base)) return null;
    const multiplier = places.has(this.multiplier) ? places.slotOf(this.multiplier) : -1;
    const choices = multiplier < 0 ? bitCount(places.domainOf(this.multiplier)) : 1;
    this.chance *= (bitCount(domain) || 1) * places.chanceOf(result, column);
    this.chance = Math.min(1, this.chance);
    const chanceOfAny = 1 - (1 - this.chance) ** choices;
    places.survivors *= chanceOfAny / this.chanceOfAny || 0;
    this.chanceOfAny = chanceOfAny;
    const clue = {
      digits: 0,
      before: this.fitting,
      sieve,
      domain,
      slot: places.slotOf(place),
      multiplier,
    };
    return (this.fitting = clue);
  }
}

/** Tells the unknowns that stand in several places. Once tried, such a letter is a clue in all. */
function lettersIn(words: readonly Word[], unknowns: number): (place: Place) => boolean {
  const uses = new Array<number>(unknowns).fill(0);
  for (const word of words) for (const place of word) if (!isFixed(place)) uses[place]++;
  return (place) => !isFixed(place) && uses[place] > 1;
}

/** One more column than the multiplicand's has only what is carried into it. */
function offersOf(
  multiplicand: Word,
  rows: readonly Row[],
  places: Places,
  isLetter: (place: Place) => boolean,
): ColumnProfile[] {
  const choicesOf = (place: Place): number =>
    isLetter(place) ? 1 : bitCount(places.domainOf(place));
  const letterAt = (place: Place): number => (isLetter(place) ? place : NO_LETTER);
  return Array.from({ length: multiplicand.length + 1 }, (_, column): ColumnProfile => {
    const clues: ColumnProfile["clues"] = [];
    rows.forEach(({ result }, row) => {
      const place = placeIn(result, column);
      if (column < result.length && choicesOf(place) === 1)
        clues.push({ row, letter: letterAt(place) });
    });
    const own = placeIn(multiplicand, column);
    return { choices: choicesOf(own), letter: letterAt(own), clues };
  });
}

export function sieveRows(plan: ColumnPlan, equations: readonly ColumnEquation[]): void {
  const { places } = plan;
  const [[multiplicand]] = equations[0].terms;
  const rows = equations.map((equation) => new Row(equation, places));
  const words = [multiplicand, ...rows.map(({ result }) => result)];
  const isLetter = lettersIn(words, places.problem.unknowns.length);
  const offers = offersOf(multiplicand, rows, places, isLetter);
  const automaton = automatonOf(places.base);
  const states = automaton.moves.length / places.base;
  const sieves: (RowSieve | undefined)[] = offers.map(() => undefined);
  const addClue = (row: Row, column: number): void => {
    const clue = row.clueIn(column, sieves[column] as RowSieve);
    if (clue) plan.last.clues.push(clue);
  };
  // A letter tells nothing until it comes a second time, so its first place waits for that.
  const waiting = new Map<Place, [Row, number]>();
  const recall = (place: Place): void => {
    const first = waiting.get(place);
    waiting.delete(place);
    if (first) addClue(...first);
  };
  // Until the units are reached, the carries from below may be in any state.
  places.survivors *= states;
  for (const column of bestRoute(offers, places.base, states)) {
    if (column === 0) places.survivors /= states;
    sieves[column] = new RowSieve(automaton, column === 0, sieves[column - 1], sieves[column + 1]);
    plan.addStep(placeIn(multiplicand, column), sieves[column]);
    recall(placeIn(multiplicand, column));
    const lettered: Row[] = [];
    for (const row of rows) {
      const place = placeIn(row.result, column);
      if (isLetter(place) && !places.has(place)) lettered.push(row);
      else addClue(row, column);
    }
    for (const row of lettered) {
      const place = placeIn(row.result, column);
      if (places.has(place) || waiting.has(place)) {
        plan.branchOn(place);
        recall(place);
        addClue(row, column);
      } else waiting.set(place, [row, column]);
    }
  }
  for (const { multiplier, fitting, share } of rows) plan.restrict(multiplier, fitting, share);
}
