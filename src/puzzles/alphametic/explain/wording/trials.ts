// The wording of the techniques that list what fits.
import { type Assignment, digitAt, type Word } from "../../word";
import type { Clue } from "../clue";
import { sizeOf } from "../digit-set";
import { fillingsOf, openIn } from "../pencil";
import { exactValue, MOST_CASES, MOST_MISSES, type Trials } from "../trials";
import { ClueWriter } from "./clue-writer";
import { inColumn } from "./estimates";
import { digitList } from "./facts";
import { type Formatter, printed } from "./formatter";
import type { Scene } from "./scene";

/** The calculations that were tried in vain, if they are few. */
function missesOf({ solved, tries, fits }: Trials, { step, writer }: Scene): string[] {
  if (!solved || tries - fits.length > MOST_MISSES) return [];
  const isMiss = (digits: Assignment): boolean =>
    !fits.some((fit) =>
      writer.clue.unknowns.every((one) => !(digits[one] >= 0) || digits[one] === fit[one]),
    );
  return fillingsOf(solved.others, step.before)
    .filter(isMiss)
    .map((digits) => writer.worked(solved.formula, digits));
}

/** For tries that are too many to list: what was tried, and what fits. */
function triedClause({ solved, tries, fits }: Trials, { step, writer, say }: Scene): string {
  const { POINTS, TERMS } = say;
  const open = openIn(solved?.others ?? writer.clue.words, step.before);
  const names = TERMS.allOf(open.sort((a, b) => a - b).map((unknown) => inColumn(unknown, writer)));
  const left = step.before.options[open[0]];
  const outcome = writer.only(fits);
  return open.length === 1 && sizeOf(left) === tries
    ? POINTS.triedDigits(names, TERMS.allOf(digitList(left, writer.format)), outcome)
    : POINTS.tried(names, tries, outcome);
}

function ofPart(trials: Trials, scene: Scene): string[] {
  const { writer, premises, say, because, brief } = scene;
  const { POINTS, CLAIMS } = say;
  const { fits, solved } = trials;
  // The demand is written even where it is not told, since that gives the part's blanks their names.
  const { place, demand, preamble, clue } = writer;
  if (writer.isKnown("left") && solved && preamble.length === 0) {
    const calculation = writer.worked(clue.left, writer.format.digits);
    if (fits.length > 0)
      return [because(POINTS.worked(place, brief ? "" : writer.letters, calculation))];
    return [CLAIMS.butNot(place, calculation, premises, writer.side("right"))];
  }
  const only = fits.length === 1 ? writer.onlyWay(fits[0], premises.length === 0) : null;
  if (only) return [...preamble, because(only)];
  const misses = fits.length > 0 ? [] : missesOf(trials, scene);
  if (misses.length > 0) return [...writer.claim, because(POINTS.misses(misses))];
  if (clue.column?.width === 2 && trials.tries > MOST_CASES)
    return [...writer.claim, because(triedClause(trials, scene))];
  const shown = writer.fits(fits);
  if (brief && fits.length > 0) return [...writer.claim, because(POINTS.just(shown))];
  const borrowed = fits.length > 0 && fits.every((digits) => writer.borrowsWith(digits));
  return premises.length > 0 || brief
    ? [...writer.claim, because(POINTS.fits(shown, borrowed))]
    : [...preamble, CLAIMS.metBy(place, demand, shown, borrowed)];
}

/** One calculation gives a number, or shows that the clue fails. */
function ofCalculation(
  { solved, fits }: Trials,
  { writer, format, say, because, therefore }: Scene,
): string[] {
  const { POINTS } = say;
  if (!solved) return [because(POINTS.untrue(format.equation(writer.clue)))];
  const { word, formula } = solved;
  const { right, statement } = writer.clue;
  const isForward = right.kind === "leaf" && right.leaf === word && statement.line !== "exact";
  const conclude = (clause: string): string[] =>
    isForward ? [because(clause)] : therefore(clause);
  const value = exactValue(formula, format.digits, format.base);
  if (value?.d !== 1n) return [...writer.claim, because(POINTS.inexact(format.formula(formula)))];
  const [text, result] = [format.formula(formula), format.value(Number(value.n))];
  const calculation = text === result ? text : `${text}=${result}`;
  if (fits.length > 0) return conclude(POINTS.is(format.term(word), calculation));
  return [
    ...(isForward ? [] : writer.claim),
    because(POINTS.mismatch(calculation, format.shown(word))),
  ];
}

function ofCondition({ writer, say, fits, because }: Scene): string[] {
  const { TERMS, POINTS } = say;
  const { property } = writer.clue.statement;
  if (!property) return [];
  const quality =
    property.kind !== "multiple"
      ? TERMS[property.kind]
      : property.of === 2
        ? TERMS.parity(property.remainder === 1)
        : TERMS.multipleOf(property.of);
  if (writer.isKnown("left")) return [TERMS.sentence(POINTS.isNot(writer.side("left"), quality))];
  return [TERMS.sentence(POINTS.is(writer.side("left"), quality)), because(writer.only(fits))];
}

export function ofTrials(trials: Trials, scene: Scene): string[] {
  const { writer, format, say, because } = scene;
  const { solved, fits, tries } = trials;
  if (writer.clue.statement.property) return ofCondition(scene);
  if (writer.isPart) return ofPart(trials, scene);
  if ((solved?.others ?? writer.clue.words).every((word) => format.isKnown(word)))
    return ofCalculation(trials, scene);
  const { claim } = writer;
  const { POINTS } = say;
  const misses = missesOf(trials, scene);
  if (fits.length + misses.length < tries) return [...claim, because(triedClause(trials, scene))];
  const only = writer.only(fits);
  if (misses.length === 0) return [...claim, because(only)];
  if (fits.length === 0) return [...claim, because(POINTS.misses(misses))];
  return [...claim, because(POINTS.besides(misses, only))];
}

/** `A×10+B` for `AB`. The digits that are known make one number. */
function expanded(word: Word, binding: number, format: Formatter): string {
  const { base } = format;
  let constant = 0;
  const terms = word.flatMap((place, i) => {
    const worth = base ** (word.length - 1 - i);
    if (format.isOpen(place)) return format.named([place]) + (worth > 1 ? `×${worth}` : "");
    constant += worth * digitAt(place, format.digits);
    return [];
  });
  const text = [...terms, ...(constant > 0 || terms.length === 0 ? [constant] : [])].join("+");
  return binding > 0 && text.includes("+") ? `(${text})` : text;
}

export function ofAlgebra(derived: Clue, { writers, format, fits, say, because }: Scene): string[] {
  const { CLAIMS, TERMS } = say;
  const [{ clue }] = writers;
  const sides = (): string[] =>
    [clue.left, clue.right].map((side) =>
      printed(side, (word, binding) => expanded(word, binding, format)),
    );
  const claims =
    writers.length > 1
      ? writers.flatMap(({ claim }) => claim)
      : [CLAIMS.expanded(TERMS.quoted(sides().join("=")))];
  const result = CLAIMS.combined(TERMS.quoted(format.equation(derived)), writers.length > 1);
  const isSolved =
    fits.length === 1 &&
    derived.left.kind === "leaf" &&
    !Number.isNaN(format.valueOf(derived.right));
  const writer = new ClueWriter(derived, format);
  return [...claims, result, ...(isSolved ? [] : [because(writer.only(fits))])];
}
