// The one page that Excel loads. Formulas come first: the pane's interface is fetched after them.
import { pause } from "../core/pause";
import { clickSolve } from "../excel/context-menu";
import { HOST } from "../locales/host";
import { keepOffline } from "../taskpane/offline";
import { startScheduler } from "./scheduler";
import { OFFICE_TIMEOUT_MS, officeLoaded } from "./office-js";
import { registerFunctions } from "./register";

/** Setting up the interface keeps the page busy, so the workbook's first answers go out before it. */
const HEAD_START_MS = 100;
const LONGEST_WAIT_MS = 1_000;

async function startFormulas(): Promise<void> {
  const scheduler = startScheduler();
  await officeLoaded();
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

async function start(): Promise<void> {
  const formulas = startFormulas().catch(console.error);
  const late = await Promise.race([formulas, pause(OFFICE_TIMEOUT_MS).then(() => true)]);
  const pane = document.getElementById("pane") as HTMLElement;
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

void start();
