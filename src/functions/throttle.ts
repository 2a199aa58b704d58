import { pause } from "../core/pause";
import type { Cell } from "../formulas/cells";
import { MAX_RESULT_MEGABYTES } from "../puzzles/list";

const ROUND_BYTES = MAX_RESULT_MEGABYTES * 2 ** 20;

/** office.js sends what it has every 500 ms, and less often when sending is slow. */
const ROUND_MS = 2_000;

/**
 * office.js sends all results that are ready in one payload, and Excel on the web refuses one over
 * 5 MB, which would leave those cells busy for good. This spreads large results over time.
 */
export class Throttle {
  private bytes = 0;
  private lastAdmitted = 0;

  /** Settles once there is room for the cells. */
  async admit(cells: Cell[][]): Promise<void> {
    const json = JSON.stringify(cells);
    // In UTF-8 a character outside ASCII takes up to three bytes.
    const bytes = json.length + 2 * json.replace(/[ -~]+/g, "").length;
    while (this.bytes > 0 && this.bytes + bytes > ROUND_BYTES) {
      const wait = this.lastAdmitted + ROUND_MS - performance.now();
      if (wait > 0) await pause(wait);
      else this.bytes = 0;
    }
    this.bytes += bytes;
    this.lastAdmitted = performance.now();
  }
}
