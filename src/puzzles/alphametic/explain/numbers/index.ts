// Explains a puzzle whose unknowns are numbers of any size.
import type { Budget } from "../../../../core/budget";
import { equal, type Fraction, ONE } from "../../../../core/fraction";
import { printedSigns } from "../../../../core/signs";
import { solveNumbers } from "../../numbers/solve";
import { valueOfTerm } from "../../numbers/values";
import type { Equation, NumberPuzzle, Term } from "../../puzzle";
import { shownValues } from "../../write";
import type { DraftStep } from "../step";
import { printed } from "../wording/formatter";
import type { Voice } from "../wording/voice";
import { type NumberStep, planNumbers } from "./plan";
import { foundBy, unknownsLeft } from "./rewriting";

class NumberWriter {
  /** The value of each unknown that has been found. */
  readonly known: (Fraction | null)[];

  constructor(
    private readonly puzzle: NumberPuzzle,
    private readonly voice: Voice,
  ) {
    this.known = puzzle.unknowns.map(() => null);
  }

  value(value: Fraction): string {
    return shownValues(this.puzzle, [value])[0].replace("-", "−");
  }

  /** A number as an operand. */
  private bracketed(text: string, binding: number): string {
    return (binding > 0 && text.startsWith("−")) || (binding > 2 && text.includes("/"))
      ? `(${text})`
      : text;
  }

  term(term: Term): string {
    return printed(term, (leaf, binding) =>
      typeof leaf === "number"
        ? this.voice.name(leaf)
        : this.bracketed(leaf.text || this.value(leaf.value), binding),
    );
  }

  equation({ left, right }: Equation): string {
    return `${this.term(left)}=${this.term(right)}`;
  }

  private quoted(equation: Equation): string {
    return this.voice.say.TERMS.quoted(this.equation(equation));
  }

  /** `a=14` for each unknown of an equation that has been found. */
  private foundIn(equation: Equation): string[] {
    return unknownsLeft(equation).flatMap((unknown) => {
      const value = this.known[unknown];
      return value
        ? this.voice.say.TERMS.quoted(`${this.voice.name(unknown)}=${this.value(value)}`)
        : [];
    });
  }

  why(step: NumberStep): string {
    const { NUMBERS, POINTS, TERMS } = this.voice.say;
    switch (step.technique) {
      case "calculate": {
        const found = this.foundIn(step.source);
        const calculations = step.done.map((one) => this.equation(one));
        return TERMS.sentences([
          ...(found.length > 0 ? [NUMBERS.substitute(found, this.quoted(step.source))] : []),
          ...(calculations.length > 0
            ? [NUMBERS.calculate(calculations, step.equation.left.kind !== "leaf")]
            : []),
        ]);
      }
      case "undo": {
        const [first, sign, second] = step.step.by;
        const calculation = `${this.value(first)}${printedSigns(sign)}${this.bracketed(this.value(second), 1)}=${this.value(step.step.value)}`;
        return step.reversed
          ? NUMBERS.reversed(sign === "/", calculation)
          : NUMBERS.undone[sign](this.value(second), calculation);
      }
      case "remainder": {
        if (!step.worked) return NUMBERS.check;
        const { dividend, divisor, quotient, remainder } = step.worked;
        const [a, b, c, d] = [dividend, divisor, quotient, remainder].map((one) => this.term(one));
        return TERMS.sentence(POINTS.divided(`${a}÷${b}`, c, d));
      }
      case "gather":
        return step.cancelled
          ? NUMBERS.cancel(
              TERMS.quoted(this.term(step.cancelled)).replace(/^−/, ""),
              step.cancelled.kind === "negate",
            )
          : NUMBERS.gather(this.quoted(step.source));
      case "eliminate": {
        const [first, second] = step.rows.map(({ source, times }) =>
          equal(times, ONE)
            ? this.quoted(source)
            : NUMBERS.times(this.quoted(source), this.value(times)),
        );
        const found = step.rows.flatMap(({ source }) => this.foundIn(source));
        return NUMBERS.eliminate(
          first,
          second,
          step.adds,
          TERMS.quoted(this.voice.name(step.unknown)),
          [...new Set(found)],
        );
      }
      case "roots":
        return NUMBERS.roots(this.quoted(step.equation));
    }
  }
}

export function explainNumbers(
  puzzle: NumberPuzzle,
  voice: Voice,
  budget: Budget,
  chosen?: readonly Fraction[],
): DraftStep[] {
  const { NUMBERS, TECHNIQUE_NAMES, TERMS } = voice.say;
  const solutions = solveNumbers(puzzle, budget) ?? [];
  const goals = chosen ? [chosen] : solutions;
  const writer = new NumberWriter(puzzle, voice);
  const drafts: DraftStep[] = [];
  for (const step of planNumbers(puzzle, budget)) {
    const why = writer.why(step);
    const open = unknownsLeft(step.equation, writer.known);
    const valuesIn = (goal: readonly Fraction[]): string =>
      TERMS.clauses(open.map((one) => `${voice.name(one)}=${writer.value(goal[one])}`));
    const learnt =
      step.technique === "roots"
        ? TERMS.anyOf(solutions.map(valuesIn))
        : writer.equation(step.equation);
    const found = foundBy(step.equation);
    if (found !== null) writer.known[found] = valueOfTerm(step.equation.right);
    const values = writer.known.map((value) => value && shownValues(puzzle, [value])[0]);
    // A quotient and its remainder come from one division.
    const twin =
      drafts.at(-1)?.why === why && step.technique === "remainder" ? drafts.pop() : undefined;
    if (learnt)
      drafts.push({
        kind: "deduce",
        rule: TECHNIQUE_NAMES[step.technique],
        learnt: twin ? TERMS.clauses([twin.learnt, learnt]) : learnt,
        why,
        values,
        focus: { unknowns: open, cells: [] },
      });
  }
  const ending =
    goals.length > 0 ? voice.conclusion(goals, solutions.length) : [voice.unsolved(NUMBERS.none)];
  return [...voice.legend(), ...drafts, ...ending];
}
