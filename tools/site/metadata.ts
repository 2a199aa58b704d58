import { FUNCTIONS } from "../../src/formulas/table";
import type { Locale } from "../../src/locales/text";

/**
 * What Excel reads to offer the functions, in one language. Microsoft's generator knows neither
 * a second language nor `allowErrorForDataTypeAny`.
 */
export const metadata = (locale: Locale, helpUrl: string): object => ({
  allowErrorForDataTypeAny: true,
  functions: FUNCTIONS.map(({ name, description, parameters }) => ({
    id: name,
    name,
    description: description[locale],
    helpUrl,
    parameters: parameters.map((parameter) => ({
      name: parameter.name,
      description: parameter.description[locale],
      type: "any",
      dimensionality: "matrix",
      optional: parameter.optional,
    })),
    result: { type: "any", dimensionality: "matrix" },
    options: { cancelable: true, requiresAddress: true, requiresParameterAddresses: true },
  })),
});
