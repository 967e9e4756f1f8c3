import type { CalibrationStudy, Curve, CurveBand } from "../../engine/calls.ts";
import type { Axis, Band, Line, Plot, Series } from "../../ui/plot/spec.ts";
import { chanceLine, rocFrame } from "../../ui/scores/roc-frame.ts";
import { type Colour, classMark } from "../../ui/theme/palette.ts";
import {
  hasTwoClasses,
  type ManyClassOutcome,
  type ReportView,
  type TwoClassOutcome,
} from "./compute.ts";
import { calibrationFindings, rankingFindings, usefulness } from "./findings.ts";
import { classNames, ownScore, scoreName } from "./write.ts";

type Two = ReportView<TwoClassOutcome>;

const rivalColours: readonly Colour[] = ["green", "pink", "gold", "muted"];
const shares = (label: string, max = 1): Axis => ({ label, min: 0, max, percent: true });

function bandOf({ x, low, high }: CurveBand, colour: Colour = "accent"): Band {
  return { kind: "band", x, y: low, high, colour, opacity: 0.18 };
}

function lineOf({ x, y }: Curve | CurveBand, colour: Colour, label: string): Line {
  return { kind: "line", x, y, colour, label };
}

/** A mirror histogram: each class has its own half, as a share of itself, so a rare one shows. */
export function scoresPlot(view: Two): Plot {
  const { histogram, sweep } = view.outcome.ranking;
  const text = view.text.plots;
  const names = classNames(view);
  const edges = Array.from(histogram.edges, (edge) => ownScore(view, edge));
  const halves = [
    Array.from(histogram.negatives, (count) => -count / (sweep.negatives || 1)),
    Array.from(histogram.positives, (count) => count / (sweep.positives || 1)),
  ];
  const reach = Math.ceil(10 * Math.max(...halves.flat().map(Math.abs))) / 10;
  const series = halves.map((toY, label): Series => {
    const [x, toX] = [edges.slice(0, -1), edges.slice(1)];
    const { colour } = classMark(label);
    return {
      kind: "boxes",
      x,
      toX,
      y: toY.map(() => 0),
      toY,
      colour,
      label: names[label] as string,
    };
  });
  const format = (share: number) => view.format.percent(Math.abs(share), 0);
  return {
    title: text.scores,
    summary: text.scoresSummary,
    x: { label: scoreName(view), min: Math.min(...edges), max: Math.max(...edges) },
    y: { label: text.shareOfClass, min: -reach, max: reach, format, ticks: [-reach, 0, reach] },
    series: series.reverse(),
    table: () => ({
      title: view.words.scores.title,
      columns: [view.words.scores.from, view.words.scores.to, ...names],
      rows: Array.from(histogram.positives, (count, bin) =>
        [edges[bin], edges[bin + 1], histogram.negatives[bin], count].map(Number),
      ),
    }),
  };
}

export function rocPlot(view: Two): Plot {
  const { ranking, judgement, cases } = view.outcome;
  const rivals = (judgement?.rivals ?? []).slice(0, rivalColours.length);
  const name = rivals.length > 0 ? cases.column : view.text.plots.model;
  const { x, y } = rocFrame(view, "whole", []);
  return {
    title: view.text.plots.roc,
    summary: rankingFindings(view).join(" "),
    x,
    y,
    // A column's name may be as wide as the chart.
    ...(rivals.length > 0 && { legend: true }),
    series: [
      { ...chanceLine, label: view.text.plots.chance },
      ...(judgement ? [bandOf(judgement.bands.roc)] : []),
      ...rivals.map((rival, at) => ({
        ...lineOf(rival.roc, rivalColours[at] as Colour, rival.name),
        width: 1.5,
      })),
      lineOf(ranking.curves.roc, "accent", name),
    ],
  };
}

export function precisionRecallPlot(view: Two): Plot {
  const { ranking, judgement } = view.outcome;
  const { metrics } = view.words;
  const text = view.text.plots;
  const { prevalence, precisionRecall } = ranking.curves;
  return {
    title: text.precisionRecall,
    summary: text.precisionRecallSummary,
    x: shares(metrics.recall.name),
    y: shares(metrics.precision.name),
    series: [
      { ...chanceLine, y: [prevalence, prevalence], label: text.chance },
      ...(judgement ? [bandOf(judgement.bands.precisionRecall)] : []),
      { ...lineOf(precisionRecall, "accent", text.model), step: "before" },
    ],
  };
}

