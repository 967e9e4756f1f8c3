// What the figures say, in sentences. The first of each list answers its step's question.
import type { CalibrationStudy } from "../../engine/calls.ts";
import { writeMetric } from "../../ui/scores/metrics.ts";
import {
  figuresByClass,
  hasTwoClasses,
  type ManyClassOutcome,
  type ReportView,
  type TwoClassOutcome,
} from "./compute.ts";
import type { Judgement } from "./two-classes.ts";
import {
  calibrationFaults,
  calibrationVerdict,
  fewestCases,
  figureOf,
  goalVerdict,
  sideOf,
} from "./verdicts.ts";
import {
  classNames,
  complementedColumn,
  ownScore,
  percent,
  percentBeside,
  written,
} from "./write.ts";

type Two = ReportView<TwoClassOutcome>;
type Many = ReportView<ManyClassOutcome>;

export const sentences = (...all: Array<string | false | null | undefined>) =>
  all.filter((sentence): sentence is string => Boolean(sentence));

export const mostNamed = 3;

export function dataFindings(view: ReportView): string[] {
  const { outcome } = view;
  const text = view.text.findings.data;
  const { labels, training, validating, fit, facts } = outcome.cases;
  const names = classNames(view);
  return sentences(
    outcome.kind === "two"
      ? text.twoClasses(labels.length, outcome.ranking.sweep.positives, names[1] as string)
      : text.manyClasses(labels.length, names.length),
    validating > 0 && text.validation(validating),
    training > 0 && text.training(training),
    fit && text.fitted,
    fit && facts.split && text.splitUnused,
  );
}

function rankingOfTwo(view: Two): string[] {
  const { ranking, judgement, cases } = view.outcome;
  const text = view.text.findings.ranking;
  const { verdict, auc, sweep, nature } = ranking;
  const isRanked = verdict !== "oneClass" && verdict !== "constant";
  const answer = text.verdicts[verdict](
    Math.min(sweep.positives, sweep.negatives),
    cases.isLowMarker,
  );
  if (!isRanked) return [answer];
  const rivals = (judgement?.rivals ?? []).slice(0, mostNamed).map(({ name, gap }) => {
    const side = gap ? sideOf(gap, 0) : "same";
    return text.against[side](cases.column, name, written(view, gap, "decimal"));
  });
  return sentences(
    `${answer} ${text.auc(written(view, auc, "decimal"))}`,
    nature === "decisions" ? text.decisions : text.pairs(percent(view, sweep.auc)),
    ...rivals,
  );
}

function accuracyOfMany(view: Many): string[] {
  const text = view.text.findings.classes;
  const { accuracy, baseline } = view.outcome.judgement.called;
  const names = classNames(view);
  const classes = figuresByClass(view.outcome).map((each, code) => ({
    ...each,
    name: names[code] as string,
  }));
  const [weakest] = classes
    .filter(({ cases, recall }) => cases >= fewestCases && Number(recall?.value) < 1)
    .sort((first, second) => Number(first.recall?.value) - Number(second.recall?.value));
  const small = classes.filter(({ cases }) => cases < fewestCases).map(({ name }) => name);
  return sentences(
    text.accuracy(written(view, accuracy)),
    text.baseline[sideOf(accuracy, baseline)](percent(view, baseline)),
    weakest && text.weakest(weakest.name, written(view, weakest.recall)),
    small.length > 0 && text.small(small.slice(0, mostNamed), small.length),
  );
}

export const rankingFindings = (view: ReportView): string[] =>
  hasTwoClasses(view) ? rankingOfTwo(view) : accuracyOfMany(view as Many);

function recalibrationFinding(view: ReportView, study: CalibrationStudy): string | undefined {
  const recalibration = hasTwoClasses(view) && view.outcome.judgement?.recalibration;
  if (!recalibration) return undefined;
  const text = view.text.findings.calibration;
  const digits = study.brier < 0.01 ? 5 : study.brier < 0.1 ? 4 : 3;
  const [before, after] = [study.brier, recalibration.after.brier].map((brier) =>
    view.format.decimal(brier, digits),
  ) as [string, string];
  const helps = recalibration.after.brier < study.brier && before !== after;
  return (helps ? text.recalibrationHelps : text.recalibrationFails)(before, after);
}

export function calibrationFindings(view: ReportView): string[] {
  const { outcome } = view;
  const text = view.text.findings.calibration;
  const study = outcome.judgement?.study;
  if (!study) {
    const isMarker =
      outcome.kind === "two" ? outcome.ranking.nature === "marker" : outcome.judgement.scored;
    return [isMarker ? text.marker : text.decisions];
  }
  const isFew = outcome.kind === "two" ? outcome.ranking.isFew : outcome.judgement.isFew;
  const verdict = calibrationVerdict(study, isFew);
  const [, second] = isFew ? [] : calibrationFaults(study);
  const mean = outcome.kind === "two" ? text.mean : text.meanConfidence;
  return sentences(
    `${text.verdicts[verdict === "none" ? "few" : verdict]} ${mean(percent(view, study.meanProbability), percent(view, study.prevalence))}`,
    (second === "extreme" || second === "timid") && text.also[second],
    recalibrationFinding(view, study),
    study.certain > 0 && text.certain(study.certain),
  );
}

