import type { Confusion } from "../../../engine/calls.ts";
import type { Translated } from "../../language.ts";
import { namesOf } from "../../names.ts";
import { cases } from "../cases.ts";
import { format } from "../format.ts";
import { metrics } from "../metrics.ts";
import { parameters } from "../parameters.ts";

const { count, plural } = format;
const outOf = (part: number, whole: number, noun: string) =>
  `${count(part)} of ${count(whole)} ${noun} ${plural(part, { one: "is", other: "are" })}`;

interface Setting {
  threshold: number;
  metrics: Confusion;
}

export const text = {
  title: "The threshold and the confusion matrix",
  parameters: {
    ...parameters,
    view: {
      label: "Show",
      options: {
        cases: "Cases",
        histogram: "Histogram",
        curves: "Metrics by threshold",
        three: "Three thresholds",
      },
    },
    metric: {
      label: "Metric",
      help: "Its formula is shown, and its cells light up.",
      options: namesOf(metrics),
    },
    row: { label: "Row to inspect, from 0", help: "Shows one case’s score; −1 selects none." },
  },
  atThreshold: (threshold: string) => `At a threshold of ${threshold},`,
  patients: {
    biopsies: ({ tp, fp, fn, tn }: Confusion) =>
      `${outOf(fn, tp + fn, "cancers")} missed; ${outOf(fp, fp + tn, "healthy people")} called back.`,
    heart: ({ tp, fp, fn, tn }: Confusion) =>
      `${outOf(fn, tp + fn, "heart patients")} missed; ${outOf(fp, fp + tn, "healthy people")} called back.`,
  },
  filter: ({ tp, fp, fn, tn }: Confusion) =>
    `${count(fn)} of ${count(tp + fn)} spam messages ${plural(fn, { one: "gets", other: "get" })} through; ${outOf(fp, fp + tn, "wanted messages")} lost.`,
  mistakes: ({ tp, fp, fn, tn }: Confusion, positive: string, negative: string) =>
    `${outOf(fn, tp + fn, cases(positive))} missed; ${outOf(fp, fp + tn, cases(negative))} wrongly flagged.`,
  otherRecall: (ofHealthy: string, ofIll: string) =>
    `The healthy are the positive class here: the ${ofHealthy} recall is theirs, and for the ill it is ${ofIll}.`,
  tradeOff: (low: Setting, high: Setting) =>
    `Raising the threshold from ${format.full(low.threshold)} to ${format.full(high.threshold)} takes false positives from ${count(low.metrics.fp)} to ${count(high.metrics.fp)}, and false negatives from ${count(low.metrics.fn)} to ${count(high.metrics.fn)}. The model is the same.`,
  histogram: "Scores by true class, each class on its own scale",
  curves: "The metrics against the threshold",
  three: "The same model at three thresholds",
  mistakesAtThree: "The two kinds of mistake, at three thresholds",
  invitation: "Drag the threshold. The shaded corners hold the mistakes.",
  selectDot: "Select a dot to see its score.",
  selected: (chosen: {
    row: number;
    actual: string;
    score: string;
    predicted: string;
    cell: string;
  }) =>
    `Row ${chosen.row} is truly “${chosen.actual}”. It scores ${chosen.score} and is predicted “${chosen.predicted}”: one of the ${chosen.cell}.`,
  anyThreshold: "These do not depend on the threshold.",
  certainAndWrong: (rows: number) =>
    `infinite without clipping: ${count(rows)} ${plural(rows, { one: "row was", other: "rows were" })} certain and wrong`,
};

export type Text = Translated<typeof text>;