export function classRocPlot(view: ReportView<ManyClassOutcome>): Plot | undefined {
  const { scored } = view.outcome.judgement;
  if (!scored) return undefined;
  const names = classNames(view);
  const { x, y } = rocFrame(view, "whole", []);
  const lines = scored.evaluation.classes
    .slice(0, 6)
    .map(({ roc }, code) => lineOf(roc, classMark(code).colour, names[code] as string));
  const { roc: title, classRocSummary: summary } = view.text.plots;
  return { title, summary, x, y, series: [chanceLine, ...lines] };
}

/** A dot for each group of cases. Without a curve and its band, each dot has its own interval. */
function calibrationSeries(view: ReportView, study: CalibrationStudy, colour: Colour): Series[] {
  const { groups, curve } = study;
  const { outcome } = view;
  const text = view.text.plots;
  const x = groups.map((group) => group.meanProbability);
  const y = groups.map((group) => group.positiveShare.value);
  const dots: Series = { kind: "points", x, y, colour: "ink", size: 3.5, label: text.groups };
  const isFew = outcome.kind === "two" ? outcome.ranking.isFew : outcome.judgement.isFew;
  if (curve.x.length > 0 && !isFew) {
    return [bandOf(curve, colour), lineOf(curve, colour, text.smoothed), dots];
  }
  const ends = groups.flatMap(({ positiveShare: { low, high } }) => [low, high, Number.NaN]);
  const places = x.flatMap((mean) => [mean, mean, mean]);
  return [{ kind: "line", x: places, y: ends.map(Number), colour }, dots];
}

/** `after` draws the recalibrated probabilities, on the same axes. */
export function calibrationPlot(view: ReportView, after = false): Plot | undefined {
  const { judgement } = view.outcome;
  const recalibrated = hasTwoClasses(view) ? view.outcome.judgement?.recalibration?.after : null;
  const study = after ? recalibrated : judgement?.study;
  if (!study || !judgement?.study) return undefined;
  const text = view.text.plots;
  const { groups, curve } = judgement.study;
  const reach = Math.max(
    ...curve.x,
    ...groups.flatMap((group) => [group.meanProbability, Number(group.positiveShare.high)]),
  );
  const max = [0.05, 0.1, 0.25, 0.5].find((end) => reach <= end) ?? 1;
  const isTwo = hasTwoClasses(view);
  return {
    title: after ? text.recalibrated : text.calibration,
    summary: after ? text.recalibratedSummary : calibrationFindings(view).join(" "),
    x: shares(isTwo ? text.predicted : text.confidence, max),
    y: shares(isTwo ? text.observed : text.correct, max),
    series: [
      { ...chanceLine, label: text.ideal },
      ...calibrationSeries(view, study, after ? "green" : "accent"),
    ],
  };
}

export function decisionPlot(view: Two): Plot | undefined {
  const { judgement, ranking } = view.outcome;
  if (!judgement?.decision) return undefined;
  const text = view.text.plots;
  const { model, everyone, usefulTo } = judgement.decision;
  const { prevalence } = ranking.curves;
  const usualMax = prevalence < 0.2 && Number(usefulTo) < 0.5 ? 0.5 : 1;
  const max = Number(model.x.at(-1)) > 0.5 ? usualMax : 0.1;
  // No model gains more than the prevalence.
  const unit = 10 ** Math.floor(Math.log10(prevalence));
  const highest = unit * Math.ceil(prevalence / unit);
  return {
    title: text.decision,
    summary: usefulness(view) ?? text.decisionSummary,
    x: shares(text.risk, max),
    y: { label: text.netBenefit, min: -highest / 5, max: highest },
    series: [
      bandOf(model),
      { ...chanceLine, x: [0, max], y: [0, 0], colour: "ink", label: text.noOne },
      { kind: "line", x: model.x, y: everyone, colour: "gold", width: 1.5, label: text.everyone },
      lineOf(model, "accent", text.model),
    ],
  };
}
