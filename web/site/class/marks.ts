import { html, nothing } from "lit";
import { formats } from "../../i18n/explain.ts";
import type { Format } from "../../i18n/format.ts";
import { dialogButton } from "../../ui/dialog.ts";
import { writeCsv } from "../../ui/export/csv.ts";
import { saveButton } from "../../ui/export/save.ts";
import { answerTable } from "../assignment/answer-table.ts";
import { markingFields } from "../assignment/rules.ts";
import { fileNameOf } from "../own-file.ts";
import type { Marked } from "./results.ts";
import { numberSpeller } from "./roster.ts";
import type { ClassView } from "./view.ts";

function csv(
  { text, lesson, rules, pile }: ClassView,
  students: readonly Marked[],
  format: Format,
): string {
  const { number, name, markOutOf } = text.marks;
  const spelt = numberSpeller(pile.roster);
  const rows = students.map((student) => [spelt(student.number), student.name, student.grade.mark]);
  return writeCsv([[number, name, markOutOf(lesson.title, rules.total)], ...rows], format);
}

function files(view: ClassView): unknown {
  const { look, lesson, students } = view;
  const text = view.text.marks;
  // Excel takes a file with no byte-order mark for the system's own encoding.
  const spreadsheet = {
    name: fileNameOf(lesson, "csv"),
    content: () => `\ufeff${csv(view, students, look.format)}`,
    edition: students,
  };
  // Moodle gives the mark of a row with no number to the student above it. It reads the marks of a
  // new grade item only with a decimal point.
  const numbered = students.filter(({ number }) => number);
  const moodle = {
    name: fileNameOf(lesson, "moodle.csv"),
    content: () => csv(view, numbered, formats.en),
    edition: students,
  };
  const waiting = students.filter((student) => student.waiting > 0).length;
  return html`${waiting > 0 ? html`<p class="problem">${text.waiting(waiting)}</p>` : nothing}
    <div class="row ways">${saveButton(look, text.saveSpreadsheet, spreadsheet)}${numbered.length > 0 ? saveButton(look, text.saveMoodle, moodle) : nothing}</div>
    <p class="note">${numbered.length > 0 ? text.inMoodle : nothing} ${numbered.length < students.length ? text.unnumbered(students.length - numbered.length) : nothing}</p>`;
}

function histogram({ look, text, rules, summary }: ClassView): unknown {
  const { tenths } = summary;
  const edge = (tenth: number) => look.format.number((rules.total * tenth) / tenths.length);
  const tallest = Math.max(...tenths);
  const said = Array.from(tenths, (count, at) => text.marks.between(count, edge(at), edge(at + 1)));
  return html`<div class="histogram" role="img" aria-label=${said.join(" ")}>${Array.from(
    tenths,
    (
      count,
      at,
    ) => html`<div><b>${count || ""}</b><i .style=${`height:${(6 * count) / tallest}em`}></i>
      <span>${edge(at)}</span>${at === tenths.length - 1 ? html`<span class="top">${edge(at + 1)}</span>` : nothing}</div>`,
  )}</div>`;
}

export const markText = ({ format }: ClassView["look"], { grade }: Marked) =>
  grade.mark === null ? "–" : format.number(grade.mark, 5);

function studentRow({ look, quote, text, rules }: ClassView, student: Marked): unknown {
  const { name, number, source, handedAt, items, grade } = student;
  const content = () => html`<p class="lead">${markText(look, student)} / ${rules.total}</p>
    <p class="note">${handedAt === undefined ? text.marks.plainSheet : text.handedAt(handedAt)} · ${source}</p>
    ${answerTable(look, quote, items, grade)}`;
  return html`<tr><th scope="row">${dialogButton(look, { label: name, title: name, content })}</th>
    <td>${number}</td><td><b>${markText(look, student)}</b>${student.waiting > 0 ? " + ?" : nothing}</td></tr>`;
}

export function marksSection(view: ClassView): unknown {
  const { look, pile, lesson, rules, students, summary } = view;
  const text = view.text.marks;
  const { mean, median } = summary;
  const setRules = (changed: typeof rules) =>
    view.change({ rules: { ...pile.rules, [lesson.id]: changed } });
  const spread =
    () => html`<p class="lead">${text.average(mean as number, median as number, rules.total)}</p>${histogram(view)}
    ${markingFields(look, rules, setRules)}${files(view)}`;
  return html`<section class="stack" id="marks"><h2>${text.title}</h2><div class="columns equal">
    <div class="stack">${mean === null ? html`<p>${text.nothingMarked}</p>` : spread()}</div>
    <div class="scroll"><table class="students"><caption class="note">${text.openOne}</caption>
      <thead><tr><th scope="col">${text.name}</th><th scope="col">${text.number}</th><th scope="col">${text.mark}</th></tr></thead>
      <tbody>${students.map((student) => studentRow(view, student))}</tbody></table></div></div></section>`;
}
