import { writeFileSync } from "node:fs";
import { LOCALES } from "../src/locales/text";
import { reference, REFERENCE_PAGES } from "./reference";

for (const locale of LOCALES) writeFileSync(REFERENCE_PAGES[locale], reference(locale));
