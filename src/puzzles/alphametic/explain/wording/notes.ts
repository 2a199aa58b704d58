// The notes before the first step: the base, the blanks' names, and equations in another form.
import type { Word } from "../../word";
import type { Justified } from "../justify";
import { inferencesIn, type Proof } from "../proof";
import { rowsIn, type Statement } from "../statement";
import type { DraftStep } from "../step";
import { shows } from "../transcript";
import { baseMark, type Formatter } from "./formatter";

/** In a long multiplication or division, the rows whose blanks have been called by name. */
function legendOf(page: Formatter): DraftStep[] {
  const { clues, voice } = page;
  const { FRAME, TERMS } = voice.say;
  const { sources, positions } = clues;
  if (sources.length === 0) return voice.legend();
  const titles =
    sources.length > 2
      ? [TERMS.divisor, TERMS.quotient, TERMS.remainder]
      : [TERMS.multiplicand, TERMS.multiplier];
  const rowOf = (word: Word): number => positions.get(word)?.row ?? 0;
  const working = rowsIn(clues).sort((a, b) => rowOf(a) - rowOf(b));
  const rows = [...sources, ...working].flatMap((word, i) =>
    word.some((place) => voice.isMentioned(place))
      ? TERMS.is(titles[i] ?? page.label(word), TERMS.quoted(page.named(word)))
      : [],
  );
  return rows.length > 0 ? [voice.note("names", TERMS.clauses(rows), FRAME.rowsCounted)] : [];
}

/** To be written last, once the steps have said which blanks they name. */
export function notesOn(proof: Proof<Justified>, page: Formatter): DraftStep[] {
  const { FRAME } = page.say;
  const { puzzle, sources } = page.clues;
  const { base, layout } = puzzle;
  const note = (learnt: string, why: string): DraftStep =>
    page.voice.note("rewriting", learnt, why);
  const why = shows(puzzle, /^[.．]$/)
    ? FRAME.asWhole
    : shows(puzzle, /[÷/／]/)
      ? FRAME.asProduct
      : FRAME.rewritten;
  const rewritten = new Set<Statement>();
  for (const { tactic, finding } of inferencesIn(proof))
    for (const { statement } of tactic.clues)
      if (statement.rewritten && finding.reason.type !== "division") rewritten.add(statement);
  const rewritings = [...rewritten].map((statement) => note(page.equation(statement), why));
  if (layout?.points && sources.length > 0) rewritings.push(note(FRAME.noPoints, why));
  return [
    ...(base === 10 ? [] : [note(FRAME.base(base), FRAME.inBase(base, baseMark(base)))]),
    ...legendOf(page),
    ...rewritings,
  ];
}
