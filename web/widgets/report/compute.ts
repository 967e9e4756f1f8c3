import type { Text } from "../../i18n/en/widgets/report.ts";
import type { View } from "../../ui/widget/definition.ts";
import type { Provenance } from "../../ui/widget/provenance.ts";
import { loadCases, type ManyClassCases, type ReportRun, type TwoClassCases } from "./cases.ts";
import { type ClassJudgement, judgeClasses } from "./many-classes.ts";
import { findMistakes, type Mistakes } from "./mistakes.ts";
import type { parameters } from "./parameters.ts";
import { type Judgement, judgeCases, type Ranking, rankCases } from "./two-classes.ts";
import { calibrationVerdict, goalVerdict } from "./verdicts.ts";

export interface TwoClassOutcome {
  kind: "two";
  provenance: Provenance;
  cases: TwoClassCases;
  ranking: Ranking;
  /** Absent from a preview. */
  judgement?: Judgement;
  /** Null where no decisions could be judged. */
  mistakes: Mistakes | null;
}

export interface ManyClassOutcome {
  kind: "many";
  provenance: Provenance;
  cases: ManyClassCases;
  judgement: ClassJudgement;
  mistakes: Mistakes;
}

export type Outcome = TwoClassOutcome | ManyClassOutcome;
export type ReportView<Kind = Outcome> = View<typeof parameters, Kind, Text>;

export const hasTwoClasses = (view: ReportView): view is ReportView<TwoClassOutcome> =>
  view.outcome.kind === "two";

const mostCasesWithoutPreview = 20_000;

async function ofTwoClasses(run: ReportRun, cases: TwoClassCases): Promise<TwoClassOutcome> {
  const ranking = await rankCases(run, cases);
  const first = { kind: "two", provenance: cases.provenance, cases, ranking } as const;
  const previewed = run.job.state<boolean>("previewed", ranking.sweep);
  if (cases.labels.length > mostCasesWithoutPreview && !previewed.value) {
    run.preview({ ...first, mistakes: null });
  }
  previewed.value = true;
  const judgement = await judgeCases(run, cases, ranking);
  const { honest, choice } = judgement;
  if (!honest) return { ...first, judgement, mistakes: null };
  const confusion = [
    [honest.tn, honest.fp],
    [honest.fn, honest.tp],
  ];
  const mistakes = await findMistakes(run, cases, { predicted: choice.flagged, confusion });
  return { ...first, judgement, mistakes };
}

export async function compute(run: ReportRun): Promise<Outcome> {
  const cases = await loadCases(run);
  if ("scores" in cases) return ofTwoClasses(run, cases);
  const judgement = await judgeClasses(run, cases);
  const { predicted, confusion } = judgement.called.evaluation;
  const mistakes = await findMistakes(run, cases, { predicted, confusion });
  return { kind: "many", provenance: cases.provenance, cases, judgement, mistakes };
}

/** Each class's figures. Its AUC needs probabilities. */
export function figuresByClass({ cases, judgement: { called, scored } }: ManyClassOutcome) {
  return called.classes.map((figures, code) => ({
    ...figures,
    name: cases.classes[code] as string,
    cases: called.evaluation.classes[code]?.rows ?? 0,
    auc: scored?.classes[code]?.auc ?? null,
  }));
}

function twoClassResult({ cases, ranking, judgement }: TwoClassOutcome) {
  const { goal, choice, honest, study, averagePrecision, brier, rivals, expected } =
    judgement as Judgement;
  const sign = cases.isLowMarker ? -1 : 1;
  return {
    positives: ranking.sweep.positives,
    auc: ranking.auc,
    averagePrecision,
    brier,
    differences: rivals.map(({ name, gap }) => ({ name, difference: gap })),
    threshold: choice.threshold && sign * choice.threshold.value + 0,
    honest,
    optimistic: choice.optimistic,
    perThousand: expected?.model ?? null,
    verdicts: {
      ranking: ranking.verdict,
      calibration: calibrationVerdict(study, ranking.isFew),
      goal: goalVerdict(goal, choice),
    },
  };
}

export function report(outcome: Outcome) {
  const { cases, judgement, mistakes } = outcome;
  return {
    cases: cases.labels.length,
    calibrationIntercept: judgement?.study?.calibrationIntercept ?? null,
    calibrationSlope: judgement?.study?.calibrationSlope ?? null,
    confusion: mistakes?.confusion.map((row) => Array.from(row)) ?? null,
    groups: mistakes?.groups?.figures.map((each) => ({ ...each, level: each.level ?? null })) ?? [],
    ...(outcome.kind === "two"
      ? twoClassResult(outcome)
      : { accuracy: outcome.judgement.called.accuracy, classes: figuresByClass(outcome) }),
  };
}

/** Each fold is then decided with its own threshold, and not with the one that is advised. */
export function isDecidedInFolds({ outcome }: ReportView): boolean {
  if (outcome.kind !== "two") return false;
  return !outcome.cases.validation && outcome.judgement?.goal.rule !== "fixed";
}
