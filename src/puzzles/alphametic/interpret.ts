// Chooses among the readings of a text: the first that has solutions.
import type { Budget } from "../../core/budget";
import { ParseError } from "../../core/parse";
import { ALPHAMETIC } from "../../locales/formulas";
import { ALPHAMETIC_RULE_TEXTS } from "../../locales/reference";
import { attempt, InputError } from "../input-error";
import { type Fault, PuzzleError, refusing, unreadable } from "./parse/faults";
import { isOrdinary } from "./parse/ordinary";
import { firstDraft, readDraft, readPuzzle } from "./parse/read";
import { draftsOf, ruleWordOf, FORCING_WORDS } from "./parse/readings/table";
import { MAY_BE_ANY_NUMBER } from "./parse/readings/unknowns";
import { conditionIn, saysSameNumber } from "./parse/sentences";
import type { SourceDraft } from "./parse/source";
import { unreadIn } from "./parse/unread";
import type { AnyPuzzle } from "./puzzle";
import type { Settings } from "./settings";
import { countAny, numbersOf, solveAny } from "./sorts";
import { numberText, write } from "./write";

/** Faults that say little if another reading gets further. */
const SHALLOW: readonly Fault[] = ["character", "operand", "operator", "noSign", "signs", "row"];
/** Faults that say that the text may be meant in ways that no reading tries. */
const DOUBTS: readonly Fault[] = ["whichMinus", "whichTimes", "positions", "operator"];

/** The readings that the rule words leave, or else the words around the puzzle, in order. */
function draftsFor(text: string, settings: Settings): SourceDraft[] {
  const all = draftsOf(firstDraft(text), settings);
  const forced = FORCING_WORDS.findLast((word) => settings[word]);
  const wanted = forced ?? (saysSameNumber(text) && "numbers");
  const drafts = all.filter(({ readings }) => ruleWordOf(readings) === wanted);
  if (drafts.length > 0) return drafts;
  if (!forced) return all;
  if (forced === "blanks") return all.filter(({ readings }) => !ruleWordOf(readings));
  throw unreadable(forced === "numbers" ? "notNumbers" : "notOperators");
}

/** The fault to report when no reading parses. */
function deepest(errors: readonly ParseError<Fault>[]): ParseError<Fault> {
  const isDeep = ({ fault }: ParseError<Fault>): boolean =>
    !SHALLOW.includes(fault) && !fault.startsWith("not");
  return errors.find(isDeep) ?? errors[0];
}

/** The first reading that parses, with no search. Throws a PuzzleError. */
export const preview = (text: string, settings: Settings): AnyPuzzle =>
  refusing(text, settings.base, () => {
    const errors: ParseError<Fault>[] = [];
    for (const draft of draftsFor(text, settings)) {
      const read = readDraft(draft, settings);
      if (!(read instanceof ParseError)) return read;
      errors.push(read);
    }
    throw deepest(errors);
  });

/** The first few solutions, enough to tell two readings apart. Empty if there are none. */
export const sampleText = (puzzle: AnyPuzzle, budget: Budget): string =>
  solveAny(puzzle, 2, budget)
    .map((solution) => write(puzzle, solution))
    .join("\n");

/** Refuses a puzzle that solves in another way under an equally good reading. */
function refuseRivals(
  puzzle: AnyPuzzle,
  draft: SourceDraft,
  later: readonly SourceDraft[],
  settings: Settings,
  budget: Budget,
): void {
  const word = ruleWordOf(draft.readings);
  for (const rival of later) {
    const isPlacement =
      draft.placement !== undefined && `${rival.readings}` === `${draft.readings}`;
    const other = ruleWordOf(rival.readings);
    if (!isPlacement && !(word && other && other !== word)) continue;
    const read = readDraft(rival, settings);
    const found = read instanceof ParseError ? "" : sampleText(read, budget);
    if (found === "" || found === sampleText(puzzle, budget)) continue;
    if (!word || !other || isPlacement) throw unreadable("positions");
    throw new PuzzleError(
      ALPHAMETIC.ambiguous(ALPHAMETIC_RULE_TEXTS[word].name, ALPHAMETIC_RULE_TEXTS[other].name),
      null,
    );
  }
}

