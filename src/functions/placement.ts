import type { CellRange } from "../excel/sheet";
import type { CallContext } from "../formulas/context";
import type { Signature } from "../formulas/signatures";

/**
 * What the place of a formula tells. One in the row of a cell that it refers to spills across, so
 * that it can be filled down. A hand that comes from a cell may be a plate that became a date.
 */
export function placement(
  { parameters }: Signature,
  row: number | undefined,
  references: readonly (Pick<CellRange, "row" | "rows"> | undefined)[],
): Pick<CallContext, "direction" | "fromCell"> {
  const beside = references.some((area) => area?.rows === 1 && area.row === row);
  return {
    direction: beside ? "across" : "down",
    fromCell: references[parameters.indexOf("numbers")] !== undefined,
  };
}
