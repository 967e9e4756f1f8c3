import type { Text } from "../../i18n/en/widgets/exercise.ts";
import type { Format } from "../../i18n/format.ts";
import { translations } from "../../i18n/language.ts";
import type { Handful } from "../../work/handful.ts";
import type { Sheet } from "./sheet.ts";

export const sheetText = translations<Text>(
  import.meta.glob("../../i18n/*/widgets/exercise.ts", { eager: true }),
);

export interface QuestionText {
  ask: string;
  /** At most two, from a nudge to the method. */
  hints: readonly string[];
  /** What to try in the live experiment. */
  trial?: string;
  /** The words of the worked solution. */
  why?: string;
  /** By the core's name for the option: its label and, if it is wrong, why. */
  options?: Readonly<Record<string, readonly [label: string, whyNot?: string]>>;
  /** One for each blank, where its name does not say enough. */
  labels?: readonly string[];
}

export type QuestionTexts = Readonly<Record<string, QuestionText>>;

/** A statement, what to try in its widget, and why it is true or false. */
export type Statement = readonly [claim: string, trial: string, why: string];

/** The words for a teacher's own cases, with no patient or illness in them. */
export function textFor(text: Text, { classes, labels }: Handful): Text {
  const own = text.ownCases(classes, labels.length);
  return {
    ...text,
    classes,
    positive: own.positive,
    terms: { ...text.terms, patient: own.case },
    mistakes: { ...text.mistakes, ...own.mistakes },
    print: { ...text.print, howTo: `${own.rounding} ${own.positive}` },
    intros: (figures) => ({ ...text.intros(figures), ...own.intros }),
    questions(figures): QuestionTexts {
      const changes = own.questions(figures);
      const usual = Object.entries(text.questions(figures));
      return Object.fromEntries(
        usual.map(([id, question]) => {
          const options = question.options && { ...question.options, ...changes[id]?.options };
          return [id, { ...question, ...changes[id], ...(options && { options }) }];
        }),
      );
    },
  };
}

/** The numbers of a variant that its text quotes, written for one language. */
export function figuresOf(sheet: Sheet, { number, decimal, count, percent }: Format) {
  const { patient, screening, rare } = sheet;
  const [usual, lower] = [sheet.usual(), sheet.lower()];
  const [z = 0] = sheet.answers("1a").slice(-1);
  const [costliest = 0] = sheet.answers("2d");
  return {
    threshold: number(sheet.threshold),
    intercept: number(patient.intercept),
    negativeFeature: patient.coefficients.findIndex((weight) => weight < 0),
    otherThreshold: number(patient.otherThreshold),
    z: number(z),
    p: decimal(sheet.answers("1b")[0] ?? 0),
    costliest: count(costliest + 1),
    lowerThreshold: number(screening.lowerThreshold),
    usual,
    lower,
    ill: usual.tp + usual.fn,
    healthy: usual.fp + usual.tn,
    screened: count(rare.screened),
    rareIll: count(rare.ill),
    rareFound: count(sheet.answers("6b")[0] ?? 0),
    accuracy: decimal(rare.accuracy, 2),
    recall: decimal(rare.recall, 2),
    idleAccuracy: percent(sheet.alwaysHealthy().accuracy ?? 0, 0),
    oldest: count(sheet.growth.ages.at(-1) ?? 0),
    aucs: Array.from(rare.aucs, (auc) => `AUC = ${decimal(auc, 2)}`),
  };
}

export type Figures = ReturnType<typeof figuresOf>;
