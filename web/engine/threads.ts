import type { CallName, RequestOf } from "./calls.ts";
import { shapeOf } from "./cost.ts";
import { countNumbers } from "./lists.ts";

/** These take less time than copying their request to a worker would, whatever its size. */
const lookups: readonly CallName[] = [
  "cut",
  "cutAtRate",
  "decisionRegions",
  "exerciseSheet",
  "explainScore",
  "gradeWork",
  "histogram",
  "imbalanceChange",
  "inventSample",
  "joinFolds",
  "joinVotes",
  "leastCost",
  "logisticBoundary",
  "markSheet",
  "metricCurves",
  "metricsAtPrevalence",
  "metricsOf",
  "pairAt",
  "paradox",
  "population",
  "predictNewCase",
  "summarizeClass",
  "summarizeImbalance",
  "summarizeRemedy",
  "syntheticScores",
];

/** These go over their numbers a few times, or sort them. */
const passes: readonly CallName[] = [
  "assessGroups",
  "aucInterval",
  "binPoints",
  "calibration",
  "caseLosses",
  "casesInCell",
  "compareAucs",
  "completeRows",
  "curves",
  "deal",
  "dealFolds",
  "drawTestSet",
  "evaluate",
  "evaluateMulticlass",
  "fillGaps",
  "findCopies",
  "findGiveaways",
  "foldFigures",
  "judgeRows",
  "predictLogistic",
  "predictTree",
  "resampleToPrior",
  "sigmoidAlong",
  "split",
  "studyCalibration",
  "studyLine",
  "studyPolynomial",
  "swapClasses",
  "sweep",
  "tuneThreshold",
];

/** These also solve a system in their p encoded columns, for about (n + p)·p² steps a fit. */
const linearFits: readonly CallName[] = [
  "crossValidate",
  "fitLinear",
  "fitLogistic",
  "trainOnRows",
];

// Either takes a few milliseconds.
const fewNumbers = 25_000;
const fewSteps = 6e6;

function stepsToFit(request: RequestOf<"crossValidate">, fits: number): number {
  const { rows, width } = shapeOf(request);
  const isLinear = [undefined, "logistic", "lda", "softmax"].includes(request.model);
  return isLinear ? fits * (rows + width) * width ** 2 : Infinity;
}

/** Whether a call is quick enough to make on this thread, so that a drag waits for no worker. */
export function runsHere<Name extends CallName>(name: Name, request: RequestOf<Name>): boolean {
  if (lookups.includes(name)) return true;
  if (countNumbers(request) > fewNumbers) return false;
  if (!linearFits.includes(name)) return passes.includes(name);
  const fit = request as RequestOf<"crossValidate">;
  const fits = name === "crossValidate" ? (fit.folds ?? 10) * (fit.repeats ?? 1) : 1;
  return stepsToFit(fit, fits) <= fewSteps;
}