/** Whether the equations leave their numbers open, which makes them no puzzle of numbers. */
const isOpen = (puzzle: AnyPuzzle, budget: Budget): boolean =>
  puzzle.sort === "numbers" && numbersOf(puzzle, budget) === null;

const isInDoubt = ([first]: readonly ParseError<Fault>[]): boolean => DOUBTS.includes(first?.fault);

/** Refuses a puzzle if a sentence that was dropped from it has a choice to make among its solutions. */
function refuseCondition(
  text: string,
  { source }: SourceDraft,
  puzzle: AnyPuzzle,
  { cards, only }: Settings,
  budget: Budget,
): void {
  const hasBlanks = puzzle.unknowns.some(({ blank }) => blank);
  const condition = !cards && !only && conditionIn(text, source.glyphs, hasBlanks);
  if (condition && countAny(puzzle, budget, 2) > 1n) throw unreadable("condition", condition);
}

function choose(text: string, settings: Settings, budget: Budget): AnyPuzzle {
  const drafts = draftsFor(text, settings);
  const unnoted = drafts.find(({ readings }) => readings.includes("label")) ?? drafts[0];
  const unread = unreadIn(unnoted.source);
  const errors: ParseError<Fault>[] = [];
  let unsolved: AnyPuzzle | undefined;
  for (const [index, draft] of drafts.entries()) {
    const read = readDraft(draft, settings, index < drafts.length - 1);
    // With no reading left to turn to, whether this one solves makes no difference.
    const isOnly = index === drafts.length - 1 && !unsolved && !unread && !isInDoubt(errors);
    if (read instanceof ParseError) errors.push(read);
    else if ((isOnly && read.sort === "digits") || countAny(read, budget, 1) > 0n) {
      refuseRivals(read, draft, drafts.slice(index + 1), settings, budget);
      refuseCondition(text, draft, read, settings, budget);
      return read;
    } else if (isOpen(read, budget)) errors.push(unreadable("notFixed"));
    else unsolved ??= read;
  }
  if (unread) throw unread;
  if (!unsolved) throw deepest(errors);
  const isUnfixed = errors.some(({ fault }) => fault === "notFixed");
  if (isUnfixed && unnoted.source.has(MAY_BE_ANY_NUMBER)) throw unreadable("notDigits");
  if (unsolved.readings.length > 0 && isInDoubt(errors)) throw errors[0];
  return unsolved;
}

/** The `1．` of `1．48-□×3=12`, which may be a question's number or start the only decimal. */
const NUMBER_OR_DECIMAL = /^\s*[\d０-９]{1,2}(?:．|\.(?=□ ?[-+]))(?=[^.．\n]*□[^.．\n]*$)/;

/** Whether it has an answer that a schoolbook would ask for: not negative, and with an end. */
function isLikely(puzzle: AnyPuzzle, budget: Budget): boolean {
  if (puzzle.sort !== "numbers") return countAny(puzzle, budget, 1) > 0n;
  const [values] = numbersOf(puzzle, budget) ?? [];
  return values?.every((value) => /^[\d.]+$/.test(numberText(value, puzzle.style)));
}

/**
 * The puzzle under the reading that has solutions, or else under the first that parses. It searches
 * only where a second reading applies. Throws a PuzzleError.
 */
export const interpret = (text: string, settings: Settings, budget: Budget): AnyPuzzle =>
  refusing(text, settings.base, () => {
    if (isOrdinary(text, settings)) return readPuzzle(text, settings);
    const puzzle = choose(text, settings, budget);
    if (!NUMBER_OR_DECIMAL.test(text) || isLikely(puzzle, budget)) return puzzle;
    const numbered = text.replace(NUMBER_OR_DECIMAL, ({ length }) => " ".repeat(length));
    const other = attempt(() => interpret(numbered, settings, budget));
    const isWhole = !(other instanceof InputError) && /^[^./]+$/.test(sampleText(other, budget));
    return isWhole && isLikely(other, budget) ? other : puzzle;
  });