/** The goal, to follow "The goal is to…". */
export function goalInWords(view: Two, { goal }: Judgement): string {
  const { format, text } = view;
  const { rule, target, costs } = goal;
  const value = rule === "cost" ? costs.falseNegative : target;
  const isShare = rule === "recall" || rule === "precision" || rule === "specificity";
  return text.findings.goal.aims[rule](isShare ? format.share(value) : format.full(value));
}

export function ruleInWords(view: Two, threshold: number): string {
  const text = view.text.findings.goal;
  if (view.outcome.ranking.nature === "decisions") return text.asGiven;
  const rule = view.outcome.cases.isLowMarker ? text.atMost : text.atLeast;
  const column = complementedColumn(view);
  const said = rule(view.format.full(ownScore(view, threshold)));
  return sentences(said, column && text.complemented(column)).join(" ");
}

function wandering(view: Two, { choice }: Judgement): string | undefined {
  const { low = null, high = null } = choice.threshold ?? {};
  if (low === null || high === null) return undefined;
  const ends = [low, high].map((end) => ownScore(view, end)).sort((a, b) => a - b);
  const digits = high - low < Math.abs(high) / 10 ? 4 : 2;
  const [from, to] = ends.map((end) => view.format.number(end, digits)) as [string, string];
  return view.text.findings.goal.wanders(from, to);
}

export function goalFindings(view: Two): string[] {
  const { judgement, ranking } = view.outcome;
  if (!judgement) return [];
  const text = view.text.findings.goal;
  const { goal, choice, honest } = judgement;
  const verdict = goalVerdict(goal, choice);
  if (!choice.threshold) {
    if (ranking.verdict === "oneClass") return [text.oneClass];
    const labels = Array.from(view.outcome.cases.validation?.labels ?? [0, 1]);
    if (new Set(labels).size === 1) return [text.oneClassInValidation];
    const flagsNobody = goal.rule === "cost" || goal.rule === "youden";
    return [flagsNobody ? text.nobody : text.unreachable(goalInWords(view, judgement))];
  }
  const rule = ruleInWords(view, choice.threshold.value);
  if (!honest) return [`${rule} ${text.unjudged}`];
  const { recall, specificity, tp, fp, fn, tn } = honest;
  const reached = honest[figureOf(goal)];
  return sentences(
    sentences(
      rule,
      recall && text.catches(written(view, recall)),
      specificity && text.clears(written(view, specificity)),
    ).join(" "),
    verdict &&
      verdict !== "unreachable" &&
      verdict !== "unjudged" &&
      text.verdicts[verdict](
        reached ? percentBeside(view, reached.value, goal.target) : view.words.undefined,
      ),
    goal.rule === "capacity" && text.flagged(tp + fp),
    tn + fn === 0 && text.everyone,
    tp + fp === 0 && text.noOne,
    wandering(view, judgement),
  );
}

/** The figure that the goal is after, as it seems on the cases that chose and as it is on others. */
export function optimism(view: Two): string | undefined {
  const { judgement } = view.outcome;
  if (!judgement?.honest || !judgement.choice.optimistic) return undefined;
  const figure = figureOf(judgement.goal);
  const text = view.text.findings.goal;
  const { name } = view.words.metrics[figure];
  const optimistic = writeMetric(view, figure, judgement.choice.optimistic[figure]);
  const honest = writeMetric(view, figure, judgement.honest[figure]?.value ?? null);
  return optimistic === honest
    ? text.noOptimism(name, honest)
    : text.optimism(name, optimistic, honest);
}

export function usefulness(view: Two): string | undefined {
  const { judgement, ranking } = view.outcome;
  if (!judgement?.decision || ranking.isFew) return undefined;
  const text = view.text.findings.goal;
  const { usefulFrom, usefulTo } = judgement.decision;
  const { share } = view.format;
  return sentences(
    usefulFrom === null || usefulTo === null
      ? text.neverUseful
      : text.useful(share(usefulFrom), share(usefulTo)),
    judgement.recalibration && text.uncorrected,
  ).join(" ");
}

export function perThousand(view: Two): string | undefined {
  const expected = view.outcome.judgement?.expected;
  if (!expected) return undefined;
  const prevalence = view.format.share(view.settings.prevalence);
  return view.text.findings.goal.perThousand(prevalence, expected.model);
}
