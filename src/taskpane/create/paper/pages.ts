// A worksheet as pages: the one to hand out, its key, and perhaps its explanations.
import { at } from "../../../excel/areas";
import type { Page } from "../../../excel/sheet";
import { WORKSHEET } from "../../../locales/pane";
import type { Locale, Text } from "../../../locales/text";
import type { Exercise, Made } from "../exercises";
import type { WorksheetRequest } from "../requests";
import { ANSWER, type Card, FAINT, moved, numberBox, paragraph, type Shape } from "./boxes";
import { markingBoxes, withRoomToMark } from "./marking";
import { explanationStrips, TEXT_COLUMNS } from "./explanations";
import { flow, HEIGHT, papersOf, type Strip, stripOf, WIDTH } from "./flow";
import { printerOf } from "./printers";

/** Squares across the paper: of 8.5 mm, or of 10.6 mm if that takes no more paper. */
const [COLUMNS, ROOMY_COLUMNS] = [20, 16];
/** The rows above a card that stands alone on its paper, at most. */
const HEADING_ROWS = 8;
const MOST_ACROSS = 3;
const WIDEST_GAP = 3;

export interface Worksheet {
  readonly request: WorksheetRequest;
  readonly made: Made;
  readonly locale: Locale;
  /** The pupil types each answer into a cell, and a formula marks it. */
  readonly selfMarking: boolean;
}

/** `label` marks a page that is not the pupil's, in place of the line for a name. */
function headerOf({ request, made, locale }: Worksheet, columns: number, label?: Text): Strip {
  const { preset, sections, seed, every } = request;
  const [[first]] = made.sections;
  const title = preset
    ? WORKSHEET.presets[preset]
    : printerOf(first).heading(first, sections[0]).title;
  const left = Math.floor(0.6 * columns);
  const name = at(1, left + 1, 1, columns - left - 1);
  return stripOf([
    { ...at(0, 0, 2, left), text: title[locale], size: 20, bold: true, align: "left" },
    {
      ...name,
      row: 0,
      ...FAINT,
      text: every ? "" : WORKSHEET.deal(seed)[locale],
      size: 8,
      align: "right",
    },
    label
      ? { ...name, ...ANSWER, text: label[locale], size: 15, bold: true, align: "right" }
      : { ...name, text: WORKSHEET.nameLine[locale], size: 10, align: "left", edges: ["bottom"] },
  ]);
}

/** A section's rules, after its name if the sheet has several. */
function headingOf(
  { request, made, locale, selfMarking }: Worksheet,
  index: number,
  columns: number,
): Strip {
  const [first] = made.sections[index];
  const { title, instructions } = printerOf(first).heading(first, request.sections[index]);
  if (selfMarking) instructions.push(WORKSHEET.typeAnswer(first.genre));
  const text = WORKSHEET.instructions(request.preset ? title : "", instructions)[locale];
  const box = paragraph(text, 11, columns, WIDTH / columns, 8);
  return stripOf([{ ...box, rows: Math.max(2, box.rows) }]);
}

interface Numbered {
  readonly exercise: Exercise;
  readonly card: Card;
  readonly number: number;
}

/** A card has its number and its level on the left. */
const widthOf = (cards: readonly Numbered[]): number =>
  Math.max(...cards.map(({ card }) => card.columns)) + 2;

type Placed = Numbered & { readonly column: number };

/** Cards stand under one another. Where the widest would stand alone, each line takes what fits. */
function linesOf(cards: readonly Numbered[], columns: number): Placed[][] {
  const across = Math.min(MOST_ACROSS, Math.floor(columns / widthOf(cards)));
  const pitch = Math.floor(columns / Math.max(2, across));
  const lines: Placed[][] = [];
  let free = columns;
  for (const one of cards) {
    if (free + widthOf([one]) - 1 > columns) {
      lines.push([]);
      free = 0;
    }
    lines[lines.length - 1].push({ ...one, column: free + 1 });
    free += Math.max(pitch, widthOf([one]));
  }
  return lines;
}

function stripOfCards(cards: readonly Placed[], marks: boolean, locale: Locale): Strip {
  const boxesAt = (row: number): Shape[] =>
    cards.flatMap(({ exercise, card, number, column }) => {
      const labels: Shape[] = [
        { ...numberBox(number, locale), column: -1, size: 11 },
        { ...at(1, -1), ...FAINT, text: `★${exercise.level}`, size: 8, align: "left" },
      ];
      return [
        ...moved([...labels, ...card.boxes], row, column),
        ...(marks ? markingBoxes(exercise, card, row, column) : []),
      ];
    });
  const rows = Math.max(...cards.map(({ card }) => card.rows));
  // A level may stand in the gap below a card of one row.
  return { rows: Math.max(2, rows), boxesAt, gap: [rows > 1 ? 1 : 0, WIDEST_GAP] };
}

function pageOf(worksheet: Worksheet, key: boolean, wanted: number): Page {
  const { made, locale, selfMarking } = worksheet;
  let number = 0;
  const sections = made.sections.map((exercises) =>
    exercises.map((exercise): Numbered => {
      const card = printerOf(exercise).card(exercise, key);
      return { exercise, card: selfMarking ? withRoomToMark(card) : card, number: ++number };
    }),
  );
  // There are more columns than were wanted only if the largest card would not fit.
  const tallest = Math.max(...sections.flat().map(({ card }) => card.rows));
  const columns = Math.max(
    wanted,
    widthOf(sections.flat()) - 1,
    Math.ceil(((HEADING_ROWS + tallest) * WIDTH) / HEIGHT),
  );
  const strips = sections.flatMap((cards, index) => {
    if (cards.length === 0) return [];
    const heading = headingOf(worksheet, index, columns);
    return linesOf(cards, columns).map((line) => ({
      ...stripOfCards(line, selfMarking && !key, locale),
      heading,
    }));
  });
  const name = key ? WORKSHEET.key : WORKSHEET.puzzles;
  return flow(name[locale], columns, headerOf(worksheet, columns, key ? name : undefined), strips);
}

/** The key is laid out like the pupil's page, for easy marking. There must be at least one puzzle. */
export function pagesOf(worksheet: Worksheet): Page[] {
  const { request, made, locale } = worksheet;
  const [usual, roomy] = [COLUMNS, ROOMY_COLUMNS].map((columns) =>
    pageOf(worksheet, false, columns),
  );
  const pupil = papersOf(roomy) > papersOf(usual) ? usual : roomy;
  const pages = [pupil, pageOf(worksheet, true, pupil.columns)];
  if (!request.explained) return pages;
  const header = {
    ...headerOf(worksheet, TEXT_COLUMNS, WORKSHEET.explanations),
    gap: [1, 1] as const,
  };
  return [
    ...pages,
    flow(
      WORKSHEET.explanations[locale],
      TEXT_COLUMNS,
      header,
      explanationStrips(made.sections.flat(), locale),
    ),
  ];
}
