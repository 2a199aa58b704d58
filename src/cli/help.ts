import { FUNCTIONS, type FunctionSpec } from "../formulas/table";
import { CLI } from "../locales/cli";
import { alike, type Locale, type Text } from "../locales/text";
import { OPTIONS } from "./command";
import { listRuleWords, ruleTableOf } from "./rule-words";

type Entry = readonly [term: string, description: Text];

function section(title: Text, entries: readonly Entry[], locale: Locale): string {
  const width = Math.max(...entries.map(([term]) => term.length));
  const lines = entries.map(([term, text]) => `  ${term.padEnd(width)}  ${text[locale]}`);
  return [title[locale], ...lines].join("\n");
}

const signature = ({ name, parameters }: FunctionSpec): string =>
  [name, ...parameters.map((it) => (it.optional ? `[${it.name}]` : it.name))].join(" ");

const example = ({ name, example }: FunctionSpec): string =>
  ["  kazuasobi", name, ...example.map((argument) => JSON.stringify(argument))].join(" ");

export function generalHelp(locale: Locale): string {
  const functions = FUNCTIONS.map(
    (spec) => `  ${signature(spec)}\n      ${spec.description[locale]}`,
  );
  const options = Object.entries(OPTIONS).map(([name, value]): Entry => [
    `--${name} ${value}`,
    CLI.option[name as keyof typeof OPTIONS],
  ]);
  const examples = [
    ...FUNCTIONS.filter(({ name }) => !name.includes(".")).map(example),
    "  kazuasobi MAKE10.FIRST --file plates.csv",
    "  kazuasobi MAKE10.MARK --file class.csv",
  ];
  return [
    CLI.usage[locale],
    CLI.summary[locale],
    [CLI.functions[locale], ...functions].join("\n"),
    section(CLI.options, options, locale),
    [CLI.examples[locale], ...examples].join("\n"),
  ].join("\n\n");
}

export function functionHelp(spec: FunctionSpec, locale: Locale): string {
  const parameters = spec.parameters.map(({ name, description }): Entry => [name, description]);
  const rules = listRuleWords(ruleTableOf(spec)).map(({ word, name, description }): Entry => [
    word,
    locale === "en" ? description : alike(`(${name[locale]}) ${description[locale]}`),
  ]);
  return [
    `kazuasobi ${signature(spec)}`,
    spec.description[locale],
    section(CLI.parameters, parameters, locale),
    section(CLI.rules, rules, locale),
    `${CLI.examples[locale]}\n${example(spec)}`,
  ].join("\n\n");
}
