import { hasTwoClasses, type ReportView, type TwoClassOutcome } from "./compute.ts";
import { goalInWords, sentences } from "./findings.ts";
import { classNames, complementedColumn } from "./write.ts";

/** Where the scores come from. */
export function basis(view: ReportView): string[] {
  const { fit } = view.outcome.cases;
  const { models, scores } = view.words;
  if (!fit) return [complementedColumn(view) ? scores.complemented : scores.given];
  return [models[fit.preset].recipe(fit.options), scores.outOfFold(Number(fit.folds), fit.seed)];
}

function methodsOfTwo(view: ReportView<TwoClassOutcome>): string[] {
  const { judgement, cases, ranking } = view.outcome;
  if (!judgement) return [];
  const text = view.text.methods;
  const { goal, choice, honest, study, recalibration, decision, rivals, resamples } = judgement;
  const isChosen = goal.rule !== "fixed" && honest;
  const aim = goalInWords(view, judgement);
  return sentences(
    text.positive(classNames(view)[1] as string),
    ranking.auc && (ranking.isFew ? text.few : text.discrimination),
    rivals.length > 0 && !ranking.isFew && text.comparison,
    study && !ranking.isFew && text.calibration,
    study && !ranking.isFew && study.curve.x.length > 0 && text.spline,
    study && study.certain > 0 && text.certain,
    recalibration && (cases.validation ? text.recalibratedApart : text.recalibratedInFolds),
    goal.rule === "fixed" && ranking.nature !== "decisions" && text.fixed,
    isChosen && (cases.validation ? text.chosenApart(aim) : text.chosenInFolds(aim, choice.folds)),
    decision && text.netBenefit,
    text.wilson,
    resamples > 0 && text.bootstrap(resamples, view.settings.seed),
  );
}

/** A paragraph for a paper. It names only what was done. */
export function methods(view: ReportView): string[] {
  const text = view.text.methods;
  const { cases, judgement, mistakes } = view.outcome;
  const ofMany = () =>
    sentences(
      "predicted" in cases && cases.predicted ? text.givenClasses : text.highestClass,
      "probabilities" in cases && cases.probabilities && text.oneAgainstRest,
      judgement?.study && text.confidence,
      text.wilsonAlone,
    );
  return sentences(
    ...basis(view),
    ...(hasTwoClasses(view) ? methodsOfTwo(view) : ofMany()),
    mistakes?.groups && text.groups,
    text.software,
  );
}
