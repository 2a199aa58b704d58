// The two pages that Microsoft's Marketplace asks of every add-in.
import { FRONT_PAGES, PRIVACY, SITE, SUPPORT } from "../../src/locales/site";
import { inEachLocale, type Locale, type Text } from "../../src/locales/text";
import { pageFile, type Site } from "./address";
import { framed, withCode } from "./frame";
import { html, type Html } from "./html";

const sections = (topics: readonly { title: Text; text: Text }[], locale: Locale): Html[] =>
  topics.map(
    ({ title, text }) =>
      html`<h2>${withCode(title[locale])}</h2>
        <p>${withCode(text[locale])}</p>`,
  );

const contactLink = ({ contact }: Site, locale: Locale): Html =>
  contact
    ? html`<p class="buttons">
        <a class="button primary" href="${contact}">${SUPPORT.contact[locale]}</a>
      </p>`
    : html`<p>${SUPPORT.noContact[locale]}</p>`;

export const privacyPage = (site: Site, locale: Locale): string =>
  framed(locale, {
    title: PRIVACY.title,
    files: inEachLocale((other) => pageFile("privacy", other)),
    main: html`<article>
      <h1>${PRIVACY.title[locale]}</h1>
      <p class="lead">${PRIVACY.lead[locale]}</p>
      ${sections(PRIVACY.topics, locale)} ${contactLink(site, locale)}
    </article>`,
  });

export const supportPage = (site: Site, locale: Locale): string =>
  framed(locale, {
    title: SUPPORT.title,
    files: inEachLocale((other) => pageFile("support", other)),
    main: html`<article>
      <h1>${SUPPORT.title[locale]}</h1>
      <p class="links">
        <a href="${FRONT_PAGES[locale]}#install">${SITE.addToExcel[locale]}</a>
        <a href="${FRONT_PAGES[locale]}#functions">${SITE.functions[locale]}</a>
      </p>
      ${sections(SUPPORT.troubles, locale)}
      <h2>${SUPPORT.report[locale]}</h2>
      <ol>
        ${SUPPORT.steps.map((step) => html`<li>${step[locale]}</li>`)}
      </ol>
      ${contactLink(site, locale)}
    </article>`,
  });
