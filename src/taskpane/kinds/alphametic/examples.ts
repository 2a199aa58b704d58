import { CREATE, EXAMPLES } from "../../../locales/pane";
import { alike } from "../../../locales/text";
import type { Example } from "../view";

const LONELY_SEVEN = [
  "       □7□□□",
  "    --------",
  "□□□)□□□□□□□□",
  "    □□□□",
  "    ----",
  "      □□□",
  "      □□□",
  "      ---",
  "      □□□□",
  "       □□□",
  "      ----",
  "        □□□□",
  "        □□□□",
  "        ----",
  "           0",
].join("\n");

export const ALPHAMETIC_EXAMPLES: readonly Example[] = [
  { label: alike("SEND+MORE"), form: { puzzle: "SEND+MORE=MONEY" } },
  { label: alike("かき×くう"), form: { puzzle: "かき×くう＝きゃく" } },
  { label: CREATE.kinds.blanks, form: { puzzle: "□7×□=□59" } },
  { label: CREATE.kinds.numbers, form: { puzzle: "(□−8)×4+12=100" } },
  { label: CREATE.kinds.operators, form: { puzzle: "3□3□3□3=10" } },
  { label: EXAMPLES.alphametic.lonelySeven, form: { puzzle: LONELY_SEVEN } },
];
