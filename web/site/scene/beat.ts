import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { CutoffError } from "../../engine/error.ts";
import type { Setting } from "../../scenes/index.ts";
import { canvasOf } from "../../scenes/stage/canvas.ts";
import type { Touch } from "../../scenes/stage/element.ts";
import { paint } from "../../scenes/stage/paint.ts";
import { type Control, nearestStop, type Picture } from "../../scenes/stage/picture.ts";
import type { Look } from "../../ui/look.ts";
import type { Beat } from "../../work/lesson.ts";
import type { StepWork } from "../../work/lesson-work.ts";
import { meetsGoal } from "../lesson/goal.ts";
import { type Fill, markdown } from "../lesson/markdown.ts";
import { question } from "../lesson/question.ts";
import type { Awaiting } from "../lesson/results.ts";
import { siteText } from "../text.ts";

export interface BeatView {
  beat: Beat;
  look: Look;
  step: StepWork;
  /** Undefined while it is being computed. */
  setting: Setting | undefined;
  fill: Fill;
  /** On paper, the stage and the figures once the task is done. */
  solved: { setting: Setting; fill: Fill } | undefined;
  onPaper: boolean;
  closing: unknown;
  advance(changes: StepWork): void;
  touch(touch: Touch): void;
  solve(): void;
}

export const solvedStage = ({ stage, task }: Beat) =>
  task?.solved && `${stage}${stage.includes("?") ? "&" : "?"}${task.solved}`;

/** Undefined unless the stage could not be computed. */
export function stageProblem({ language }: Look, awaited: Awaiting<Setting>): unknown {
  if (!awaited || !("error" in awaited)) return undefined;
  const { error } = awaited;
  return html`<p class="problem" role="alert">${error instanceof CutoffError ? error.explain(language) : String(error)}</p>`;
}

export const paperSize = { width: 440, height: 330 };

const onPaper = new WeakMap<Setting, { look: Look; picture: Picture }>();

/** The beat's own picture. It is drawn for print, and gives the words and the control for the keyboard. */
export function pictureOf(setting: Setting, look: Look): Picture {
  const kept = onPaper.get(setting);
  if (kept?.look === look) return kept.picture;
  const picture = setting.drawing(canvasOf(look, paperSize.width, paperSize.height));
  onPaper.set(setting, { look, picture });
  return picture;
}

const printedPicture = (setting: Setting, look: Look) =>
  html`<svg class="on-paper" viewBox="0 0 ${paperSize.width} ${paperSize.height}" aria-hidden="true">${paint(pictureOf(setting, look).shapes, look.palette)}</svg>`;

/** The stage's control as a real one, in the order of the text. Its focus ring is drawn on the stage. */
export function keyboardControl(control: Control, touch: BeatView["touch"]): unknown {
  const { setting, name } = control;
  if (control.kind === "button") {
    return html`<button type="button" class="unseen control" @click=${() => touch({ setting, value: control.next })}>${name}</button>`;
  }
  const { stops, value, valueText } = control;
  const slide = ({ target }: Event) =>
    touch({ setting, value: stops[(target as HTMLInputElement).valueAsNumber] });
  return html`<input type="range" class="unseen control" min="0" max=${stops.length - 1} aria-label=${name}
    aria-valuetext=${valueText} .value=${live(String(nearestStop(stops, value)))} @input=${slide}>`;
}

function task({ beat, look, step, setting, fill, solved, solve }: BeatView): unknown {
  if (!beat.task) return nothing;
  const { yourTurn, showMe, done } = siteText[look.language].lesson;
  const isMet = !solved && step.done && setting && meetsGoal(setting.facts, beat.task.goal);
  return html`<div class="task ${isMet ? "met" : ""}">
    <div class="to-do">${markdown(`**${step.done ? "✓ " : ""}${yourTurn}** ${beat.task.text}`, fill)}
      ${beat.task.solved ? html`<button type="button" class="show-me" @click=${solve}>${showMe}</button>` : nothing}</div>
    <div class="done" role="status">${isMet ? markdown(`**✓ ${done}** ${beat.task.done}`, fill) : nothing}</div>
    ${solved ? markdown(`→ ${beat.task.done}`, solved.fill) : nothing}</div>`;
}

export function beatContent(view: BeatView): unknown {
  const { beat, look, setting, step, fill, advance } = view;
  const text = siteText[look.language].lesson;
  const picture = setting && pictureOf(setting, look);
  const asked = beat.question && { ...beat.question, question: beat.question.text };
  const printed = view.onPaper ? [setting, view.solved?.setting] : [];
  return html`<div class="words">
      ${beat.title ? html`<h2>${beat.title}</h2>` : nothing}
      <div class="told">${markdown(beat.text, fill)}</div>
      <p class="unseen summary">${picture?.summary}</p>
      ${task(view)}
      ${picture?.control ? keyboardControl(picture.control, view.touch) : nothing}
      ${asked ? question({ asked, lead: text.guessFirst, step, text, fill, advance }) : nothing}
      ${view.closing}
    </div>
    ${printed.map((each) => each && printedPicture(each, look))}`;
}
