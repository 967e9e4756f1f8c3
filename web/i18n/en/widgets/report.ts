import type { Translated } from "../../language.ts";
import { namesOf } from "../../names.ts";
import { format } from "../format.ts";
import { metrics } from "../metrics.ts";
import { parameters } from "../parameters.ts";
import { cases, findings } from "./report/findings.ts";
import { methods } from "./report/methods.ts";

const { count } = format;

export const text = {
  title: "Evaluate my model",
  parameters: {
    view: {
      label: "Step",
      options: {
        data: "Predictions",
        ranking: "Ranking",
        calibration: "Probabilities",
        goal: "Threshold",
        groups: "Mistakes",
        report: "Report",
      },
    },
    goal: {
      label: "My goal",
      help: "What the threshold is chosen for. The first five read their target from the attributes below.",
      options: {
        recall: "Miss few positive cases",
        precision: "Be right when I flag a case",
        specificity: "Raise few false alarms",
        capacity: "Flag a limited number of cases",
        cost: "Make the errors cost least",
        f1: "Get the best F1",
        youden: "Get the best Youden index",
        fixed: "Use a threshold fixed in advance",
      },
    },
    recall: { label: "Share of the positive cases to catch" },
    precision: { label: "Share of the flagged cases that must be positive" },
    specificity: { label: "Share of the negative cases to clear" },
    capacity: { label: "Most cases to flag", help: "If not set, a fifth of the cases." },
    missCost: { label: "Cost of a miss, in false alarms" },
    threshold: { label: "Threshold", help: "Used when `goal` is `fixed`." },
    prevalence: {
      label: "Among 1,000 people, if the share of positives is",
      help: "If not set, their share in the cases.",
    },
    model: {
      label: parameters.model.label,
      help: "Scores a table of features out of fold.",
      options: parameters.model.options,
    },
    column: parameters.column,
    group: { label: "Compare by", help: "The name of a group column; the first, if not set." },
    cell: {
      label: "Cell of the matrix",
      help: "The codes of the true class and of the called class, whose cases are listed.",
    },
    withRows: { label: "Include my rows in the saved file" },
    seed: { label: "Seed", help: "Deals the folds and draws the resamples." },
  },
  questions: {
    data: "Bring your predictions",
    ranking: "Does it rank well?",
    accuracy: "How often is it right?",
    calibration: "Can its probabilities be believed?",
    goal: "What do you need?",
    groups: "Who does it fail?",
    report: "Your report",
  },
  back: "← Back",
  next: (question: string) => `${question} →`,
  between: (low: string, high: string) => `${low} to ${high}`,
  data: {
    needed:
      "You need a table with one row for each case: what really happened, and the score that your model gave. A table of features works too.",
    elsewhere:
      "This report shows the data that its page gave it. To bring a file, open “Your own data” in Cutoff Lab.",
    recipes: "How to get the predictions out of Python or R",
    from: (language: string) => `From ${language}`,
    moreColumns:
      "You can add a column for each other model, one for a group such as sex, and one that marks each row as validation or test.",
    isExample: "This is an example, with real patients.",
    example: "Try it on an example: heart disease →",
  },
  hints: {
    ranking:
      "A figure in brackets is a 95% interval, and a shaded band is the same for a curve. It shows how far luck in the choice of cases could have moved the result.",
    classes:
      "A class’s recall is the share of its cases that are found. Its precision is the share that is right when the model names it. The figures in brackets are 95% intervals.",
    calibration:
      "Of the cases that are given 30%, about 30% should be positive. Each dot is a group of cases with similar probabilities, and should lie near the dashed line.",
    confidence:
      "When the model gives 80% to its favourite class, it should be right about 80% of the time. Each dot is a group of cases, and should lie near the dashed line.",
    calibrationFigures:
      "Ideally the intercept is 0 and the slope is 1. The Brier score is the mean squared error of the probabilities, so lower is better.",
    noCalibration:
      "A probability promises something that can be checked: of the cases that are given 30%, about 30% should be positive. You can go on without one.",
    fixed:
      "These figures are honest only if you fixed the threshold before you saw these cases. If you are looking for a good one, state a goal instead.",
    netBenefit: "The net benefit counts the cases caught, less a price for each false alarm.",
    cells:
      "Press a cell of the matrix to list its cases, starting with those that the model was surest about. A very confident mistake is sometimes a wrong label.",
  },
  findings,
  groups: { unknown: "not known" },
  thousand: {
    caught: "Caught",
    missed: "Missed",
    falseAlarms: "False alarms",
    precision: (share: string) => `Of the people who are flagged, ${share} are then positive.`,
  },
  plots: {
    model: "Model",
    chance: "Chance",
    scores: "Scores by class",
    shareOfClass: "Share of the class",
    scoresSummary: "The scores of the positive cases, above those of the negative cases.",
    roc: "ROC curve",
    classRocSummary: "One curve for each of the first six classes, against all the others.",
    precisionRecall: "Precision and recall",
    precisionRecallSummary: "The precision that goes with each recall, and its 95% band.",
    calibration: "Calibration",
    recalibrated: "After recalibration",
    recalibratedSummary: "Each probability is corrected by a line that was fitted without it.",
    predicted: "Predicted probability",
    observed: "Observed share of positives",
    confidence: "Probability of the favourite class",
    correct: "Share that is right",
    ideal: "Ideal",
    smoothed: "Trend",
    groups: "Groups of cases",
    decision: "Decision curve",
    decisionSummary: "The net benefit of the model, against flagging everyone or no one.",
    risk: "Risk at which you would act",
    netBenefit: "Net benefit",
    everyone: "Flag everyone",
    noOne: "Flag no one",
  },
  tables: {
    figures: {
      ...namesOf(metrics),
      npv: "Negative predictive value",
      positiveLikelihoodRatio: "Likelihood ratio +",
      negativeLikelihoodRatio: "Likelihood ratio −",
      calibrationIntercept: "Calibration intercept",
      calibrationSlope: "Calibration slope",
      brier: "Brier score",
    },
    atThreshold: "At this threshold",
    ofScores: "Whatever the threshold",
    honest: "Honest",
    optimistic: "Optimistic",
    estimate: "Estimate (95% interval)",
    otherModels: "The other models",
    lead: (chosen: string) => `Lead of “${chosen}”`,
    byClass: "By class",
    byGroup: (column: string) => `By “${column}”`,
    tooSmall: "too small to tell",
    outOf: (part: number, whole: number) => `${count(part)} of ${count(whole)}`,
    cases,
    moreGroups: (left: number) => `Smaller groups that are not shown: ${count(left)}.`,
    matrixInFolds: "Cross-validated matrix",
    calls: ["Not flagged", "Flagged"],
    called: (name: string) => `Called “${name}”`,
    cell: (truth: string, call: string, total: number) =>
      `Truly “${truth}” · ${call} · ${cases(total)}`,
    line: "Line of the file",
    row: "Row",
  },
  form: {
    intro: (total: number) =>
      `The findings on these ${cases(total)} are written out on two pages. Add a title, your name and your reasons, then print them or save them.`,
    title: "Title",
    author: "Your name",
    justification: "Why this goal?",
    conclusion: "What do you conclude, and why?",
    prompt: "What does a missed case cost? And a false alarm?",
    otherData: (name: string) =>
      `You wrote this for ${name ? `“${name}”` : "other data"}. Data is never kept from one visit to the next.`,
    erase: "Erase it",
    notKept: "This browser will not keep what you type. Save the report before you leave.",
    print: "Print, or make a PDF",
    save: "Save as HTML",
    cannotPrint: "This page is not allowed to print. Save the report, then print that file.",
    preview: "The two pages of the report",
  },
  paper: {
    untitled: "Evaluation of a model",
    intervals: "Figures in brackets are 95% intervals.",
    threshold: "Which threshold should be used?",
    goal: (aim: string) => `The goal is to ${aim}.`,
    justification: "The author’s justification",
    methods: "Methods",
    script: "A Python script that reproduces the main figures",
    rows: "The cases",
  },
  methods,
};

export type Text = Translated<typeof text>;
