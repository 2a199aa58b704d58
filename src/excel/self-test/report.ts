import packageJson from "../../../package.json";
import { SELF_TEST } from "../../locales/pane";
import type { Locale } from "../../locales/text";
import { InputError } from "../../puzzles/input-error";
import { type ProbeName, PROBES } from "./probes";
import type { Failure, CheckOutcome } from "./run";

function detailOf(failure: Failure, locale: Locale): string {
  if (!("thrown" in failure))
    return SELF_TEST.mismatch(failure.address, failure.expected, failure.found)[locale];
  const { thrown } = failure;
  return thrown instanceof InputError ? thrown.cell(locale).message : String(thrown);
}

/** The outcome as text for a bug report. It holds nothing of the user's workbook. */
export function reportOf({ failures }: CheckOutcome, host: string, locale: Locale): string {
  const lines = (Object.keys(PROBES) as ProbeName[]).map((name) => {
    const [failure, title] = [failures[name], SELF_TEST.checks[name][locale]];
    return failure ? `× ${title}\n   ${detailOf(failure, locale)}` : `○ ${title}`;
  });
  return [`Kazuasobi ${packageJson.version}`, host, "", ...lines, "", navigator.userAgent].join(
    "\n",
  );
}
