import { html } from "lit";
import { isScored, risingColumnsOf } from "../../datasets/data.ts";
import { heldOut } from "../../datasets/split.ts";
import type { Core, Vector } from "../../engine/calls.ts";
import { nextTask } from "../../engine/tasks.ts";
import { dataTable } from "../../ui/export/table.ts";
import { figures } from "../../ui/figures.ts";
import { formula } from "../../ui/math.ts";
import { snap } from "../../ui/parameters/attributes.ts";
import { axisEnd, classClouds, classSeries, mostDots, spaced } from "../../ui/plot/cloud.ts";
import { figure } from "../../ui/plot/figure.ts";
import type { Handle, Line } from "../../ui/plot/spec.ts";
import { classesIn } from "../../ui/scores/describe.ts";
import { classMark } from "../../ui/theme/palette.ts";
import type { Layout } from "../../ui/widget/definition.ts";
import { fromExample, fromGiven, withSettings } from "../../ui/widget/provenance.ts";
import { parameters } from "./parameters.ts";
import { lossInPython } from "./scripts/index.ts";
import { type LogisticPart, type LogisticRun, type LogisticView, thresholdOf } from "./shared.ts";

const example = { labels: [1, 1, 0, 0], scores: [0.9, 0.45, 0.3, 0.8] };
const draggedRange = { min: 0.01, max: 0.99, step: 0.01 };
const grid = spaced({ min: 0.004, max: 0.996 }, 199);

/** The loss at each score of the grid, for a case of each class. */
const lossCurves = (core: Core) =>
  [0, 1].map((label) => core.caseLosses({ labels: grid.map(() => label), scores: grid }).losses);

/** The user's cases, if their scores are probabilities. */
export async function givenCases({ data: given, job }: LogisticRun) {
  if (!isScored(given)) return undefined;
  const data = job.derive(heldOut, given);
  const [column] = job.derive(risingColumnsOf, data);
  const cases = { labels: data.labels, scores: column?.values as Vector };
  const { isProbability } = await job.run("sweep", cases);
  const provenance = fromGiven(data, [column?.name ?? ""], {});
  return isProbability ? { ...cases, classes: data.classes, provenance } : undefined;
}

async function compute(run: LogisticRun) {
  const { job, settings } = run;
  const given = await givenCases(run);
  const { labels, scores: recorded } = given ?? example;
  const few = labels.length <= parameters.probabilities.most;
  const edited = few && settings.probabilities.length === labels.length;
  const scores = edited ? settings.probabilities : recorded;
  const threshold = thresholdOf(run);
  const result = await job.run("caseLosses", { labels, scores });
  const sweep = await job.run("sweep", { labels, scores });
  const clouds = job.derive(classClouds, job.core, scores, result.losses, labels);
  // Binning a million cases and drawing them would make one long task.
  if (labels.length > mostDots) await nextTask();
  return {
    ...result,
    provenance: withSettings(given?.provenance ?? fromExample("invented"), { threshold }),
    given,
    edited,
    labels,
    scores,
    few,
    threshold,
    metrics: job.core.cut({ sweep, threshold }),
    clouds,
    curves: job.derive(lossCurves, job.core),
  };
}

type Losses = Awaited<ReturnType<typeof compute>>;
type LossView = LogisticView<Losses>;

function caseHandles(view: LossView): Handle[] {
  const { scores, losses, few } = view.outcome;
  return Array.from(few ? scores : [], (score, row) => ({
    label: view.text.loss.case(row + 1),
    valueText: view.format.number(score),
    axis: "x",
    ring: true,
    x: score,
    y: Number(losses[row]),
    disabled: !view.canChange("probabilities"),
    move: ({ x }) =>
      view.set({ probabilities: Array.from(scores).with(row, snap(x, draggedRange)) }),
  }));
}

function layout(view: LossView): Layout {
  const { text, format, words } = view;
  const { labels, scores, losses, mean, costliest, clouds, curves, threshold, few } = view.outcome;
  const classes = classesIn(view, undefined, view.outcome.given?.classes);
  const termOf = (label: number) => (label === 1 ? "−ln(p)" : "−ln(1 − p)");
  const lines = curves.map(
    (y, label): Line => ({ kind: "line", colour: classMark(label).colour, width: 2, x: grid, y }),
  );
  const names = classes.map((name, label) =>
    words.labelled(`${name} (y = ${label})`, termOf(label)),
  );
  const lossColumn = { label: words.metrics.logLoss.name, format: format.decimal };
  const table = () => ({
    title: text.loss.table,
    columns: ["", "y", "p", text.loss.term, lossColumn],
    current: costliest,
    rows: {
      length: losses.length,
      at(row: number) {
        const [label, score, loss] = [
          Number(labels[row]),
          Number(scores[row]),
          Number(losses[row]),
        ];
        return [text.loss.case(row + 1), label, score, termOf(label), loss];
      },
    },
  });
  const handles = caseHandles(view);
  const { fp, fn } = view.outcome.metrics;
  return {
    picture: figure(view, {
      title: text.loss.title,
      summary: text.meanLoss(mean),
      x: { label: words.scores.probabilityOf(classes[1]), min: 0, max: 1 },
      y: { label: words.metrics.logLoss.name, min: 0, max: axisEnd(5, Number(losses[costliest])) },
      series: [...lines, ...classSeries(clouds, names)],
      guides: [
        { x: threshold, colour: "muted", dashed: true, label: words.parameters.threshold.label },
        { y: mean, dashed: true, label: text.loss.mean(mean) },
      ],
      marks: handles.map(({ x, y }, row) => ({
        x,
        y: y + 0.2,
        side: "above",
        text: String(row + 1),
      })),
      handles,
      table,
    }),
    figures: figures(
      [words.metrics.logLoss.name, format.decimal(mean)],
      [text.loss.mistakeCount, format.count(fp + fn)],
    ),
    unsuited: view.outcome.given ? undefined : text.builtIn(text.needsProbabilities),
    controls: html`<p class="note">${few ? text.loss.invitation : ""} ${text.loss.lesson}</p>`,
    details:
      () => html`${formula(`${words.metrics.logLoss.name} =`, "−y · ln(p)", "− (1 − y) · ln(1 − p)")}
      ${few ? dataTable(view, table()) : ""}`,
    positive: classes[1],
  };
}

export const loss: LogisticPart<Losses> = {
  compute,
  report: ({ mean, losses, costliest, few, metrics }) => ({
    logLoss: mean,
    losses: few ? Array.from(losses) : null,
    costliest,
    accuracy: metrics.accuracy,
  }),
  sentence({ text, outcome: { mean, losses, costliest, clipped, metrics, threshold } }) {
    const cost = text.loss.sentence(mean, costliest + 1, Number(losses[costliest]));
    const mistakes = text.loss.mistakes(metrics.fp + metrics.fn, threshold);
    return [cost, ...(clipped ? [text.loss.clipped] : []), mistakes].join(" ");
  },
  layout,
  more: (view) => view.control("threshold"),
  basis(view) {
    const { given, edited } = view.outcome;
    const rule = view.words.scores.rule(classesIn(view, undefined, given?.classes)[1]);
    if (!given) return [rule, view.text.loss.invented];
    return [rule, edited ? view.text.loss.edited : view.words.scores.given];
  },
  python: lossInPython,
};
