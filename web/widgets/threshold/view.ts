import { css, html, nothing } from "lit";
import { type Figure, figures } from "../../ui/figures.ts";
import { classNames, modelControl, sourceControls } from "../../ui/scores/describe.ts";
import { confusionMatrix } from "../../ui/scores/matrix.ts";
import {
  explainMetric,
  type MatrixMetric,
  matrixMetrics,
  metricFigure,
  metricFormula,
  writeMetric,
} from "../../ui/scores/metrics.ts";
import { mostDots } from "../../ui/scores/strip.ts";
import type { Layout } from "../../ui/widget/definition.ts";
import type { ThresholdView } from "./compute.ts";
import { pictures, threeMatrices, thresholdTitles } from "./pictures.ts";

export function sentence(view: ThresholdView): string {
  const { text, format } = view;
  const { scored, cut, three } = view.outcome;
  const { tp, fp, fn, tn, recall, specificity } = cut.metrics;
  if (view.settings.view === "three") {
    const [low, , high] = three as [(typeof three)[0], unknown, (typeof three)[0]];
    return text.tradeOff(low, high);
  }
  const at = text.atThreshold(
    `${cut.sign < 0 ? `${scored.column} ≤ ` : ""}${format.full(cut.threshold)}`,
  );
  const source = scored.fit?.dataset.source;
  if (source === "spam" && !scored.swapped) return `${at} ${text.filter(cut.metrics)}`;
  if (source !== "biopsies" && source !== "heart") {
    const [negative, positive] = classNames(view, scored);
    return `${at} ${text.mistakes(cut.metrics, positive, negative)}`;
  }
  // The ill are the ill, whichever class is called positive.
  const counts = scored.swapped ? { tp: tn, fp: fn, fn: fp, tn: tp } : cut.metrics;
  const caveat = text.otherRecall(
    writeMetric(view, "recall", recall),
    writeMetric(view, "recall", specificity),
  );
  return `${at} ${text.patients[source](counts)} ${scored.swapped ? caveat : ""}`.trim();
}

function metricButton(view: ThresholdView, metric: MatrixMetric): unknown {
  const { words, settings, outcome } = view;
  const value = outcome.cut.metrics[metric];
  return html`<button type="button" aria-pressed=${metric === settings.metric} aria-disabled=${!view.canChange("metric")}
    @click=${() => view.set({ metric })}><small>${words.metrics[metric].name}</small>
    <b class=${value === null ? "none" : ""}>${writeMetric(view, metric, value)}</b></button>`;
}

/** The chosen metric leads. Where it is imposed, it has one counterweight and nothing else. */
function keyMetrics({ settings, canChange }: ThresholdView): MatrixMetric[] {
  const drawn = settings.view === "curves" ? "accuracy" : "specificity";
  const usual: MatrixMetric[] = canChange("metric")
    ? ["recall", "precision", drawn]
    : ["recall", "specificity"];
  return [...new Set([settings.metric, ...usual])].slice(0, usual.length);
}

function metricPanel(view: ThresholdView): unknown {
  const { words, settings, text } = view;
  const { metrics } = view.outcome.cut;
  const { name, meaning } = words.metrics[settings.metric];
  const undefinedOne = [settings.metric, ...matrixMetrics].find(
    (metric) => metrics[metric] === null,
  );
  const why =
    undefinedOne &&
    words.labelled(words.metrics[undefinedOne].name, explainMetric(view, undefinedOne, null));
  return html`<div class="metrics" role="group" aria-label=${text.parameters.metric.label}>${matrixMetrics.map((metric) => metricButton(view, metric))}</div>
    <div class="worked">${metricFormula(view, settings.metric, metrics)}
      <p class="note">${why ? `${why}.` : html`<b>${name}.</b> ${meaning}`}</p></div>`;
}

function selection(view: ThresholdView): string {
  const { words, format, text } = view;
  const { scored, selected } = view.outcome;
  const hasDots = view.settings.view === "cases" && scored.labels.length <= mostDots;
  if (!selected) return hasDots ? `${text.invitation} ${text.selectDot}` : text.invitation;
  const classes = classNames(view, scored);
  return text.selected({
    row: selected.row,
    actual: classes[selected.label] as string,
    score: scored.sweep.isProbability
      ? format.decimal(selected.score)
      : format.number(selected.score),
    predicted: classes[selected.cell === "tp" || selected.cell === "fp" ? 1 : 0],
    cell: words.cells[selected.cell].name,
  });
}

function thresholdFree(view: ThresholdView): string {
  const { words, text } = view;
  const { sweep } = view.outcome.scored;
  const figures = (["auc", "logLoss"] as const).map((metric) =>
    words.labelled(words.metrics[metric].name, explainMetric(view, metric, sweep[metric])),
  );
  const clipped =
    sweep.certainAndWrong > 0 ? ` (${text.certainAndWrong(sweep.certainAndWrong)})` : "";
  return `${figures.join(" · ")}${clipped}. ${text.anyThreshold}`;
}

function threeLayout(view: ThresholdView): Layout {
  const { metric } = view.settings;
  const { scored, three } = view.outcome;
  const entries = thresholdTitles(view).map((title, at): Figure => {
    const [name, value] = metricFigure(view, metric, three[at]?.metrics[metric] ?? null);
    return [name, value, title];
  });
  return {
    picture: pictures.three(view),
    figures: figures(...entries),
    controls: modelControl(view, scored),
    details: () => threeMatrices(view),
  };
}

export function layout(view: ThresholdView): Layout {
  const { control, settings } = view;
  const { scored, cut } = view.outcome;
  const classes = classNames(view, scored);
  if (settings.view === "three") return { ...threeLayout(view), positive: classes[1] };
  const matrix = { counts: cut.metrics, classes, swapped: scored.swapped, metric: settings.metric };
  const remark = html`<p class="note selection">${selection(view)}</p>`;
  return {
    picture: pictures[settings.view](view),
    figures: figures(
      ...keyMetrics(view).map((metric) => metricFigure(view, metric, cut.metrics[metric])),
    ),
    controls: html`${control("threshold", { span: cut.range })}${modelControl(view, scored)}
      ${settings.view === "cases" || settings.row >= 0 ? remark : nothing}`,
    details: () =>
      html`${confusionMatrix(view, matrix)}${metricPanel(view)}<p class="note">${thresholdFree(view)}</p>`,
    positive: classes[1],
  };
}

export function more(view: ThresholdView): unknown {
  const { scored } = view.outcome;
  return html`<div class="row fields">${sourceControls(view, scored)}${view.control("row")}</div>`;
}

export const styles = css`
  .metrics { display: grid; grid-template-columns: repeat(auto-fit, minmax(max(5.75em, 24%), 1fr)); gap: var(--space-1); }
  .metrics button { display: flex; flex-direction: column; justify-content: space-between; padding: var(--space-1); line-height: 1.15; }
  .metrics small { margin-block: auto; font-size: var(--text-s); }
  .metrics b { font-size: var(--text-l); }
  .metrics .none { font-size: var(--text-s); line-height: 1.56; }
  .worked { display: grid; gap: var(--space-1); align-content: start; min-height: 5.5em; }
  .selection { min-height: 2.8em; }
`;
