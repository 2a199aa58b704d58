import { SAMPLE } from "../locales/pane";
import type { Locale } from "../locales/text";
import { at } from "./areas";
import { formulaOf } from "./formula";
import type { Box, PlainPage } from "./sheet";

/** A formula comes with its call, so that a file can hold what it spills. */
export interface SampleBox extends Box {
  readonly call?: {
    readonly name: string;
    readonly args: readonly (string | number)[];
    readonly direction?: "across";
  };
}

export const TITLE = { bold: true, size: 13, color: "#0e6b38" };
const HEADING = { bold: true, color: "#0e6b38", fill: "#e3f3e9", align: "centre" } as const;

const PLATES = ["6789", "1158", "34-78", "・1-19", "品川 300 あ 99-99", "2027", "1111"];
const FIRST_PLATE_ROW = 9;
const PLATE_FUNCTIONS = ["MAKE10.LEVEL", "MAKE10.COUNT", "MAKE10"];

/** A formula as a heading, and under it the formula at work. */
export function showcase(
  row: number,
  column: number,
  name: string,
  args: readonly (string | number)[],
): SampleBox[] {
  const formula = formulaOf(name, args);
  return [
    { ...at(row, column), text: formula, bold: true },
    { ...at(row + 1, column), formula, call: { name, args } },
  ];
}

function plateRow(plate: string, index: number): SampleBox[] {
  const cell = at(FIRST_PLATE_ROW + index, 0);
  const calls = PLATE_FUNCTIONS.map((name, i): SampleBox => ({
    ...at(cell.row, i + 1),
    formula: formulaOf(name, [cell]),
    call: { name, args: [plate], direction: "across" },
    align: name === "MAKE10" ? undefined : "centre",
  }));
  return [{ ...cell, text: plate, input: true, bold: true, fill: "#fff8dc" }, ...calls];
}

/** Both main formulas, and a column of plates. */
export function samplePage(locale: Locale): PlainPage {
  const headings = [SAMPLE.plate, SAMPLE.level, SAMPLE.count, SAMPLE.solutions];
  const widths = [120, 52.5, 52.5, 97.5, 97.5, 97.5, 97.5];
  return {
    name: SAMPLE.firstSheet[locale],
    rows: FIRST_PLATE_ROW + PLATES.length,
    columns: widths.length,
    widths,
    textSize: 11,
    boxes: [
      { ...at(0, 0), ...TITLE, text: SAMPLE.title[locale] },
      ...showcase(2, 0, "MAKE10", [6789]),
      ...showcase(2, 3, "ALPHAMETIC", ["かき×くう＝きゃく"]),
      { ...at(FIRST_PLATE_ROW - 2, 0), ...TITLE, text: SAMPLE.plates[locale] },
      ...headings.map((text, i) => ({
        ...at(FIRST_PLATE_ROW - 1, i),
        ...HEADING,
        text: text[locale],
      })),
      ...PLATES.flatMap(plateRow),
    ],
  };
}
