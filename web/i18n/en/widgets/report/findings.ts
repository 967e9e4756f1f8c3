import type { Confusion } from "../../../../engine/calls.ts";
import { format } from "../../format.ts";
import { provenance } from "../../provenance.ts";

const { count, plural, list } = format;
const { quoted } = provenance;

const standing = (isLow: boolean) => (isLow ? "have the lower values" : "get the higher scores");

export const cases = (total: number) =>
  `${count(total)} ${plural(total, { one: "case", other: "cases" })}`;
const rowsAre = (total: number, part: string) =>
  `${count(total)} ${part} ${plural(total, { one: "row is", other: "rows are" })}`;
const someOf = (names: string[], total: number) =>
  list([...names.map(quoted), ...(total > names.length ? [`${total - names.length} more`] : [])]);

type Compared = (chosen: string, other: string, gap: string) => string;
type Failed = (group: string, own: string, rest: string) => string;

export const findings = {
  data: {
    twoClasses: (total: number, positives: number, positive: string) =>
      `The model is judged on ${cases(total)}, of which ${count(positives)} ${plural(positives, { one: "is", other: "are" })} positive (${quoted(positive)}).`,
    manyClasses: (total: number, classes: number) =>
      `The model is judged on ${cases(total)}, in ${count(classes)} classes.`,
    validation: (total: number) =>
      `${rowsAre(total, "validation")} kept apart from them, to make choices on.`,
    training: (total: number) => `${rowsAre(total, "training")} left out.`,
    fitted: "Each case is scored by a model that was trained without it.",
    splitUnused: "The column that splits the rows is therefore not used.",
  },
  ranking: {
    verdicts: {
      oneClass: (_: number) =>
        "We cannot say: all the cases are of one class, and a ranking is judged by comparing the two.",
      constant: (_: number) => "No: every case has the same score, so nothing is ranked at all.",
      few: (fewest: number) =>
        `It is too early to say: the smaller class has only ${cases(fewest)}, too few for a trustworthy interval.`,
      perfect: (_: number) =>
        "Perfectly, on these cases. That is rare, so check that the answer has not leaked into the model.",
      reversed: (_: number) =>
        "No, it ranks backwards. Check that the scores are those of the positive class.",
      chance: (_: number) => "Not that these cases can show: chance alone could do as well.",
      weak: (_: number) => "Only a little better than chance.",
      fair: (_: number, isLow: boolean) =>
        `Fairly well: positive cases tend to ${standing(isLow)}.`,
      good: (_: number, isLow: boolean) => `Yes: positive cases usually ${standing(isLow)}.`,
    },
    auc: (auc: string) => `The AUC is ${auc}.`,
    pairs: (share: string) =>
      `Of all the pairs of one positive case and one negative case, ${share} are in the right order. Chance would give 50%.`,
    decisions:
      "These scores are all 0 or 1, so they are decisions. With probabilities, you could also choose a threshold.",
    against: {
      above: (chosen, other, gap) =>
        `${quoted(chosen)} ranks better than ${quoted(other)}: their AUCs differ by ${gap}.`,
      below: (chosen, other, gap) =>
        `${quoted(chosen)} ranks worse than ${quoted(other)}: their AUCs differ by ${gap}.`,
      across: (chosen, other, gap) =>
        `These cases cannot tell ${quoted(chosen)} from ${quoted(other)}: their AUCs differ by ${gap}.`,
      same: (chosen, other, _) =>
        `No interval can be given for the difference between ${quoted(chosen)} and ${quoted(other)}.`,
    } satisfies Record<string, Compared>,
  },
  classes: {
    accuracy: (share: string) => `It gives the right class for ${share} of the cases.`,
    baseline: {
      above: (share: string) =>
        `That is better than always answering the most common class, which would give ${share}.`,
      across: (share: string) =>
        `That cannot be told from always answering the most common class, which would give ${share}.`,
      below: (share: string) =>
        `That is worse than always answering the most common class, which would give ${share}.`,
    },
    weakest: (name: string, recall: string) =>
      `The class that it misses most is ${quoted(name)}, of which it finds ${recall}.`,
    small: (names: string[], total: number) =>
      `There are too few cases of ${someOf(names, total)} to tell.`,
  },
  calibration: {
    marker: "These scores are not probabilities, so the question does not arise.",
    decisions: "The model gave decisions and no probabilities, so the question does not arise.",
    verdicts: {
      few: "It is too early to say: one of the outcomes has too few cases.",
      believable: "Yes, they agree with what happened.",
      unsure: "Perhaps: no fault shows, but these cases are not enough to be sure.",
      tooHigh: "No, they are too high.",
      tooLow: "No, they are too low.",
      extreme: "No, they are too extreme: the high ones are too high, and the low ones too low.",
      timid: "No, they are too cautious: the high ones are too low, and the low ones too high.",
      uneven: "Not everywhere: over part of their range, they are far from what happened.",
    },
    also: {
      extreme: "They are also too extreme: the model is surer of itself than it should be.",
      timid: "They are also too cautious: the model could be surer of itself.",
    },
    mean: (predicted: string, observed: string) =>
      `On average the model announces ${predicted}, and ${observed} of the cases are positive.`,
    meanConfidence: (predicted: string, observed: string) =>
      `On average the model gives ${predicted} to its favourite class, which is right for ${observed} of the cases.`,
    recalibrationHelps: (before: string, after: string) =>
      `Recalibrating would help. On cases that it was not fitted to, it lowers the Brier score from ${before} to ${after}.`,
    recalibrationFails: (before: string, after: string) =>
      `A simple recalibration would not help. On cases that it was not fitted to, the Brier score goes from ${before} to ${after}.`,
    recipe: (intercept: string, slope: string) =>
      `To recalibrate, replace logit(p) by a + b × logit(p), with a = ${intercept} and b = ${slope}.`,
    certain: (total: number) =>
      `For ${cases(total)}, the probability is exactly 0 or 1. It is moved slightly inwards to compute the slope and the intercept.`,
  },
  goal: {
    aims: {
      recall: (target: string) => `catch at least ${target} of the positive cases`,
      precision: (target: string) => `be right about at least ${target} of the flagged cases`,
      specificity: (target: string) => `clear at least ${target} of the negative cases`,
      capacity: (target: string) => `flag at most ${target} of the cases`,
      cost: (target: string) =>
        `make the errors cost least, a miss costing ${target} times as much as a false alarm`,
      f1: (_: string) => "maximise F1",
      youden: (_: string) => "maximise Youden’s index",
      fixed: (_: string) => "use a threshold that was fixed in advance",
    },
    atLeast: (threshold: string) => `Flag a case when its score is ${threshold} or more.`,
    complemented: (column: string) => `That score is 1 minus your column ${quoted(column)}.`,
    atMost: (threshold: string) => `Flag a case when its value is ${threshold} or less.`,
    asGiven: "The decisions are already made, so there is no threshold to choose.",
    catches: (recall: string) => `You can expect to catch ${recall} of the positive cases.`,
    clears: (specificity: string) => `Of the negative ones, ${specificity} are cleared.`,
    verdicts: {
      met: (reached: string) => `At ${reached}, the goal is met: the whole interval lies above it.`,
      likely: (reached: string) =>
        `At ${reached}, the goal is reached, but the interval extends below it. For a safe margin, aim higher.`,
      short: (reached: string) =>
        `At ${reached}, the result is short of the goal, by no more than luck could explain. For a safe margin, aim higher.`,
      missed: (reached: string) =>
        `The goal is not met: on cases that had no part in the choice, the result is ${reached}.`,
    },
    optimism: (figure: string, optimistic: string, honest: string) =>
      `${figure} is ${optimistic} on the cases that chose the threshold, which tend to flatter it. The honest figure, from cases that had no say, is ${honest}.`,
    noOptimism: (figure: string, honest: string) =>
      `${figure} is ${honest} on the cases that chose the threshold, which could have flattered it. It is the same on cases that had no say.`,
    flagged: (total: number) => `When judged honestly, it flags ${cases(total)}.`,
    everyone: "This flags every case, so the model adds nothing here.",
    noOne: "This flags no case at all.",
    wanders: (from: string, to: string) =>
      `Another sample of this size could have put the threshold anywhere from ${from} to ${to}.`,
    unjudged:
      "What it would do on new cases is unknown: a class of one case cannot both choose a threshold and judge it.",
    oneClass: "No threshold can be chosen, because all the cases are of one class.",
    oneClassInValidation:
      "No threshold can be chosen, because all the validation cases are of one class.",
    nobody: "For this goal, no threshold does better than flagging no one.",
    unreachable: (aim: string) =>
      `With these scores, no threshold can catch a positive case and ${aim}. Try a more modest goal.`,
    useful: (from: string, to: string) =>
      `Using the model clearly beats flagging everyone or no one if you would act at a risk ${from === to ? `of ${from}` : `between ${from} and ${to}`}.`,
    uncorrected: "That is before any recalibration.",
    neverUseful: "At no risk does using the model clearly beat flagging everyone or no one.",
    perThousand: (prevalence: string, { tp, fn, fp }: Confusion) =>
      `Among 1,000 people of whom ${prevalence} are positive, expect about ${count(tp)} caught, ${count(fn)} missed and ${count(fp)} flagged wrongly.`,
  },
  groups: {
    noDecisions: "There are no mistakes to look at until a threshold can be chosen and judged.",
    inFolds:
      "To keep these counts honest, each case is judged with a threshold that was chosen without it. Its decision can therefore differ from that of the advised threshold.",
    mistakes: (wrong: number, total: number) =>
      `It is wrong about ${count(wrong)} of the ${cases(total)}.`,
    noGroups: "To compare groups too, add a column such as sex or hospital to your file.",
    worse: {
      recall: (group, own, rest) =>
        `It misses more positive cases in the group ${quoted(group)}: it catches ${own} there, against ${rest} elsewhere.`,
      specificity: (group, own, rest) =>
        `It raises more false alarms in the group ${quoted(group)}: it clears ${own} of the negative cases there, against ${rest} elsewhere.`,
      accuracy: (group, own, rest) =>
        `It makes more mistakes in the group ${quoted(group)}: it is right for ${own} of the cases there, against ${rest} elsewhere.`,
    } satisfies Record<string, Failed>,
    alsoWorse: (names: string[], total: number) =>
      `It also does clearly worse in ${someOf(names, total)}.`,
    noGap: (column: string) =>
      `By ${quoted(column)}, no group does clearly worse than the others. That does not prove that they are treated alike.`,
    tooSmall: (column: string) =>
      `By ${quoted(column)}, there are not two groups large enough to compare.`,
    small: (names: string[], total: number) =>
      `For some figures, ${someOf(names, total)} ${plural(total, { one: "is", other: "are" })} too small to tell.`,
    manyLooks: "With several groups, one may stand out by luck, so confirm this on new cases.",
  },
};
