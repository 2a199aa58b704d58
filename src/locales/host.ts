import * as en from "./en/host";
import * as ja from "./ja/host";
import { localize } from "./text";

export const { HOST } = localize({ en, ja });
