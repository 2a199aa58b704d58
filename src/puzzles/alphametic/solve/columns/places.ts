import type { Problem } from "../../puzzle";
import { isFixed, type Place, type Word } from "../../word";
import { bitCount } from "../bits";
import { isExclusive } from "../domains";
import { placeIn } from "./equation";

/** A place as the search meets it. */
export interface MetPlace {
  /** Where its digit is kept: the unknowns come first, then one slot for each typed digit. */
  readonly slot: number;
  /** The digits that it may take, or 0 if it has its digit already. */
  readonly domain: number;
  readonly exclusive: boolean;
}

/** The chance that a product is no longer than its result. */
const FITS_LENGTH = 0.5;

/** While a search is planned: which places have digits by now, and in how many ways. */
export class Places {
  readonly base: number;
  /** About how many partial solutions come this far. */
  survivors = 1;
  private freeDigits: number;
  private readonly placed: boolean[];

  constructor(
    readonly problem: Problem,
    private readonly domains: readonly number[],
  ) {
    this.base = this.freeDigits = problem.base;
    this.placed = domains.map(() => false);
  }

  has(place: Place): boolean {
    return isFixed(place) || this.placed[place];
  }

  domainOf(place: Place): number {
    return isFixed(place) ? 1 << ~place : this.domains[place];
  }

  slotOf(place: Place): number {
    return isFixed(place) ? this.domains.length + ~place : place;
  }

  /** The chance that a column comes to any one digit that its result may have there. */
  chanceOf(result: Word, column: number): number {
    if (column >= result.length) return column === result.length ? FITS_LENGTH : 1;
    const place = placeIn(result, column);
    // Rows share a blank only where a digit is brought down, and it is then the same anyway.
    const isBroughtDown = !isFixed(place) && this.has(place) && this.problem.unknowns[place].blank;
    return isBroughtDown ? 1 : 1 / this.base;
  }

  /** Counts the place as known from here on, and its digits among the survivors. */
  meet(place: Place): MetPlace {
    const slot = this.slotOf(place);
    if (this.has(place)) return { slot, domain: 0, exclusive: false };
    const [domain, exclusive] = [this.domains[place], isExclusive(this.problem, place)];
    this.placed[place] = true;
    this.survivors *= bitCount(domain) * (exclusive ? this.freeDigits-- / this.base : 1);
    return { slot, domain, exclusive };
  }
}
