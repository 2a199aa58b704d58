import type { KindName } from "../../puzzles";
import { parametersOf } from "../forms";
import type { Form } from "../settings";
import { ALPHAMETIC_VIEW } from "./alphametic/view";
import { MAKE10_VIEW } from "./make10/view";
import type { View } from "./view";

export const VIEWS: Record<KindName, View> = { make10: MAKE10_VIEW, alphametic: ALPHAMETIC_VIEW };

/** The field of a form that holds the puzzle itself. */
export const puzzleField = (kind: KindName): string => parametersOf(VIEWS[kind].name)[0].name;

/** The puzzle in a form, or nothing if it is an example. */
export function ownPuzzle(kind: KindName, form: Form): string {
  const field = puzzleField(kind);
  const puzzle = form[field] ?? "";
  return VIEWS[kind].examples.some(({ form }) => form[field] === puzzle) ? "" : puzzle.trim();
}
