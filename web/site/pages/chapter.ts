import { html, nothing } from "lit";
import { isSheet, type Lesson } from "../../work/lesson.ts";
import { sheetName } from "../../work/lesson-work.ts";
import { pageEntry } from "../../work/sheet-work.ts";
import { browserStore } from "../../work/store.ts";
import { type Chapter, lessonOf } from "../course/chapter.ts";
import { chapters } from "../course/index.ts";
import { adoptStatementAnswers } from "../course/statements.ts";
import { slideText } from "../present/text.ts";
import { readRoute, replaceSettings } from "../route.ts";
import type { Page, PageView } from "./page.ts";

export const chapterLink = ({ id }: Chapter) => `#/course/${id}`;

function card({ look }: PageView, chapter: Chapter | undefined, label: string): unknown {
  if (!chapter) return nothing;
  const { title, summary } = chapter.text[look.language];
  return html`<a class="card" href=${chapterLink(chapter)}><span class="note">${label}</span>
    <strong>${title}</strong><span>${summary}</span></a>`;
}

export function editLink(label: string, edit: () => void): unknown {
  return html`<p><a href="#/builder" @click=${edit}>${label}</a></p>`;
}

export function presentLink({ look }: PageView, href: string): unknown {
  return html`<a class="for-teachers" href=${href}>${slideText[look.language].present}</a>`;
}

/** `?open=3` turns the sheet to exercise 3. It then leaves the address, so that a reload does not. */
function turnToLinkedExercise(lesson: Lesson): void {
  const { open } = readRoute(location.hash).settings;
  const sheet = lesson.blocks.find(isSheet);
  if (!sheet || !open) return;
  pageEntry(browserStore, sheetName(lesson, sheet)).update(() => open);
  replaceSettings({ open: "" });
}

export function chapterPage(view: PageView): Page | undefined {
  const { look, text, route, visit } = view;
  const index = chapters.findIndex(({ id }) => id === route.item);
  const chapter = chapters[index];
  if (!chapter) return undefined;
  const lesson = visit.keep(`${chapter.id} ${look.language}`, () => {
    const created = lessonOf(chapter, look.language);
    adoptStatementAnswers(browserStore, created);
    return created;
  });
  turnToLinkedExercise(lesson);
  return {
    title: lesson.title,
    isRead: true,
    body: html`<div class="stack tight"><p class="eyebrow">${text.chapter(index + 1, chapter.minutes)}</p>
      ${visit.lessonElement(chapterLink(chapter), lesson)}</div>
      <div class="cards onward">${card(view, chapters[index - 1], `← ${text.previous}`)}${card(view, chapters[index + 1], `${text.next} →`)}</div>
      <div class="row note for-teachers">${presentLink(view, `#/present/${chapter.id}`)}${editLink(text.editChapter, () => visit.builder.startFromChapter(lesson))}
        <button type="button" class="quiet" @click=${() => print()}>${text.printChapter}</button></div>`,
  };
}
