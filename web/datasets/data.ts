import type { Vector } from "../engine/calls.ts";
import { listLength } from "../engine/lists.ts";

interface Described {
  /** What to call the data on screen. */
  name?: string;
  /** The sheet of a workbook that it was read from. */
  sheet?: string;
  /** The name of the column that is predicted. */
  outcome?: string;
  /** The name of each class, by its code. Of two, the second is the positive one. */
  classes?: readonly string[];
  /** How many incomplete rows were left out before the data was given. */
  dropped?: number;
  /** How many complete rows were left out with their class. */
  excluded?: number;
  /** How many rows were left out as copies of others. */
  copies?: number;
}

/** A way to divide the cases, such as by sex or by hospital. */
export interface Grouping {
  name: string;
  levels: readonly string[];
  /** Each case's place in `levels`, or −1 where its group is not known. */
  codes: Vector;
}

/** The parts of a split, by their codes. */
export const splitParts = ["training", "validation", "test"] as const;

export type SplitPart = (typeof splitParts)[number];

/** What is known of the cases besides their outcome. Each list has one entry for each case. */
export interface CaseFacts {
  /** Columns to report by. No model is trained on them unless they are in `x` too. */
  groups?: readonly Grouping[];
  /** Each case's place in `splitParts`. Any part may have no case. */
  split?: Vector;
  /** The line of the file, or row of the sheet, that each case comes from, counted from 1. */
  lines?: Vector;
  /** The column that names the cases. A case with no name has an empty one. */
  identifiers?: { name: string; values: readonly string[] };
}

/** One model's scores, or a raw marker in its own unit. */
export interface ScoreColumn {
  name: string;
  values: Vector;
  /** A case is flagged at or below the cut-off. Such a column is never a probability. */
  lowIsPositive?: boolean;
}

/** It starts the name of a column of probabilities that were given for the other class. */
export const complementMark = "1 − ";

/** Labels of 0 and 1, with the scores of one model or of several. */
export interface ScoredData extends Described, CaseFacts {
  labels: Vector;
  scores: Vector | readonly ScoreColumn[];
  /** The class that the user's own program chose for each case. */
  predicted?: Vector;
}

/** A model's answers for three classes or more: `predicted`, `probabilities`, or both. */
export interface ClassifiedData extends Described, CaseFacts {
  /** Class codes. */
  labels: Vector;
  classes: readonly string[];
  /** The code of the class that was chosen for each case; if absent, the most probable one. */
  predicted?: Vector;
  /** One column for each class, by its code. */
  probabilities?: readonly Vector[];
}

/** Columns to train on. A missing value is NaN or null. */
export interface FeatureData extends Described, CaseFacts {
  x: readonly Vector[];
  /** Class codes, or numbers if `classes` is an empty list. */
  y: Vector;
  names?: readonly string[];
  /** For each column: null if it is numeric, else the names of its levels by code. */
  categories?: ReadonlyArray<readonly string[] | null>;
  /**
   * With `"fill"`, a model takes its training rows' median for a missing number. Otherwise a row
   * with a missing value is left out and counted.
   */
  gaps?: "fill" | "drop";
}

/** A logistic model, and one case to score with it. */
export interface ModelData extends Described {
  coefficients: Vector;
  intercept: number;
  values: Vector;
  names?: readonly string[];
}

/** What a widget's `data` property takes. */
export type WidgetData = ScoredData | ClassifiedData | FeatureData | ModelData;

export type DataKind = "scores" | "classified" | "twoClasses" | "manyClasses" | "numbers" | "model";

const hasLists = (data: unknown, ...fields: string[]) =>
  fields.every((field) => listLength((data as Record<string, unknown> | undefined)?.[field]) >= 0);

export const isScored = (data: unknown): data is ScoredData => hasLists(data, "labels", "scores");
export const isClassified = (data: unknown): data is ClassifiedData =>
  !isScored(data) &&
  ["predicted", "probabilities"].some((answers) => hasLists(data, "labels", "classes", answers));
export const isFeatures = (data: unknown): data is FeatureData => hasLists(data, "x", "y");
export const isModel = (data: unknown): data is ModelData => hasLists(data, "coefficients");

const mostUnnamedClasses = 20;

/** Unnamed classes are called by their codes. None if `y` holds anything but small codes. */
export function classesOf({ classes, y }: FeatureData): readonly string[] {
  if (classes) return classes;
  let highest = 1;
  for (let row = 0; row < y.length; row++) {
    const code = Number(y[row]) || 0;
    if (!Number.isInteger(code) || code < 0 || code >= mostUnnamedClasses) return [];
    highest = Math.max(highest, code);
  }
  return Array.from({ length: highest + 1 }, (_, code) => String(code));
}

/** Empty if `data` has none of the known shapes. */
export function kindsOf(data: unknown): DataKind[] {
  if (isScored(data)) return ["scores"];
  if (isClassified(data)) return ["classified"];
  if (isModel(data)) return ["model"];
  if (!isFeatures(data)) return [];
  const { length } = classesOf(data);
  if (length === 0) return ["numbers"];
  const kind = length > 2 ? "manyClasses" : "twoClasses";
  return data.classes ? [kind] : [kind, "numbers"];
}

export function scoreColumnsOf({ scores }: ScoredData): readonly ScoreColumn[] {
  const first: unknown = scores[0];
  return first instanceof Object
    ? (scores as Exclude<typeof scores, Vector>)
    : [{ name: "score", values: scores as Vector }];
}

/** Scores that rise with the positive class. Of a low marker, the cut-off t becomes −t. */
export const risingScores = ({ values, lowIsPositive }: ScoreColumn): Vector =>
  lowIsPositive ? Float64Array.from(values, (value) => -value) : values;

/** For a view that shows no cut-off: a low marker is ranked as its opposite, and named so. */
export const risingColumnsOf = (data: ScoredData): ScoreColumn[] =>
  scoreColumnsOf(data).map((column) =>
    column.lowIsPositive ? { name: `−${column.name}`, values: risingScores(column) } : column,
  );

/** Two classes' codes, exchanged. */
export const swapCodes = (y: Vector) => Array.from(y, (code) => 1 - code);

export function valuesAt(values: Vector, rows: Vector): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at] as number] ?? Number.NaN;
  return picked;
}
