import { html, nothing } from "lit";
import { idsIn, type SceneBlock } from "../../work/lesson.ts";
import { LessonWork, readLast } from "../../work/lesson-work.ts";
import { browserStore } from "../../work/store.ts";
import type { Chapter } from "../course/chapter.ts";
import { chapters, opening, parts } from "../course/index.ts";
import { markdown } from "../lesson/markdown.ts";
import { SceneElement } from "../scene/element.ts";
import { chapterLink } from "./chapter.ts";
import type { Page, PageView } from "./page.ts";

const readingOf = ({ id }: Chapter) => new LessonWork(browserStore, id).reading;

/** How much of a chapter lies above the reader's place in it. */
function shareRead(chapter: Chapter): number {
  const { place, reachedEnd } = readingOf(chapter);
  const ids = idsIn(chapter.text.en.blocks);
  return reachedEnd ? 1 : Math.max(0, ids.indexOf(place?.id ?? "")) / ids.length;
}

function resumeLink(chapter: Chapter): string {
  const { place, reachedEnd } = readingOf(chapter);
  return chapterLink(chapter) + (place && !reachedEnd ? `?at=${place.id}` : "");
}

function card({ look, text }: PageView, chapter: Chapter): unknown {
  const { title, summary } = chapter.text[look.language];
  const share = shareRead(chapter);
  const progress = html`<span class="read"><span class="progress"><span .style=${`scale:${share} 1`}></span></span>
    ${share === 1 ? `✓ ${text.home.finished}` : text.home.partRead(look.format.percent(share, 0))}</span>`;
  return html`<a class="card" href=${resumeLink(chapter)}>
    <span class="note">${text.chapter(chapters.indexOf(chapter) + 1, chapter.minutes)}</span>
    <strong>${title}</strong><span>${summary}</span>${share > 0 ? progress : nothing}</a>`;
}

/** To the chapter that was read last or, if that one is finished, to the next that is not, going round. */
function wayOn({ look, text }: PageView): { href: string; label: string } {
  const last = readLast(
    browserStore,
    chapters.map(({ id }) => id),
  );
  const from = chapters.findIndex(({ id }) => id === last);
  const onward = from < 0 ? [] : [...chapters.slice(from), ...chapters];
  const chapter = onward.find((each) => shareRead(each) < 1);
  return chapter
    ? { href: resumeLink(chapter), label: text.home.carryOn(chapter.text[look.language].title) }
    : { href: chapterLink(chapters[0]), label: text.home.start };
}

export function homePage(view: PageView): Page {
  const { look, text, visit } = view;
  const { title, blocks } = opening.text[look.language];
  const block = blocks[0] as SceneBlock;
  const scene = visit.keep("opening", () => new SceneElement());
  const { href, label } = wayOn(view);
  Object.assign(scene, {
    block,
    work: new LessonWork(browserStore, opening.id),
    closing: html`<a class="action" href=${href}>${label} →</a>`,
  });
  const part = ([name, some]: [string, Chapter[]]) =>
    html`<h2 class="section">${text.home.parts[name as keyof typeof parts]}</h2><div class="cards">${some.map((chapter) => card(view, chapter))}</div>`;
  const pageCard = ([page, summary]: [string, string]) =>
    html`<a class="card" href="#/${page}"><strong>${text.nav[page as keyof typeof text.home.pages]}</strong><span>${summary}</span></a>`;
  return {
    title: "",
    body: html`<div class="opening"><h1 class="eyebrow">${title}</h1>${scene}</div>
      ${Object.entries(parts).map(part)}
      <h2 class="section">${text.home.further}</h2><div class="cards">${Object.entries(text.home.pages).map(pageCard)}</div>
      <p class="note">${text.home.promise}</p>
      ${markdown(text.home.offline)}`,
  };
}
