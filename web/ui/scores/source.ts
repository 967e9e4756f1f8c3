import { isScored, type ScoredData, scoreColumnsOf } from "../../datasets/data.ts";
import { type Dataset, selectColumns } from "../../datasets/dataset.ts";
import { lessonModel } from "../../datasets/lesson-model.ts";
import type { Sweep, Vector } from "../../engine/calls.ts";
import { decodeOption } from "../parameters/attributes.ts";
import { folds, seed, threshold, trees } from "../parameters/common.ts";
import { choice, type Settings, text } from "../parameters/declare.ts";
import type { Run } from "../widget/definition.ts";
import { growForest, scoreOutOfFold, treesFor } from "./out-of-fold.ts";

/** The parameters of any widget that judges one model's scores. */
export const scoreParameters = {
  threshold,
  model: choice("logistic", "weak", "unscaled", "lesson", "lda", "forest"),
  example: choice("biopsies", "heart"),
  positive: text(),
  column: text(),
  folds,
  seed,
  trees,
};

export type ScoreSettings = Settings<typeof scoreParameters>;
export type ModelName = ScoreSettings["model"];

export interface Scored {
  /** 1 is the positive class, after any swap. */
  labels: Vector;
  scores: Vector;
  sweep: Sweep;
  /** The data's class names, in its own order; none if they were not given. */
  classes: readonly string[] | undefined;
  /** Whether the data's first class is the positive one. */
  swapped: boolean;
  /** How the scores were made, unless they were given. */
  fit?: { model: ModelName; dataset: Dataset; folds: number | undefined; trees: number };
  column?: string;
}

export const weakModel = { columns: ["mean_texture", "mean_smoothness"], folds: 5 };

export function modelsFor({ source }: Dataset): readonly ModelName[] {
  const { options } = scoreParameters.model;
  return source === "biopsies"
    ? options
    : options.filter((model) => model !== "weak" && model !== "lesson");
}

function isSwapped(
  positive: string,
  classes: readonly string[] = ["0", "1"],
  usually = false,
): boolean {
  return positive === "" ? usually : decodeOption(classes, positive, "positive") === classes[0];
}

async function givenScores({ job, settings }: Run<typeof scoreParameters>, data: ScoredData) {
  const columns = scoreColumnsOf(data);
  const names = columns.map(({ name }) => name);
  const column = decodeOption(names, settings.column || (names[0] as string), "column");
  const cases = { labels: data.labels, scores: columns[names.indexOf(column)]?.values as Vector };
  const swapped = isSwapped(settings.positive, data.classes);
  return {
    ...(swapped ? await job.run("swapClasses", cases) : cases),
    swapped,
    column,
    classes: data.classes,
  };
}

async function fittedScores({ job, settings, features }: Run<typeof scoreParameters>) {
  const whole = await features(settings.example);
  const model = modelsFor(whole).includes(settings.model) ? settings.model : "logistic";
  const dataset = model === "weak" ? selectColumns(whole, weakModel.columns) : whole;
  const { x, levels, classes } = dataset;
  const swapped = isSwapped(settings.positive, classes, model === "lesson");
  const y = swapped
    ? job.keep(["swap", dataset.y], () => Array.from(dataset.y, (code) => 1 - code))
    : dataset.y;
  const trees = treesFor(dataset, settings.trees);
  const scoredBy = (scores: Vector, folds?: number) => ({
    labels: y,
    scores,
    swapped,
    classes,
    fit: { model, dataset, folds, trees },
  });
  // Messages name classes by their codes, which a swap has exchanged.
  if (swapped)
    await features(settings.example, () => ({ ...dataset, classes: [...classes].reverse() }));

  if (model === "lesson") {
    const sign = swapped ? 1 : -1;
    const coefficients = lessonModel.coefficients.map((coefficient) => sign * coefficient);
    return scoredBy(
      job.call("predictLogistic", { x, coefficients, intercept: sign * lessonModel.intercept })
        .scores,
    );
  }
  if (model === "unscaled") {
    const fit = await job.run("fitLogistic", { x, levels, y, standardize: false });
    return scoredBy((await job.run("predictLogistic", { ...fit, x })).scores);
  }
  const folds = model === "weak" ? weakModel.folds : settings.folds;
  const { seed } = settings;
  const request = {
    x,
    levels,
    y,
    folds,
    seed,
    trees,
    model: model === "weak" ? "logistic" : model,
  };
  if (model === "forest") return scoredBy((await growForest(job, request)).scores, folds);
  // The shipped data is fitted in less time than a worker takes to start.
  const { scores } =
    dataset.source === "own"
      ? await scoreOutOfFold(job, request)
      : job.call("crossValidate", request);
  return scoredBy(scores, folds);
}

/** The scores that the settings ask for, sorted once. A change of threshold costs nothing here. */
export async function loadScores(run: Run<typeof scoreParameters>): Promise<Scored> {
  const cases = await (isScored(run.data) ? givenScores(run, run.data) : fittedScores(run));
  const { labels, scores } = cases;
  return {
    ...cases,
    sweep: await run.job.sized(labels.length, "sweep", { labels, scores }),
  };
}
