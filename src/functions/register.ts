import { areaAt } from "../excel/areas";
import { readBlanks } from "../excel/office-blanks";
import type { Cell } from "../formulas/cells";
import { type Signature, SIGNATURES } from "../formulas/signatures";
import { localeOf, type Locale } from "../locales/text";
import { BlankReader, hasDoubtfulZero } from "./blanks";
import { placement } from "./placement";
import type { FormulaScheduler } from "./scheduler";
import { Throttle } from "./throttle";
import { compact, type ExcelArgument, type ExcelValue, fromExcel, toExcel } from "./values";

interface Host {
  readonly locale: Locale;
  readonly errorsInArrays: boolean;
}

const askHost = ({ displayLanguage, requirements }: Office.Context): Host => ({
  locale: localeOf(displayLanguage),
  errorsInArrays: requirements.isSetSupported("CustomFunctionsRuntime", "1.4"),
});

/** Gives Excel the code behind each function of the metadata. */
export function registerFunctions(scheduler: FormulaScheduler): void {
  const throttle = new Throttle();
  const blanks = new BlankReader(readBlanks);
  let host: Host | undefined;

  async function calculate(
    spec: Signature,
    given: ExcelArgument[],
    invocation: CustomFunctions.CancelableInvocation,
    locale: Locale,
  ): Promise<Cell[][]> {
    const references = invocation.parameterAddresses?.map(areaAt) ?? [];
    const args = given.map(fromExcel);
    let cancelled = false;
    const reads = references.flatMap((area, index) => {
      const name = spec.parameters[index];
      if (!area || !hasDoubtfulZero(name, args[index])) return [];
      return blanks.resolve(name, args[index], area, locale).then((rows) => (args[index] = rows));
    });
    if (reads.length > 0) {
      invocation.onCanceled = () => (cancelled = true);
      await Promise.all(reads);
    }
    const place = placement(spec, areaAt(invocation.address)?.row, references);
    const { result, cancel } = scheduler.calculate(
      { name: spec.name, args: args.map(compact), locale, ...place },
      // Excel previews a part of a formula while the user is still typing it.
      Boolean(invocation.isInValuePreview),
    );
    invocation.onCanceled = cancel;
    if (cancelled) cancel();
    return result;
  }

  for (const spec of SIGNATURES)
    CustomFunctions.associate(spec.name, async (...given: unknown[]): Promise<ExcelValue[][]> => {
      // Excel calls nothing before it is ready, and only then has it a context.
      const { locale, errorsInArrays } = (host ??= askHost(Office.context));
      const invocation = given.pop() as CustomFunctions.CancelableInvocation;
      const cells = await calculate(spec, given as ExcelArgument[], invocation, locale);
      // office.js keeps every cancellable invocation for good, and with it all that this refers to.
      invocation.onCanceled = undefined;
      await throttle.admit(cells);
      return toExcel(cells, locale, errorsInArrays);
    });
}
