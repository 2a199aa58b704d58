import * as en from "./en/cli";
import * as ja from "./ja/cli";
import { localize } from "./text";

export const { CLI, REFERENCE, LAUNCHER } = localize({ en, ja });
