// The page that explains each puzzle of a worksheet.
import { at } from "../../../excel/areas";
import type { Locale } from "../../../locales/text";
import type { Exercise } from "../exercises";
import { moved, numberBox, paragraph, type Shape, spacedOut } from "./boxes";
import { type Strip, stripOf, WIDTH } from "./flow";
import { printerOf } from "./printers";

/** Small squares, so that a line of text takes one row. */
export const TEXT_COLUMNS = 32;
const TEXT_SIZE = 9.5;
const INDENT = 2;

function pictureOf(exercise: Exercise, locale: Locale): readonly Shape[] {
  const picture = printerOf(exercise).picture(exercise, locale);
  if (typeof picture !== "string") return picture;
  return [{ ...at(0, 0, 1, TEXT_COLUMNS - INDENT), text: picture, size: 11, align: "left" }];
}

export function explanationStrips(exercises: readonly Exercise[], locale: Locale): Strip[] {
  return exercises.flatMap((exercise, index) => {
    const label = { ...numberBox(index + 1, locale), columns: INDENT };
    const heading = stripOf([label, ...moved(pictureOf(exercise, locale), 0, INDENT)]);
    return (exercise.steps ?? []).map((step, i, { length }): Strip => {
      const text = paragraph(
        spacedOut(step),
        TEXT_SIZE,
        TEXT_COLUMNS - INDENT,
        WIDTH / TEXT_COLUMNS,
      );
      return {
        ...stripOf(moved([text], 0, INDENT)),
        heading,
        gap: i === length - 1 ? [1, 1] : undefined,
      };
    });
  });
}
