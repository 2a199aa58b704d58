import { formulaOf } from "../../src/excel/formula";
import { shown } from "../../src/formulas/cells";
import { evaluate } from "../../src/formulas/evaluate";
import { FUNCTIONS } from "../../src/formulas/table";
import { FRONT_PAGES, INSTALL_GUIDES, SITE } from "../../src/locales/site";
import type { Locale } from "../../src/locales/text";
import { signatureOf } from "../signature";
import { isLocal, pageFile, type Site } from "./address";
import { framed, withCode } from "./frame";
import { html, type Html } from "./html";
import { MANIFEST_FILE } from "./manifest";
import { INSTALL_SCRIPT, UNINSTALL_SCRIPT } from "./windows";

/** A formula bar with the cells that the formula spills. */
function excerpt(name: string, argument: string | number, locale: Locale): Html {
  const rows = evaluate(name, [argument], { locale });
  return html`<figure class="cells">
    <figcaption><i aria-hidden="true">fx</i><code>${formulaOf(name, [argument])}</code></figcaption>
    <ol>
      ${rows.map(([cell]) => html`<li>${shown(cell)}</li>`)}
    </ol>
  </figure>`;
}

const hero = (locale: Locale): Html =>
  html`<div class="hero">
    <div class="pitch">
      <h1>${SITE.headline.map((phrase) => html`<span>${phrase[locale]}</span> `)}</h1>
      <p class="lead">${SITE.lead[locale]}</p>
      <p class="buttons">
        <a class="button primary" href="#install">${SITE.addToExcel[locale]}</a>
        <a class="button" href="playground.html?lang=${locale}">${SITE.playground[locale]}</a>
        <a class="button" href="${pageFile("app", locale)}">${SITE.app[locale]}</a>
      </p>
    </div>
    <section class="try">
      <h2>${SITE.tryHere[locale]}</h2>
      <div id="pane"></div>
    </section>
    <div class="excerpts">
      ${excerpt("MAKE10", 6789, locale)} ${excerpt("ALPHAMETIC", SITE.puzzle[locale], locale)}
    </div>
  </div>`;

const features = (locale: Locale): Html =>
  html`<div class="features">
    ${SITE.features.map(
      ({ title, text }) =>
        html`<section>
          <h2>${title[locale]}</h2>
          <p>${text[locale]}</p>
        </section>`,
    )}
  </div>`;

const DOWNLOADS = [INSTALL_SCRIPT, UNINSTALL_SCRIPT, MANIFEST_FILE];

/** A step in which the name of each of our files is a link to save it. */
const withDownloads = (step: string): (string | Html)[] =>
  step
    .split(new RegExp(`(${DOWNLOADS.join("|")})`))
    .flatMap((part, at) =>
      at % 2 ? html`<a href="${part}" download>${part}</a>` : withCode(part),
    );

const guides = (locale: Locale): Html =>
  html`<p>${SITE.requirements[locale]}</p>
    <p class="buttons">
      <a class="button primary" href="${INSTALL_SCRIPT}" download>${SITE.script[locale]}</a>
      <a class="button" href="${MANIFEST_FILE}" download>${SITE.manifest[locale]}</a>
    </p>
    <div class="guides">
      ${INSTALL_GUIDES.map(
        ({ title, steps }) =>
          html`<section>
            <h3>${title[locale]}</h3>
            <ol>
              ${steps.map((step) => html`<li>${withDownloads(step[locale])}</li>`)}
            </ol>
          </section>`,
      )}
    </div>
    <p>${SITE.afterInstall[locale]}</p>`;

const install = ({ address }: Site, locale: Locale): Html =>
  html`<section id="install">
    <h2>${SITE.addToExcel[locale]}</h2>
    ${isLocal(address) ? html`<p>${withCode(SITE.notPublished[locale])}</p>` : guides(locale)}
    <p class="buttons">
      <a class="button" href="sample.${locale}.xlsx" download>${SITE.sample[locale]}</a>
    </p>
  </section>`;

const app = (locale: Locale): Html =>
  html`<section id="app">
    <h2>${SITE.app[locale]}</h2>
    <p>${SITE.appLead[locale]} ${SITE.appSteps[locale]}</p>
    <p class="buttons">
      <a class="button" href="${pageFile("app", locale)}">${SITE.openApp[locale]}</a>
    </p>
  </section>`;

const functions = (locale: Locale): Html =>
  html`<section id="functions">
    <h2>${SITE.functions[locale]}</h2>
    <p>${SITE.optional[locale]}</p>
    <dl>
      ${FUNCTIONS.map(
        (spec) =>
          html`<div>
            <dt>
              <code><b>${spec.name}</b>${signatureOf(spec).slice(spec.name.length)}</code>
            </dt>
            <dd>${spec.description[locale]}</dd>
          </div>`,
      )}
    </dl>
  </section>`;

export const frontPage = (site: Site, locale: Locale, script: string): string =>
  framed(locale, {
    title: SITE.tagline,
    files: FRONT_PAGES,
    script,
    main: html`${[hero(locale), features(locale), install(site, locale), app(locale), functions(locale)]}`,
  });
