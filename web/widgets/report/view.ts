import { html, nothing } from "lit";
import { hasTwoClasses, type ReportView, type TwoClassOutcome } from "./compute.ts";
import { calibrationFindings, dataFindings, goalFindings, rankingFindings } from "./findings.ts";
import { groupFindings } from "./group-findings.ts";
import type { Step } from "./parameters.ts";
import { calibrationStep } from "./steps/calibration.ts";
import { dataStep } from "./steps/data.ts";
import { goalStep } from "./steps/goal.ts";
import { groupsStep } from "./steps/groups.ts";
import { questionOf, stepOf, stepsOf } from "./steps/order.ts";
import { rankingStep } from "./steps/ranking.ts";
import { reportStep } from "./steps/report.ts";

type Two = ReportView<TwoClassOutcome>;

/** While large data is still being judged, only the first two steps have anything to show. */
const isWaiting = (view: ReportView) =>
  !view.outcome.judgement && !["data", "ranking"].includes(stepOf(view));

function findingsOf(view: ReportView, step: Step): string[] {
  if (isWaiting(view)) return [view.words.widget.working];
  const { text } = view;
  const findings: Record<Step, () => string[]> = {
    data: () => [view.data ? dataFindings(view).join(" ") : text.data.needed],
    ranking: () => rankingFindings(view),
    calibration: () => calibrationFindings(view),
    goal: () => goalFindings(view as Two),
    groups: () => groupFindings(view),
    report: () => [text.form.intro(view.outcome.cases.labels.length)],
  };
  return findings[step]();
}

export const sentence = (view: ReportView): string =>
  `${questionOf(view, stepOf(view))}\n${findingsOf(view, stepOf(view))[0]}`;

/** On a slide, the two pages give way to the answer to each question. */
function verdicts(view: ReportView): unknown {
  const answered = (step: Step) =>
    html`<div><h3>${questionOf(view, step)}</h3><p>${findingsOf(view, step)[0]}</p></div>`;
  return html`<div class="verdicts">${stepsOf(view).slice(1, -1).map(answered)}</div>`;
}

export function tabs(view: ReportView) {
  const { options: usual } = view.text.parameters.view;
  const labels = hasTwoClasses(view)
    ? usual
    : { ...usual, ranking: view.words.metrics.accuracy.name };
  const options = stepsOf(view).map((value, at) => ({
    value,
    label: `${at + 1}. ${labels[value]}`,
  }));
  return { options, value: stepOf(view) };
}

const screens = {
  ranking: rankingStep,
  calibration: calibrationStep,
  goal: (view: ReportView) => goalStep(view as Two),
  groups: groupsStep,
  report: reportStep,
};

function goTo(view: ReportView, step: Step): void {
  view.set({ view: step });
  // The button that was pressed is about to go, and on a phone it lies far below the question.
  const tab = view.host.shadowRoot?.querySelector<HTMLElement>(`[name=view][value=${step}]`);
  tab?.focus({ preventScroll: true });
  tab?.scrollIntoView({ block: "nearest" });
}

function stepButton(view: ReportView, step: Step | undefined, label: string, kind = ""): unknown {
  if (!step || !view.canChange("view")) return nothing;
  return html`<button type="button" class=${kind} @click=${() => goTo(view, step)}>${label}</button>`;
}

function onward(view: ReportView): unknown {
  const { text } = view;
  const steps = stepsOf(view);
  const at = steps.indexOf(stepOf(view));
  const next = steps[at + 1];
  return html`<div class="row path">${stepButton(view, steps[at - 1], text.back)}
    <slot name="chapter-${steps[at]}"></slot>
    ${next ? stepButton(view, next, text.next(questionOf(view, next)), "primary") : nothing}</div>`;
}

export function picture(view: ReportView): unknown {
  const step = stepOf(view);
  if (step === "data") {
    const example = stepButton(view, "ranking", view.text.data.example, "example");
    return html`${view.data ? nothing : example}${dataStep(view)}${view.data ? onward(view) : nothing}`;
  }
  const { side = nothing, exhibits = nothing } = isWaiting(view) ? {} : screens[step](view);
  return html`<slot name="notice"></slot><div class="screen"><div class="words">${side}</div><div class="exhibits">${exhibits}</div></div>
    ${onward(view)}${step === "report" ? verdicts(view) : nothing}`;
}
