// The page loads office.js as Microsoft says: in the head, neither async nor deferred. But a browser
// draws nothing while it waits for such a script, so ours runs first, and ends a wait that is too long.

/** After this long without office.js, the pane opens as a plain solver. */
export const OFFICE_TIMEOUT_MS = 5_000;

/** Gives the page a body, and asks for office.js again in a way that holds nothing up. */
function stopWaiting(onEnd: () => void): void {
  const { head } = document;
  const [awaited] = [...document.scripts].slice(-1);
  // Nothing else makes Chromium draw a page whose head it has not finished reading.
  document.open();
  document.write('<!doctype html><div id="pane"></div>');
  document.close();
  const fields = { src: awaited.src, onload: onEnd, onerror: onEnd };
  awaited.replaceWith(Object.assign(document.createElement("script"), fields));
  document.head.replaceWith(head);
}

/** Settles once office.js has run, or has failed to load. */
export const officeLoaded = (): Promise<void> =>
  new Promise((loaded) => {
    document.addEventListener("DOMContentLoaded", () => loaded());
    setTimeout(() => document.body ?? stopWaiting(loaded), OFFICE_TIMEOUT_MS);
  });
