import type { Figures, QuestionTexts } from "../../../widgets/exercise/text.ts";
import type { Translated } from "../../language.ts";
import { format } from "../format.ts";
import { byHand, features } from "./exercise/by-hand.ts";
import { judgement } from "./exercise/judgement.ts";
import { line } from "./exercise/line.ts";
import { mistakes } from "./exercise/mistakes.ts";
import { ownCases } from "./exercise/own-cases.ts";
import { statements } from "./exercise/statements.ts";

const { count, number, plural } = format;

const titles = {
  0: "The whole sheet",
  1: "1. From a score to a decision",
  2: "2. What a prediction costs",
  3: "3. The confusion matrix",
  4: "4. Moving the threshold",
  5: "5. The ROC curve and its area",
  6: "6. A rare disease",
  7: "7. Choosing a metric",
  8: "8. True or false?",
  9: "9. The least-squares line",
};

const screening =
  "A tool screens eight patients for malaria. It gives each a probability p; the laboratory then finds y = 1 (ill) or y = 0 (healthy).";

export const text = {
  title: "Exercise sheet",
  parameters: {
    exercise: { label: "Exercise", help: "0 shows the whole sheet.", options: titles },
    only: { label: "Only these exercises", help: "Narrows the whole sheet, as in 3,4,5." },
    marking: {
      label: "What counts",
      help: "Under any rule but the last answer, work cannot be cleared or replaced.",
      options: {
        last: "The last answer",
        first: "The first attempt",
        best: "The best attempt",
        hints: "The best attempt, less a cost for each hint",
      },
    },
    hintCost: { label: "Cost of a hint", help: "As a share of the question’s points." },
    solutions: { label: "Students can open the solutions" },
    variant: { label: "Variant", help: "0 has the original numbers; any other has its own." },
    cases: {
      label: "Your own cases",
      help: "Replaces the sheet with exercises 3 to 5 on these cases, the positive class first: `fraud: 0.9 0.6 0.3 | honest: 0.7 0.2`.",
    },
    sheet: { label: "Name of the sheet", help: "Work is kept apart for each name and variant." },
    remember: { label: "Keep work in this browser" },
    paper: { label: "To print", options: { blank: "Blank sheet", key: "Answer key" } },
    copies: { label: "Number of variants", help: "Prints this variant and those that follow." },
  },
  intros: (f: Figures) => ({
    1: `A logistic model estimates a risk of illness from three standardised measurements. Its intercept is b\u00a0=\u00a0${f.intercept}.`,
    2: `A model gave four patients a probability p of being ill; y = 1 means ill. One patient’s loss is ${"−y ln(p) − (1 − y) ln(1 − p)".replaceAll(" ", "\u00a0")}.`,
    3: screening,
    4: `${screening} These are the patients of exercise 3; only the threshold changes.`,
    5: `${screening} These are the patients of exercise 3, now at every threshold.`,
    6: `Of ${f.screened} people screened, ${f.rareIll} are ill. Model B has an accuracy of ${f.accuracy} and a recall of ${f.recall}.`,
    7: "The right metric depends on what each error costs.",
    8: "Decide on each statement. A live experiment can settle it.",
    9: "A nurse notes the age x and the weight y of five children. You will find the line that best predicts weight from age.",
  }),
  questions: (f: Figures): QuestionTexts => ({ ...byHand(f), ...judgement(f), ...line(f) }),
  statements,
  mistakes,
  ownCases,
  features,
  classes: ["healthy", "ill"],
  terms: {
    feature: "Measurement",
    weight: "Weight",
    value: "Value",
    term: "Term",
    z: "Score z",
    p: "Probability p",
    patient: "Patient",
    threshold: "Threshold",
    decision: "Decision",
    cell: "Box",
    loss: "Loss",
    meanLoss: "Log-loss",
    changed: "Changes",
    tpr: "TPR",
    fpr: "FPR",
    child: "Child",
    age: "Age x (years)",
    childWeight: "Weight y (kg)",
    true: "True",
    false: "False",
  },
  score: (points: number, total: number) =>
    `Your score: ${number(points, 3)} out of ${count(total)}.`,
  points: (points: number, total: number) =>
    `So far, you have ${number(points, 3)} of these ${count(total)} points.`,
  howTo:
    "Work by hand, then check. Write 0.75, 3/4 or 75%, rounded to two or three decimals if need be.",
  positive: "Positive means ill, predicted when p ≥ threshold.",
  next: (title: string) => `Next: ${title}`,
  answered: (title: string) => `${title} (answered)`,
  credit:
    "The structure of exercises 1 to 7 and their numbers in variant 0 follow a sheet by El Hadji Bassirou Touré (UCAD).",
  check: "Check",
  hint: "Hint",
  back: "← Back",
  onward: "Next →",
  reveal: "Show the solution",
  revealLocks: "Give up and see the solution",
  solution: "Solution",
  explore: "See it in a live experiment",
  attempts: (attempts: number) =>
    `${count(attempts)} ${plural(attempts, { one: "attempt", other: "attempts" })}`,
  verdicts: {
    right: "Right.",
    followed: "Right, given your earlier answer, which needs another look.",
    followedThen: "Right, given what you had answered earlier.",
    wrong: "Not right.",
  },
  or: "Another possible cause:",
  otherMetric: (name: string, meaning: string) => `${name} answers another question. ${meaning}`,
  unanswered: (blanks: number) => `Still to answer: ${count(blanks)}.`,
  refusals: {
    empty: "Give an answer first.",
    unreadable:
      "This cannot be read, and costs no attempt. Write it like 0.75, 3/4, 75% or “undefined”.",
    unfinished: "Take the curve all the way to (1, 1). This costs no attempt.",
  },
  staircase: {
    name: "ROC curve to draw",
    keys: "Press along the grid, or use the buttons. On a keyboard, use the arrows, and Backspace to undo.",
    up: "Up",
    right: "Right",
    back: "Back",
    at: (fpr: string, tpr: string) => `At FPR = ${fpr}, TPR = ${tpr}`,
  },
  work: {
    title: "Save or open your work",
    kept: "Your work is kept in this browser. A file takes it elsewhere.",
    notKept: "This browser cannot keep your work. Save it to a file, or copy it, before you leave.",
    stuck: "The work kept in this browser cannot be read, so new answers are not being kept there.",
    discard: "Discard it and keep my new answers",
    save: "Save to a file",
    copy: "Copy as text",
    open: "Open a file",
    paste: "Or paste the saved text",
    openText: "Open this text",
    opened: "Your work is open.",
    clear: "Start again",
    cleared: "Your answers are cleared.",
    undo: "Undo",
  },
  trueOrFalse: "True or false?",
  truth: { true: "It is true.", false: "It is false." },
  bank: {
    howTo:
      "Write decimals, rounded to three places. Where a value does not exist, write “undefined”.",
    staircase: "Write its steps with no spaces: U for up and R for right, as in UURU…",
    steps: ["R", "U"],
  },
  print: {
    title: "Variants and printing",
    print: "Print",
    save: "Save as a page to print",
    blocked: "This page blocks printing. Save the page to print instead.",
    howTo:
      "Give fractions, or round to three decimals. Positive means ill, predicted when p ≥ threshold.",
    student: "Name",
    among: (options: readonly string[]) => `Choose from: ${format.list(options, "disjunction")}.`,
  },
};

export type Text = Translated<typeof text>;
