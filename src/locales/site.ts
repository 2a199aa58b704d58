import * as en from "./en/site";
import * as ja from "./ja/site";
import { localize } from "./text";

export const { FRONT_PAGES, SITE, INSTALL_GUIDES, WINDOWS_SCRIPTS, PLAYGROUND, PRIVACY, SUPPORT } =
  localize({
    en,
    ja,
  });
