import { html, nothing } from "lit";
import type { Blank, Grade, QuestionMarks } from "../../engine/calls.ts";
import type { Look } from "../../ui/look.ts";
import { verdictSymbols } from "../../widgets/exercise/answers.ts";
import { blankLabels } from "../../widgets/exercise/feedback.ts";
import { optionLabel } from "../../widgets/exercise/scene.ts";
import type { Lesson } from "../../work/lesson.ts";
import type { Verdict } from "../../work/questions.ts";
import { Store } from "../../work/store.ts";
import { asTyped, inlineMarkdown } from "../lesson/markdown.ts";
import { type Source, Sources, sourceAt } from "../lesson/sources.ts";
import { type Asked, type Item, isOnSheet, type SheetItem, type StepItem } from "./marking.ts";
import { homeworkText, sheetScene } from "./text.ts";

/** Quotes a lesson's questions and choices outside it, with the live figures that they hold. */
export class Quoter {
  readonly #sources: Sources;
  #lesson: Lesson | undefined;
  #ofBlock: Array<Source | undefined> = [];

  constructor(redraw: () => void) {
    this.#sources = new Sources(redraw);
  }

  for(look: Look, lesson: Lesson): Quote {
    if (lesson !== this.#lesson) this.#ofBlock = this.#sources.of(lesson, new Store(), {});
    this.#lesson = lesson;
    return ({ position, beat }, text) =>
      inlineMarkdown(text, sourceAt(this.#ofBlock, position)?.fill(look, beat) ?? asTyped);
  }
}

export type Quote = (asked: Asked, text: string) => unknown;

/** A few short names tell a question's blanks apart. A whole table's would be a clutter. */
function shortLabels(look: Look, { sheet, question }: SheetItem): string[] {
  const labels = blankLabels(sheetScene(look, sheet), question);
  return labels.join(", ").length < 60 ? labels : [];
}

/** A beat's question comes with the paragraph that leads up to it. */
export function withPremise(quote: Quote, item: StepItem): unknown {
  const premise = item.beat?.text.split(/\n\s*\n/).at(-1);
  return html`${premise ? quote(item, premise) : nothing} ${quote(item, item.block.question)}`;
}

export function questionOf(
  look: Look,
  quote: Quote,
  item: Item,
  { isLabelled = true } = {},
): unknown {
  if (!isOnSheet(item)) return withPremise(quote, item);
  const { ask } = sheetScene(look, item.sheet).textOf(item.question);
  const labels = isLabelled ? shortLabels(look, item).join(", ") : "";
  return html`<b>${item.question.id}.</b> ${ask} <span class="note">${labels}</span>`;
}

const marked = (answer: unknown, verdict: keyof typeof verdictSymbols) =>
  html`<span class="given ${verdict}">${answer} <b>${verdictSymbols[verdict]}</b></span>`;

function blankAnswers(
  look: Look,
  item: SheetItem,
  answers: readonly string[],
  marks: QuestionMarks,
): unknown {
  const { sheet, question } = item;
  const labels = shortLabels(look, item);
  const written = (blank: Blank, text: string) => {
    if (blank.kind === "number") return text;
    if (blank.kind === "choice") {
      return blank.options.includes(text)
        ? optionLabel(sheetScene(look, sheet), question, blank, text)
        : text;
    }
    const [off, on] = blank.name === "staircase" ? "→↑" : "☐☒";
    return text.replace(/./g, (item) => (item === "1" ? on : off) as string);
  };
  return question.blanks.map((blank, at) =>
    answers[at]
      ? marked(
          [
            labels[at] && html`<span class="note">${labels[at]}</span> `,
            written(blank, answers[at]),
          ],
          marks.blanks[at]?.verdict ?? "unmarked",
        )
      : nothing,
  );
}

function stepAnswer(
  quote: Quote,
  item: StepItem,
  written: string | undefined,
  { right }: Verdict,
): unknown {
  const { block, step } = item;
  const answer =
    block.type === "quiz" ? quote(item, block.choices[step.guess as number] ?? "") : written;
  return marked(answer, right === undefined ? "unmarked" : right ? "right" : "wrong");
}

/** The first checked answer, and the last if it is another. */
function answerCells(look: Look, quote: Quote, item: Item): [unknown, unknown] {
  if (isOnSheet(item)) {
    const { first, answers } = item.work;
    const last = blankAnswers(look, item, answers, item.last);
    return first ? [blankAnswers(look, item, first.answers, item.first), last] : [last, nothing];
  }
  const { first, written, checked } = item.step;
  if (!item.record.answered) return [nothing, nothing];
  if (item.block.type !== "numeric") return [stepAnswer(quote, item, written, item.last), nothing];
  const isChanged = checked && written !== first;
  return [
    stepAnswer(quote, item, first, item.first),
    isChanged ? stepAnswer(quote, item, written, item.last) : nothing,
  ];
}

/** All that a piece of work holds, question by question. */
export function answerTable(
  look: Look,
  quote: Quote,
  items: readonly Item[],
  { earned }: Grade,
): unknown {
  const text = homeworkText[look.language].answers;
  const row = (item: Item, at: number) => {
    const { total, hints, answered } = item.record;
    const [first, last] = answerCells(look, quote, item);
    const line = (label: string, answer: unknown) =>
      html`<p><span class="note">${label}</span> ${answer}</p>`;
    return html`<li><div><p>${questionOf(look, quote, item, { isLabelled: false })}</p>
        ${answered ? line(last === nothing ? text.only : text.first, first) : html`<p class="note">${text.none}</p>`}
        ${last === nothing ? nothing : line(text.last, last)}
        ${hints > 0 ? html`<p class="note">${text.hints(hints)}</p>` : nothing}</div>
      <b>${total > 0 ? `${look.format.number(earned[at] as number, 3)} / ${look.format.number(total)}` : html`<span class="note">${text.unmarked}</span>`}</b></li>`;
  };
  return html`<ol class="answer-list">${items.map(row)}</ol>`;
}
