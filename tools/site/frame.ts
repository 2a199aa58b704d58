import { FRONT_PAGES, PRIVACY, SITE, SUPPORT } from "../../src/locales/site";
import { languageName, type Locale, LOCALES, type Text } from "../../src/locales/text";
import { pageFile } from "./address";
import { html, type Html } from "./html";
import { page } from "./pages";

interface Framed {
  readonly title: Text;
  /** This page in each language. */
  readonly files: Text;
  readonly script?: string;
  readonly main: Html;
}

/** A page for visitors, between the site's header and its footer. */
export const framed = (locale: Locale, { title, files, script, main }: Framed): string =>
  page({
    language: locale,
    title: `${SITE.name[locale]} – ${title[locale]}`,
    script,
    head: html`<meta name="description" content="${SITE.lead[locale]}" />
      <link rel="stylesheet" href="front-page.css" />`,
    body: html`<header>
        <img src="assets/icon.svg" alt="" width="32" height="32" />
        <a class="home" href="${FRONT_PAGES[locale]}">${SITE.name[locale]}</a>
        <span>${SITE.tagline[locale]}</span>
        ${LOCALES.filter((other) => other !== locale).map(
          (other) => html`<a href="${files[other]}" lang="${other}">${languageName(other)}</a>`,
        )}
      </header>
      <main>${main}</main>
      <footer>
        <p>${SITE.privacy[locale]}</p>
        <p>${SITE.untested[locale]}</p>
        <p class="links">
          <a href="${pageFile("support", locale)}">${SUPPORT.title[locale]}</a>
          <a href="${pageFile("privacy", locale)}">${PRIVACY.title[locale]}</a>
          <a href="LICENSE.txt">${SITE.licence[locale]}</a>
        </p>
      </footer>`,
  });

/** A text that marks code as Markdown does, so that the manual can hold the same words. */
export const withCode = (text: string): (string | Html)[] =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
