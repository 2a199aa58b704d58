import { isatty } from "node:tty";
import { version } from "../../package.json";
import { evaluateIn } from "../formulas/call";
import type { Argument } from "../formulas/cells";
import { load, loaded } from "../formulas/loading";
import type { FunctionSpec } from "../formulas/table";
import { CLI } from "../locales/cli";
import { type Locale, localeOf } from "../locales/text";
import { InputError } from "../puzzles/input-error";
import { argumentsOf, findFunction, splitWords, type Words } from "./command";
import { systemLocale } from "./language";
import { forReading, loneMessage, writeLine, rowMessages, toLines } from "./output";

/** The required arguments that the input stands for: the one, or for CHECK perhaps both. */
function argumentsToRead(spec: FunctionSpec, args: readonly Argument[], file?: string): number[] {
  const fileName = args.map(String).find((text) => /[^\s.]\.(csv|tsv|txt|xlsx?)$/i.test(text));
  if (fileName) throw new InputError(CLI.fileAsArgument(fileName));
  const wanted = spec.parameters.flatMap(({ optional }, index) =>
    !optional && (args[index] ?? "-") === "-" ? [index] : [],
  );
  if (file && wanted.length === 0) throw new InputError(CLI.unusedFile(spec.parameters[0].name));
  const omitted = wanted.find((index) => args[index] === undefined);
  if (!file && omitted !== undefined && isatty(0))
    throw new InputError(CLI.missing(spec.name, spec.parameters[omitted].name));
  return wanted;
}

async function calculate(spec: FunctionSpec, words: Words, locale: Locale): Promise<string[]> {
  const args: Argument[] = argumentsOf(spec, words);
  const wanted = argumentsToRead(spec, args, words.named.get("file"));
  if (wanted.length > 0) {
    // Loaded only now, since most commands read no file and should start quickly.
    const { readRanges } = await import("./input");
    const parameters = wanted.map((index) => spec.parameters[index]);
    (await readRanges(spec, parameters, words)).forEach((range, at) => (args[wanted[at]] = range));
  }
  await load(spec.name, () => undefined);
  const rows = evaluateIn(loaded, spec.name, args, { locale, fromCell: wanted.length > 0 });
  const lone = loneMessage(rows);
  if (words.named.has("json")) await writeLine(JSON.stringify(rows));
  else if (lone === undefined) await writeLine(isatty(1) ? forReading(rows) : toLines(rows));
  return lone === undefined ? rowMessages(rows, locale) : [lone];
}

/** Carries out a command line, without the program's name. Any message means that it failed. */
export async function runCommand(commandLine: readonly string[]): Promise<string[]> {
  const words = splitWords(commandLine);
  const { positional, named } = words;
  const language = named.get("lang") ?? systemLocale();
  const locale = localeOf(language);
  try {
    if (!language.toLowerCase().startsWith(locale)) throw new InputError(CLI.badLanguage);
    const spec = positional.length > 0 ? findFunction(positional[0]) : undefined;
    if (named.has("version")) await writeLine(version);
    else if (spec && !named.has("help")) return await calculate(spec, words, locale);
    else {
      const { functionHelp, generalHelp } = await import("./help");
      if (!named.has("help")) return [generalHelp(locale)];
      await writeLine(spec ? functionHelp(spec, locale) : generalHelp(locale));
    }
    return [];
  } catch (thrown) {
    if (thrown instanceof InputError) return [thrown.cell(locale).message];
    throw thrown;
  }
}
