import type { Estimate, Goal, Sweep } from "../../engine/calls.ts";
import { snap } from "../../ui/parameters/attributes.ts";
import type { ReportRun, TwoClassCases } from "./cases.ts";
import { parameters } from "./parameters.ts";
import { resamplesFor } from "./resamples.ts";
import { calibrationFaults, fewestCases, rankingVerdict } from "./verdicts.ts";

/** What the scores are, which decides what can be asked of them. */
function natureOf({ isLowMarker }: TwoClassCases, { isProbability, thresholds }: Sweep) {
  if (isLowMarker || !isProbability) return "marker";
  const isBinary = thresholds.length <= 2 && thresholds.every((score) => score % 1 === 0);
  return isBinary ? "decisions" : "probabilities";
}

export const valueAlone = (estimate: Estimate | null): Estimate | null =>
  estimate && { value: estimate.value, low: null, high: null };

/** All that one sort gives. */
export async function rankCases({ job }: ReportRun, cases: TwoClassCases) {
  const { labels, scores } = cases;
  const sweep = await job.run("sweep", { labels, scores });
  const curves = await job.run("curves", { sweep });
  const isFew = Math.min(sweep.positives, sweep.negatives) < fewestCases;
  const { low = null, high = null } = (!isFew && curves.interval) || {};
  const auc = sweep.auc === null ? null : { value: sweep.auc, low, high };
  return {
    sweep,
    curves,
    histogram: await job.run("histogram", { sweep, bins: 20 }),
    auc,
    isFew,
    nature: natureOf(cases, sweep),
    verdict: rankingVerdict(auc, sweep.lowest === sweep.highest, isFew),
  } as const;
}

export type Ranking = Awaited<ReturnType<typeof rankCases>>;

function goalOf({ settings, within }: ReportRun, cases: TwoClassCases, ranking: Ranking): Goal {
  const { goal: rule, missCost } = settings;
  const costs = { falsePositive: 1, falseNegative: missCost };
  if (ranking.nature === "decisions") return { rule: "fixed", target: 1, costs };
  if (rule === "capacity") {
    const max = cases.labels.length;
    return { rule, target: within("capacity", { max, usual: Math.ceil(max / 5) }), costs };
  }
  if (rule === "fixed") {
    const sign = cases.isLowMarker ? -1 : 1;
    const anywhere = { min: -Infinity, max: Infinity, usual: sign * ranking.sweep.breakEven };
    const target = sign * within("threshold", ranking.nature === "marker" ? anywhere : {});
    return { rule, target, costs };
  }
  const hasTarget = rule === "recall" || rule === "precision" || rule === "specificity";
  return { rule, target: hasTarget ? settings[rule] : 0, costs };
}

async function compareWith({ job }: ReportRun, cases: TwoClassCases, { isFew }: Ranking) {
  const { labels, scores: first } = cases;
  const compare = async ({ name, scores }: TwoClassCases["rivals"][number]) => {
    const sweep = await job.run("sweep", { labels, scores });
    const { roc } = await job.run("curves", { sweep });
    const paired = await job.run("compareAucs", { labels, first, second: scores });
    const gap = paired && { value: paired.difference, low: paired.low, high: paired.high };
    return { name, roc, auc: sweep.auc, gap: isFew ? valueAlone(gap) : gap };
  };
  return Promise.all(cases.rivals.map(compare));
}

async function calibrate({ job, settings }: ReportRun, cases: TwoClassCases, ranking: Ranking) {
  if (ranking.nature !== "probabilities") return { study: null, recalibration: null };
  const { labels, scores, validation } = cases;
  const study = await job.run("studyCalibration", { labels, scores });
  const isFaulty = !ranking.isFew && calibrationFaults(study).length > 0;
  const request = { labels, scores, validation, seed: settings.seed };
  return { study, recalibration: isFaulty ? await job.run("recalibrate", request) : null };
}

/** All that takes resamples or fits. */
export async function judgeCases(run: ReportRun, cases: TwoClassCases, ranking: Ranking) {
  const { job, settings } = run;
  const { labels, scores, validation } = cases;
  const resamples = ranking.isFew ? 0 : resamplesFor(labels.length);
  const request = { labels, scores, resamples, seed: settings.seed };
  const goal = goalOf(run, cases, ranking);
  // Calibration starts first, since a second long call may follow from it.
  const [calibration, choice, { averagePrecision, brier }, bands, rivals] = await Promise.all([
    calibrate(run, cases, ranking),
    job.run("chooseThreshold", { ...request, validation, goal }),
    job.run("assess", request),
    job.run("curveBands", request),
    compareWith(run, cases, ranking),
  ]);
  // Without a threshold to use, the folds' decisions describe nothing that could be done.
  const honest = choice.threshold && choice.honest;
  const { recall, specificity } = honest ?? {};
  // Until the user gives the share that they expect, it is that of their cases.
  const usual = snap(ranking.curves.prevalence, parameters.prevalence);
  const prevalence = run.within("prevalence", { usual });
  const expected =
    recall && specificity
      ? await job.run("population", {
          prevalence,
          recall: recall.value,
          specificity: specificity.value,
        })
      : null;
  return {
    ...calibration,
    resamples,
    goal,
    choice,
    honest,
    averagePrecision,
    brier: calibration.study && brier,
    bands,
    decision: calibration.study && bands.decision,
    rivals,
    expected,
  };
}

export type Judgement = Awaited<ReturnType<typeof judgeCases>>;
