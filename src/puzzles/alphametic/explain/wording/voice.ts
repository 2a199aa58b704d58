import { type Phrasebook, PHRASEBOOKS } from "../../../../locales/explain";
import type { Locale } from "../../../../locales/text";
import { namesOf } from "../../names";
import type { AnyPuzzle, Values } from "../../puzzle";
import { shownValues, write } from "../../write";
import { type DraftStep, type ExplainedStep, NO_FOCUS } from "../step";

/** The language of one explanation, and the names that it has used so far. */
export class Voice {
  readonly say: Phrasebook;
  private readonly names: readonly string[];
  private readonly mentioned = new Set<number>();

  constructor(
    readonly puzzle: AnyPuzzle,
    locale: Locale,
  ) {
    this.say = PHRASEBOOKS[locale];
    this.names = namesOf(puzzle, locale);
  }

  name(unknown: number): string {
    if (this.names[unknown] !== this.puzzle.unknowns[unknown].symbol) this.mentioned.add(unknown);
    return this.names[unknown];
  }

  /** Whether it is a blank that has been called by a name. */
  isMentioned(unknown: number): boolean {
    return this.mentioned.has(unknown);
  }

  note(
    rule: keyof Phrasebook["FRAME"]["names"],
    learnt: string,
    why: string,
    values?: string[],
  ): DraftStep {
    return { kind: "note", rule: this.say.FRAME.names[rule], learnt, why, values };
  }

  /** The note that names the blanks of the puzzle's main line, if any has been called by name. */
  legend(): DraftStep[] {
    if (this.mentioned.size === 0) return [];
    const unknowns = this.puzzle.unknowns.map((one, unknown) => ({
      ...one,
      symbol: this.name(unknown),
    }));
    return [this.note("names", write({ ...this.puzzle, unknowns }), this.say.FRAME.namedInLine)];
  }

  solved(solution: Values, why: string, suppositions?: readonly string[]): DraftStep {
    // Any carries are left out.
    const values = shownValues(this.puzzle, solution).slice(0, this.names.length);
    return {
      kind: "solution",
      rule: this.say.FRAME.names.check,
      learnt: write(this.puzzle, solution),
      why,
      values,
      suppositions,
    };
  }

  unsolved(why: string): DraftStep {
    const { FRAME } = this.say;
    return { kind: "fail", rule: FRAME.names.verdict, learnt: FRAME.noSolution, why };
  }

  /**
   * How many solutions there are, if several, or that there are more than the `most` that were
   * counted. They were all `told`, or else just one was.
   */
  verdict(told: readonly Values[], count: number, most: number = Infinity): DraftStep[] {
    const { FRAME, TERMS } = this.say;
    if (count < 2) return [];
    const why =
      told.length === count
        ? FRAME.allTold(TERMS.allOf(told.map((one) => write(this.puzzle, one))))
        : FRAME.oneTold;
    const learnt = FRAME.solutions(Math.min(count, most), count > most);
    const values = shownValues(this.puzzle, told[told.length - 1]);
    return [this.note("verdict", learnt, why, values)];
  }

  /** The solutions that are told, each checked, and then the verdict. */
  conclusion(told: readonly Values[], count: number, most?: number): DraftStep[] {
    const checked = this.say.FRAME.checked(false, count === 1);
    return [...told.map((one) => this.solved(one, checked)), ...this.verdict(told, count, most)];
  }

  finish(drafts: readonly DraftStep[]): ExplainedStep[] {
    const { finished } = this.say.TERMS;
    const names = this.names.map((name, unknown) => (this.mentioned.has(unknown) ? name : null));
    const unknown = names.map(() => null);
    return drafts.map(
      ({ kind, rule, learnt, why, table, values, supposed, suppositions, focus }) => ({
        kind,
        rule,
        // A solution keeps the spaces that were typed.
        learnt: kind === "solution" ? learnt : finished(learnt),
        why: finished(why),
        table: table && {
          head: table.head,
          rows: table.rows.map(({ cells: [supposed, why, result], fails }) => ({
            cells: [finished(supposed), finished(why), result],
            fails,
          })),
        },
        depth: suppositions?.length ?? 0,
        values: values ?? unknown,
        supposed: supposed ?? [],
        suppositions: suppositions ?? [],
        names,
        focus: focus ?? NO_FOCUS,
      }),
    );
  }
}
