import type { Budget } from "../../../../core/budget";
import type { Problem } from "../../puzzle";
import { firstBits, lowest } from "../bits";
import { shareOfForecast } from "../progress";
import type { Visitor } from "../strategy";
import type { ColumnSum, ColumnPlan } from "./plan";
import { fitsAll, type RowSieve } from "./sieve";

/** Digits and columns between two reports. */
const STRIDE = 4096;

/** Backtracking through the steps of a plan. A set of digits is the bits of one number. */
export class ColumnSearch {
  private readonly base: number;
  /** By slot. */
  private readonly digits: number[];
  private work = 0;
  private nextReport = STRIDE;

  constructor(
    { base, unknowns }: Problem,
    private readonly plan: ColumnPlan,
    private readonly limit: number,
    private readonly budget: Budget,
    private readonly visitor: Visitor,
  ) {
    this.base = base;
    this.digits = unknowns.map(() => 0);
    for (let digit = 0; digit < base; digit++) this.digits.push(digit);
  }

  /** Visits the solutions. Returns false if the limit of work was too low. */
  run(): boolean {
    this.descend(0, firstBits(this.base));
    this.budget.spend(this.work % STRIDE);
    return this.nextReport > 0;
  }

  /** Fills in the columns. Returns the digits that are then still free, or -1 if one is wrong. */
  private workOut(columns: readonly ColumnSum[], free: number): number {
    const { digits, base } = this;
    const { factors } = this.plan;
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const { to, domain } = column;
      let sum = column.below.carry;
      for (let at = column.from; at < to; at += 2)
        sum += digits[factors[at]] * digits[factors[at + 1]];
      column.carry = (sum / base) | 0;
      const digit = sum - column.carry * base;
      this.work++;
      if (domain === 0) {
        if (digits[column.slot] !== digit) return -1;
        continue;
      }
      if (!(((column.exclusive ? domain & free : domain) >> digit) & 1)) return -1;
      if (column.exclusive) free ^= 1 << digit;
      digits[column.slot] = digit;
    }
    return free;
  }

  /** Returns whether to go on. */
  private descend(depth: number, free: number): boolean {
    const { digits } = this;
    const { steps } = this.plan;
    if (depth === steps.length) return this.visitor.visit(digits);
    if (this.work >= this.nextReport && !this.report()) return false;
    const { slot, domain, exclusive, sieve, fitting, lookahead, clues, columns } = steps[depth];
    let options = domain === 0 ? 1 << digits[slot] : exclusive ? domain & free : domain;
    if (fitting) options &= fitting.digits;
    if (lookahead && options !== 0) options = lookahead.keep(options, digits);
    this.work++;
    if (sieve) return this.sift(sieve, options, depth, free);
    for (; options !== 0; options &= options - 1) {
      const digit = (digits[slot] = lowest(options));
      this.work++;
      if (clues.length > 0 && !fitsAll(clues, digits)) continue;
      const left = this.workOut(columns, exclusive ? free ^ (1 << digit) : free);
      if (left >= 0 && !this.descend(depth + 1, left)) return false;
    }
    return true;
  }

  /** The same for a digit of a multiplicand, which goes with the carries of all its multiples. */
  private sift(sieve: RowSieve, options: number, depth: number, free: number): boolean {
    const { digits } = this;
    const { slot, exclusive, clues, columns } = this.plan.steps[depth];
    const moves = sieve.moves();
    this.work += moves.length >> 1;
    for (let i = 0; i < moves.length; i++) {
      const { digit } = moves[i];
      if (!((options >> digit) & 1)) continue;
      digits[slot] = digit;
      if (!sieve.take(moves[i]) || !fitsAll(clues, digits)) continue;
      const left = this.workOut(columns, exclusive ? free ^ (1 << digit) : free);
      if (left >= 0 && !this.descend(depth + 1, left)) return false;
    }
    return true;
  }

  private report(): boolean {
    this.visitor.report(shareOfForecast(this.work, this.plan.work));
    this.budget.spend(STRIDE);
    this.nextReport = this.work < this.limit ? this.work + STRIDE : 0;
    return this.nextReport > 0;
  }
}
