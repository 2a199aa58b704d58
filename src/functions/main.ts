// The one page that Excel loads. Formulas come first: the pane's interface is fetched after them.
import { pause } from "../core/pause";
import { clickSolve } from "../excel/context-menu";
import { HOST } from "../locales/host";
import { keepOffline } from "../taskpane/offline";
import { startScheduler } from "./scheduler";
import { registerFunctions } from "./register";

/** Setting up the interface keeps the page busy, so the workbook's first answers go out before it. */
const HEAD_START_MS = 100;
const LONGEST_WAIT_MS = 1_000;

/** After this long without office.js, the pane opens as a plain solver. */
const OFFICE_TIMEOUT_MS = 5_000;

async function startFormulas(): Promise<void> {
  const scheduler = startScheduler();
  // office.js is deferred, so by this event it has run or has failed to load.
  await new Promise((loaded) => document.addEventListener("DOMContentLoaded", loaded));
  if (typeof Office === "undefined") return;
  registerFunctions(scheduler);
  Office.actions.associate("solveSelection", (event: Office.AddinCommands.Event) => {
    // The pane shows the questions and the outcome.
    void Office.addin.showAsTaskpane();
    clickSolve();
    event.completed();
  });
  await Office.onReady();
  await Promise.race([scheduler.loaded, pause(LONGEST_WAIT_MS)]);
  await pause(HEAD_START_MS);
}

async function start(pane: HTMLElement): Promise<void> {
  const formulas = startFormulas().catch(console.error);
  const late = await Promise.race([formulas, pause(OFFICE_TIMEOUT_MS).then(() => true)]);
  try {
    const { mountInOffice } = await import(/* webpackChunkName: "pane" */ "../taskpane/office");
    if (late) {
      const unmount = mountInOffice(pane);
      await formulas;
      unmount();
    }
    mountInOffice(pane);
    if (typeof Office === "undefined" || !Office.context?.host) keepOffline();
  } catch (thrown) {
    pane.innerText = Object.values(HOST.paneFailed).join("\n\n");
    throw thrown;
  }
}

void start(document.getElementById("pane") as HTMLElement);
