// The steps of a search by columns, and a forecast of its work. Each step tries the digits of one
// place, then works out every column that needs no other.
import { fixed, type Place } from "../../word";
import { type ColumnEquation, placeIn, widthOf } from "./equation";
import { type Lookahead, lookaheadOf } from "./lookahead";
import type { MetPlace, Places } from "./places";
import type { RowClue, Fitting, RowSieve } from "./sieve";

export interface ColumnSum extends MetPlace {
  /** Its part of the plan's `factors`. */
  readonly from: number;
  readonly to: number;
  readonly below: { readonly carry: number };
  carry: number;
}

export interface Branching extends MetPlace {
  /** For a digit of a multiplicand, the rows; for one of a multiplier, what they have left it. */
  readonly sieve: RowSieve | null;
  readonly fitting: Fitting | null;
  readonly lookahead: Lookahead | null;
  readonly clues: RowClue[];
  readonly columns: ColumnSum[];
}

const NO_CARRY = { carry: 0 };

/** An equation, and how far it has been worked. */
interface Working {
  readonly equation: ColumnEquation;
  readonly width: number;
  done: number;
  last: ColumnSum | null;
}

export class ColumnPlan {
  readonly steps: Branching[] = [];
  /** The slots of the digits that the columns multiply, in pairs. */
  readonly factors: number[] = [];
  /** About how many digits and columns the search will go through. */
  work = 0;
  private readonly restrictions = new Map<Place, { fitting: Fitting; share: number }>();
  private readonly workings: Working[] = [];

  constructor(readonly places: Places) {
    this.addStep(fixed(0));
  }

  get last(): Branching {
    return this.steps[this.steps.length - 1];
  }

  /** When the place is tried, it is only with the digits that fit: about `share` of them. */
  restrict(place: Place, fitting: Fitting, share: number): void {
    this.restrictions.set(place, { fitting, share });
  }

  addStep(place: Place, sieve: RowSieve | null = null): void {
    const { places } = this;
    const main = places.has(place) ? undefined : this.workings[0];
    const lookahead = main ? lookaheadOf(main.equation, place, main.done, places) : null;
    const { slot, domain, exclusive } = places.meet(place);
    const restriction = domain === 0 ? undefined : this.restrictions.get(place);
    const fitting = restriction?.fitting ?? null;
    this.steps.push({ slot, domain, exclusive, sieve, fitting, lookahead, clues: [], columns: [] });
    places.survivors *= restriction?.share ?? 1;
    this.work += places.survivors;
  }

  private addColumn(working: Working): void {
    const { factors, places } = this;
    const { terms, result } = working.equation;
    const column = working.done++;
    const from = factors.length;
    for (const [a, b] of terms)
      for (let i = Math.max(0, column - a.length + 1); i <= column && i < b.length; i++)
        factors.push(places.slotOf(placeIn(a, column - i)), places.slotOf(placeIn(b, i)));
    this.work += places.survivors;
    places.survivors *= places.chanceOf(result, column);
    const { slot, domain, exclusive } = places.meet(placeIn(result, column));
    const below = working.last ?? NO_CARRY;
    working.last = { slot, domain, exclusive, from, to: factors.length, below, carry: 0 };
    this.last.columns.push(working.last);
  }

  private isReady({ equation, width, done }: Working): boolean {
    const { places } = this;
    if (done === width) return false;
    for (const [a, b] of equation.terms)
      if (!places.has(placeIn(a, done)) || !places.has(placeIn(b, done))) return false;
    return true;
  }

  /** What one column gives may be what another waits for. */
  private addReadyColumns(): void {
    for (let added = true; added;) {
      added = false;
      for (const working of this.workings)
        if (this.isReady(working)) {
          this.addColumn(working);
          added = true;
        }
    }
  }

  /** Tries the digits of a place, unless it has one by now. */
  branchOn(place: Place): void {
    if (this.places.has(place)) return;
    this.addStep(place);
    this.addReadyColumns();
  }

  /** Goes through the equations together, from the units up. */
  workThrough(equations: readonly ColumnEquation[]): void {
    const workings = equations.map((equation) => {
      return { equation, width: widthOf(equation), done: 0, last: null };
    });
    this.workings.push(...workings);
    this.addReadyColumns();
    for (let column = 0; workings.some(({ done, width }) => done < width); column++)
      for (const { terms } of equations)
        for (const [a, b] of terms) {
          this.branchOn(placeIn(b, column));
          this.branchOn(placeIn(a, column));
        }
  }
}
