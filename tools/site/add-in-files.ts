import { readdirSync } from "node:fs";
import { join } from "node:path";
import { metadata } from "./metadata";
import { FRONT_PAGES } from "../../src/locales/site";
import { type Locale, LOCALES } from "../../src/locales/text";
import { manifest, MANIFEST_FILE } from "./manifest";
import { taskpanePage } from "./pages";
import { type Files, projectFile, ROOT } from "./project";
import { windowsScripts } from "./windows";

/** All that Excel needs beside the script, for a site at this address. */
export function addInFiles(script: string, address: string): Files {
  const icons = readdirSync(join(ROOT, "assets")).map((icon) => `assets/${icon}`);
  const metadataIn = (locale: Locale): string =>
    JSON.stringify(metadata(locale, `${address}${FRONT_PAGES[locale]}#functions`));
  return {
    ...Object.fromEntries(icons.map((icon) => [icon, projectFile(icon)])),
    [MANIFEST_FILE]: manifest(address),
    ...windowsScripts(manifest(address)),
    ...Object.fromEntries(
      LOCALES.map((locale) => [`functions.${locale}.json`, metadataIn(locale)]),
    ),
    "taskpane.html": taskpanePage(script),
  };
}
