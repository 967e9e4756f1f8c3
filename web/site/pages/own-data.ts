import { html, nothing, render } from "lit";
import { kindsOf } from "../../datasets/data.ts";
import type { text as english } from "../../i18n/en/site/own-data.ts";
import { translations } from "../../i18n/language.ts";
import { saveButton } from "../../ui/export/save.ts";
import type { Widget } from "../../ui/frame/widget.ts";
import { recall, remember } from "../../work/storage.ts";
import { chapters } from "../course/index.ts";
import { ImportPanel } from "../import/index.ts";
import { definitions } from "../mount.ts";
import { notebookFile } from "../notebook/file.ts";
import type { Page, PageView } from "./page.ts";

const texts = translations<typeof english>(
  import.meta.glob("../../i18n/*/site/own-data.ts", { eager: true }),
);

/** By step of the report, the chapter that explains it, and the place in that chapter. */
const explanations = {
  ranking: ["roc", ""],
  calibration: ["logistic", "?at=calibrated"],
  goal: ["validation", "?at=tune"],
  groups: ["threshold", "?at=miss"],
};

/** What the user stated, and a reload keeps. None of it comes from their data. */
const goalAttributes =
  /^(goal|recall|precision|specificity|capacity|miss-cost|threshold|prevalence)$/;

function openReport({ visit }: PageView): Widget {
  const kept = new URLSearchParams(recall("report-goal", "sessionStorage") ?? "");
  const settings = { ...Object.fromEntries(kept), view: "data" };
  const report = visit.widget("evaluation", { widget: "report", settings });
  report.resumeFrom({ view: "data" });
  report.addEventListener("cutoff-change", () => {
    const goal = Object.entries(report.changedAttributes).filter(([name]) =>
      goalAttributes.test(name),
    );
    remember(
      "report-goal",
      goal.length > 0 ? String(new URLSearchParams(goal)) : null,
      "sessionStorage",
    );
  });
  // A file may be dropped at any step, and is read at the first.
  const showPanel = ({ dataTransfer }: DragEvent) =>
    dataTransfer?.files.length && report.setAttribute("view", "data");
  addEventListener("drop", showPanel, { capture: true });
  // The browser's own Print gives the two pages, from any step.
  addEventListener("beforeprint", () => {
    if (!report.isConnected) return;
    report.setAttribute("view", "report");
    report.requestUpdate();
  });
  return report;
}

/** What only this page can give the report: the way in, the chapters and the file for notebooks. */
function slotted({ look, visit }: PageView, panel: ImportPanel): unknown {
  const text = texts[look.language];
  const links = Object.entries(explanations).map(([step, [id, place]]) => {
    const { title = "" } = chapters.find((chapter) => chapter.id === id)?.text[look.language] ?? {};
    return html`<a slot="chapter-${step}" href="#/course/${id}${place}">${text.chapter(title)}</a>`;
  });
  // Someone who left a question about their file unanswered could take the example for their own.
  const example = html`<p slot="notice">${text.example}</p>`;
  return html`<div slot="import">${panel}</div>${links}${visit.data ? nothing : example}
    <p>${text.notebook} <code>cutoff_lab.report(y_test, proba)</code>.</p>
    ${saveButton(look, look.words.save.file(notebookFile.name), notebookFile)}`;
}

/** The guided report and, once there is data, every laboratory that it suits. */
export function dataPage(view: PageView): Page {
  const { text, visit } = view;
  const { data } = visit;
  const panel = visit.keep("import", () => new ImportPanel());
  panel.data = data ?? null;
  const kinds = kindsOf(data);
  const suited = definitions().filter(({ accepts }) =>
    accepts.some((kind) => kinds.includes(kind)),
  );
  const report = visit.keep("opened report", () => openReport(view));
  render(slotted(view, panel), report);
  // New data keeps the goal, and moves on to the first verdict.
  if (report.data !== data) {
    report.data = data;
    report.setAttribute("view", suited.includes(report.definition) ? "ranking" : "data");
    // On a phone, the button that accepts a table lies well below the question that comes next.
    scrollTo(0, 0);
  }
  const laboratories = suited
    .filter((definition) => definition !== report.definition)
    .map(({ name }) => visit.widget(name, { widget: name, settings: {} }));
  const stage = ({ slot }: Widget) => html`<div class="stage"><slot name=${slot}></slot></div>`;
  // The report comes before the banner about the data, which then introduces the laboratories.
  return {
    title: text.nav.data,
    widgets: [report, ...laboratories],
    body: html`<h1 class="unseen">${text.nav.data}</h1>
      <div .style=${"order:-1"}>${stage(report)}</div>
      <div class="stack laboratories">${laboratories.length > 0 ? html`<h2 class="section">${text.data.suited}</h2>` : nothing}
      ${laboratories.map(stage)}</div>`,
  };
}

export function dataBanner({ text, visit }: PageView, remove: () => void): unknown {
  if (!visit.data) return nothing;
  return html`<div class="row spread callout own-data"><p role="status">${text.data.inUse} <strong>${visit.data.name}</strong></p>
    <button type="button" @click=${remove}>${text.data.remove}</button></div>`;
}
