import { html, nothing } from "lit";
import { languages } from "../i18n/language.ts";
import { chapters } from "./course/index.ts";
import { chapterLink } from "./pages/chapter.ts";
import type { Page, PageView } from "./pages/page.ts";
import { choose } from "./preferences.ts";
import { siteText } from "./text.ts";

export interface Frame extends PageView {
  page: Page;
  menuOpen: boolean;
  setMenuOpen(open: boolean): void;
  skipToContent(): void;
}

const logo = html`<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="5" cy="8" r="4"></circle><path d="m15 20 4.5-9 4.5 9z"></path><rect x="11" y="1" width="2.5" height="22" rx="1"></rect></svg>`;
const halfMoon = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d="M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 2a8 8 0 0 1 0 16z"></path></svg>`;
const threeLines = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 4h20v2.5H2zm0 6.75h20v2.5H2zM2 17.5h20V20H2z"></path></svg>`;

function switches({ look, text, page }: Frame): unknown {
  const other = look.theme === "dark" ? "light" : "dark";
  const languageButtons = languages.map((language) => {
    const { name } = siteText[language];
    return html`<button type="button" class="quiet" lang=${language} title=${name} aria-label=${`${language.toUpperCase()} ${name}`}
      aria-pressed=${language === look.language} @click=${() => choose("lang", language)}>${language.toUpperCase()}</button>`;
  });
  return html`<div class="row switches">${page.frame ? nothing : languageButtons}
    <button type="button" class="quiet" title=${text.theme[other]} aria-label=${text.theme[other]}
      @click=${() => choose("theme", other)}>${halfMoon}</button></div>`;
}

function menu({ look, text, route, visit, menuOpen, setMenuOpen }: Frame): unknown {
  const here = `#/${[route.page, route.item].filter(Boolean).join("/")}`;
  const link = (href: string, label: unknown) =>
    html`<li><a href=${href} aria-current=${href === here ? "page" : nothing} @click=${() => setMenuOpen(false)}>${label}</a></li>`;
  const links = (...pages: Array<keyof typeof text.nav>) =>
    html`<ul>${pages.map((page) => link(`#/${page}`, text.nav[page]))}</ul>`;
  return html`<button type="button" class="quiet menu" aria-controls="menu" aria-expanded=${menuOpen}
      @click=${() => setMenuOpen(!menuOpen)}>${threeLines}<span>${text.nav.menu}</span></button>
    <nav id="menu" ?hidden=${!menuOpen} aria-label=${text.nav.course}>
      <ul>${link("#/", visit.lesson ? visit.lesson.title || text.nav.lesson : text.nav.home)}</ul>
      <ol>${chapters.map((chapter) => link(chapterLink(chapter), chapter.text[look.language].title))}</ol>
      ${links("widgets", "data", "glossary")}${links("teachers", "builder", "homework", "class")}</nav>`;
}

/** The header, which stays in reach, and the footer, around a page's `main`. */
export function framed(frame: Frame, main: unknown): unknown {
  const { text, page, menuOpen, setMenuOpen } = frame;
  const closeOnEscape = ({ key, currentTarget }: KeyboardEvent) => {
    if (key !== "Escape" || !menuOpen) return;
    setMenuOpen(false);
    (currentTarget as Element).querySelector<HTMLElement>(".menu")?.focus();
  };
  const close = () => menuOpen && setMenuOpen(false);
  return html`<div class="site ${page.frame ?? ""}">
    <header @keydown=${closeOnEscape}>
      <button type="button" class="skip" @click=${frame.skipToContent}>${text.nav.skip}</button>
      <a class="brand" href=${page.frame === "lesson" ? nothing : "#/"}>${logo}Cutoff Lab</a>
      ${page.isRead ? html`<span class="here">${page.title}</span><div class="progress"><div></div></div>` : nothing}
      ${switches(frame)}${page.frame ? nothing : menu(frame)}
    </header>
    <div class="page" @pointerdown=${close} @focusin=${close}>${main}</div>
    <footer class="row note"><span>${text.footer}</span><a href="#/licences">${text.nav.licences}</a></footer>
  </div>`;
}
