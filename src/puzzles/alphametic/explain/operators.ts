// Explains 小町算: box by box, with what each of the other signs would lead to.
import type { Budget } from "../../../core/budget";
import { compare, equal, type Fraction, fractionText } from "../../../core/fraction";
import { printedSigns } from "../../../core/signs";
import { valueOfTerm } from "../numbers/values";
import { filledSide, type Item, solveOperators, splitIntoSides } from "../operators/solve";
import type { Operator, OperatorPuzzle } from "../puzzle";
import { shownValues, write } from "../write";
import { MOST_COUNTED } from "./oracle";
import type { CaseTable, DraftStep } from "./step";
import type { Voice } from "./wording/voice";

/** How many fillings a person would go through, and how many values are worth listing. */
const MOST_FILLINGS = 1100;
const MOST_LISTED = 16;

type Items = readonly Item[];

const boxesIn = (items: Items): number[] => items.filter((item) => typeof item === "number");
const textOf = (value: Fraction): string => fractionText(value).replace("-", "−");

class OperatorWriter {
  constructor(
    private readonly puzzle: OperatorPuzzle,
    private readonly voice: Voice,
    private readonly budget: Budget,
  ) {}

  /** With the first boxes filled. */
  text(items: Items, filled: readonly Operator[]): string {
    const { unknowns } = this.puzzle;
    return items
      .map((item) =>
        typeof item === "object"
          ? item.text
          : printedSigns(typeof item === "string" ? item : (filled[item] ?? unknowns[item].symbol)),
      )
      .join("");
  }

  /** What a side can come to, in ascending order. Null if there are too many ways to fill it. */
  private valuesOf(side: Items, filled: readonly Operator[]): Fraction[] | null {
    const { operators } = this.puzzle;
    const open = boxesIn(side).filter((box) => box >= filled.length);
    const ways = operators.length ** open.length;
    if (ways > MOST_FILLINGS) return null;
    const values = Array.from({ length: ways }, (_, way) => {
      this.budget.spend(100 * side.length);
      const all = [...filled];
      open.forEach(
        (box, i) =>
          (all[box] = operators[Math.floor(way / operators.length ** i) % operators.length]),
      );
      const term = filledSide(side, all);
      return (term && valueOfTerm(term)) ?? [];
    });
    return values
      .flat()
      .sort(compare)
      .filter((value, i, all) => i === 0 || !equal(value, all[i - 1]));
  }

  /** What one side comes to, as far as that matters for reaching `target`. */
  private reach(name: string, values: readonly Fraction[], target?: Fraction): string {
    const { BOXES, POINTS, TERMS } = this.voice.say;
    if (values.length === 0) return BOXES.noValue(name);
    if (target && values.length > 1) {
      const above = values.findIndex((value) => compare(value, target) > 0);
      if (above < 0) return BOXES.atMost(name, textOf(values[values.length - 1]));
      if (above === 0) return BOXES.atLeast(name, textOf(values[0]));
      if (values.length > MOST_LISTED)
        return BOXES.nearest(name, textOf(values[above - 1]), textOf(values[above]));
    }
    const shown = values.map((value, i) => (i < MOST_LISTED ? textOf(value) : "…"));
    return TERMS.sentence(POINTS.is(name, TERMS.anyOf(shown.slice(0, MOST_LISTED + 1))));
  }

  /** What the sides of an equation can come to, once the first boxes are filled. */
  reason(items: Items, filled: readonly Operator[]): string {
    const { CASES, TERMS } = this.voice.say;
    const sides = splitIntoSides(items);
    const values = sides.map((side) => this.valuesOf(side, filled));
    if (!values.every((one) => one !== null)) return CASES.skip;
    const told = sides.flatMap((side, i) => {
      const other =
        sides.length === 2 && items.includes("=") && values[1 - i].length === 1
          ? values[1 - i][0]
          : undefined;
      return side.length > 1 ? this.reach(this.text(side, filled), values[i], other) : [];
    });
    return TERMS.sentences(told);
  }
}

export function explainOperators(
  puzzle: OperatorPuzzle,
  voice: Voice,
  budget: Budget,
  chosen?: readonly Operator[],
): DraftStep[] {
  const { CASES, BOXES, TECHNIQUE_NAMES, TERMS } = voice.say;
  const solutions = solveOperators(puzzle, MOST_COUNTED + 1, budget);
  const cut = solutions.length > MOST_COUNTED;
  const goal: readonly Operator[] | undefined = chosen ?? solutions[0];
  const writer = new OperatorWriter(puzzle, voice, budget);

  const stepAt = (box: number, items: Items): DraftStep => {
    const head = goal?.slice(0, box) ?? new Array<Operator>(box).fill(puzzle.operators[0]);
    const others = cut ? [] : puzzle.operators.filter((operator) => operator !== goal?.[box]);
    const rows = others.map((operator): CaseTable["rows"][number] => {
      const filled = [...head, operator];
      const found = solutions.find((solution) => filled.every((sign, i) => solution[i] === sign));
      const cells = found
        ? [BOXES.solvable, write(puzzle, found)]
        : [writer.reason(items, filled), CASES.fails];
      return { cells: [writer.text(items, filled), ...cells], fails: !found };
    });
    const isForced = !cut && rows.every(({ fails }) => fails);
    const learnt = writer.text(items, goal?.slice(0, box + 1) ?? head);
    const shown = goal ? shownValues(puzzle, goal) : [];
    return {
      kind: "deduce",
      rule: TECHNIQUE_NAMES.cases,
      learnt: isForced ? learnt : CASES.choose(learnt),
      why: TERMS.sentences([
        BOXES.tryBox(box - boxesIn(items)[0] + 1),
        ...(goal ? [isForced ? CASES.othersFail : CASES.chosen] : []),
      ]),
      table: rows.length > 0 ? { head: CASES.head, rows } : undefined,
      values: puzzle.unknowns.map((_, unknown) =>
        unknown <= box ? (shown[unknown] ?? null) : null,
      ),
      focus: { unknowns: [box], cells: [] },
    };
  };

  if (!goal) {
    const isHopeless = (items: Items): boolean =>
      boxesIn(items).length > 0 &&
      solveOperators({ ...puzzle, equations: [items] }, 1, budget).length === 0;
    const items =
      puzzle.equations.length > 1 ? puzzle.equations.find(isHopeless) : puzzle.equations[0];
    return [...(items ? [stepAt(boxesIn(items)[0], items)] : []), voice.unsolved(CASES.allFail)];
  }
  const steps = puzzle.equations.flatMap((items) =>
    boxesIn(items).map((box) => stepAt(box, items)),
  );
  return [...steps, ...voice.conclusion([goal], solutions.length, MOST_COUNTED)];
}
