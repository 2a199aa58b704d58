// From a text to a puzzle, under one reading.
import { orFault, ParseError } from "../../../core/parse";
import type { AnyPuzzle, Puzzle } from "../puzzle";
import { type Settings, supplyOf } from "../settings";
import { type Parsed, readEquations } from "./equations";
import { type Fault, unreadable } from "./faults";
import { type Glyph, glyphsOf, isGap } from "./glyphs";
import { settleBoxes, settleSigns } from "./homographs";
import { readInline } from "./readings/inline";
import { readLayout } from "./layouts/layout";
import { splitLayout } from "./layouts/lines";
import { inPlainNotation } from "./notations/table";
import { readNumbers, readOperators } from "./numerals";
import { type SourceDraft, Source } from "./source";
import { isOrdinary, readOrdinary } from "./ordinary";
import { SymbolTable } from "./symbol-table";
import { tokensOf } from "./tokens";
import { refuseMisreading } from "./unread";

/** A full cell. */
export const MAX_LENGTH = 32_767;

/** The text under the first reading. */
export function firstDraft(text: string): SourceDraft {
  if (text.length > MAX_LENGTH) throw unreadable("long", null, MAX_LENGTH);
  const typed = new Source(glyphsOf(text));
  return { source: typed.isPlain ? typed : inPlainNotation(typed), readings: [] };
}

/** The glyphs of equations, without the gaps around them and with their signs settled. */
function settled(glyphs: readonly Glyph[]): readonly Glyph[] {
  const isInk = (glyph: Glyph): boolean => !isGap(glyph);
  const trimmed = glyphs.slice(glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1);
  settleSigns(trimmed);
  return trimmed;
}

function parsedOf(glyphs: readonly Glyph[], symbols: SymbolTable, draft: SourceDraft): Parsed {
  const [rows, clauses] = splitLayout(glyphs);
  if (!rows) {
    const tokens = tokensOf(settled(glyphs), symbols);
    return draft.readings.includes("inline")
      ? readInline(tokens, draft.placement)
      : readEquations(tokens);
  }
  const parsed = readLayout(rows, symbols, draft);
  if (clauses.length === 0) return parsed;
  const all = [parsed, ...clauses.map((line) => readEquations(tokensOf(settled(line), symbols)))];
  const conditions = all.flatMap((one) => one.conditions ?? []);
  return {
    ...parsed,
    constraints: all.flatMap((one) => one.constraints),
    conditions: conditions.length > 0 ? conditions : undefined,
    template: all.flatMap((one) => ["; ", ...one.template]).slice(1),
  };
}

function puzzleOf(parsed: Parsed, symbols: SymbolTable, readings: SourceDraft["readings"]): Puzzle {
  const { constraints, conditions, template, layout, stack } = parsed;
  const { settings } = symbols;
  symbols.checkSize();
  return {
    sort: "digits",
    readings,
    base: settings.base,
    distinct: !settings.repeats,
    unknowns: symbols.unknowns,
    constraints,
    conditions,
    supply: supplyOf(settings),
    template,
    layout,
    stack,
  };
}

/** Parsing settles what the glyphs mean, and so changes them. */
function readDigits(glyphs: readonly Glyph[], draft: SourceDraft, settings: Settings): Puzzle {
  settleBoxes(glyphs);
  refuseMisreading(draft.source, glyphs);
  const symbols = new SymbolTable(settings);
  return puzzleOf(parsedOf(glyphs, symbols, draft), symbols, draft.readings);
}

/** Glyphs that are `shared` with other drafts stay as they are. */
export const readDraft = (
  draft: SourceDraft,
  settings: Settings,
  shared: boolean = true,
): AnyPuzzle | ParseError<Fault> =>
  orFault(() => {
    const { source, readings } = draft;
    const glyphs = shared ? source.glyphs.map((glyph) => ({ ...glyph })) : source.glyphs;
    if (readings.includes("numbers")) return readNumbers(settled(glyphs), settings, readings);
    if (readings.includes("operators")) return readOperators(settled(glyphs), settings, readings);
    return readDigits(glyphs, draft, settings);
  });

/** The first reading alone: equations, or a layout with perhaps tabs between cells. Throws a ParseError. */
export function readPuzzle(text: string, settings: Settings): Puzzle {
  if (text.length <= MAX_LENGTH && isOrdinary(text, settings)) {
    const symbols = new SymbolTable(settings);
    return puzzleOf(readOrdinary(text, symbols), symbols, []);
  }
  const draft = firstDraft(text);
  return readDigits(draft.source.glyphs, draft, settings);
}

/** Null where `readPuzzle` would throw a ParseError. */
export function tryReading(text: string, settings: Settings): Puzzle | null {
  const read = orFault(() => readPuzzle(text, settings));
  return read instanceof ParseError ? null : read;
}
