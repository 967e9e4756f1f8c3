import {
  type CaseFacts,
  type ClassifiedData,
  complementMark,
  type FeatureData,
  type ScoreColumn,
  type ScoredData,
  valuesAt,
} from "../../datasets/data.ts";
import { missingLevel } from "../../datasets/gaps.ts";
import type { Column, Table } from "../table.ts";
import { type Categories, categoriesOf, countsAmong, isUsable } from "./categories.ts";
import { type Choices, columnNamed, type Role } from "./choices.ts";
import { classKey } from "./classes.ts";
import { rangeOf, sumToWhole, wholeOf } from "./glance.ts";
import { partsOf } from "./split.ts";
import { understandTable } from "./understand.ts";
import type { Understanding } from "./understanding.ts";

export type TableData = ScoredData | ClassifiedData | FeatureData;

const columnsIn = ({ columns, roles }: Understanding, role: Role | "outcome") =>
  columns.filter((_, at) => roles[at] === role);

const levelsOf = (column: Column) => (categoriesOf(column) as Categories).levels;

function numbersOf({ values }: Column, rows: Int32Array): Float64Array {
  return values.length === rows.length
    ? (values as Float64Array)
    : valuesAt(values as Float64Array, rows);
}

/** Each row's new code, from one for each level of the column and one for its gaps. */
function recode(column: Column, rows: Int32Array, ofLevel: number[], ofGap = -1): Int32Array {
  const { codes } = categoriesOf(column) as Categories;
  const isSame = ofGap === -1 && ofLevel.every((code, level) => code === level);
  if (isSame && rows.length === codes.length) return codes;
  const recoded = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at] as number] as number;
    recoded[at] = code < 0 ? ofGap : (ofLevel[code] as number);
  }
  return recoded;
}

/** By the levels that the rows hold. Gaps come after them if `gapsAreLevel`, and are −1 if not. */
function codeLevels(column: Column, rows: Int32Array, gapsAreLevel: boolean) {
  const held = countsAmong(categoriesOf(column) as Categories, rows);
  const levels = levelsOf(column).filter((_, at) => held[at]);
  const codes = recode(
    column,
    rows,
    levelsOf(column).map((level) => levels.indexOf(level)),
    gapsAreLevel ? levels.length : -1,
  );
  const [word = missingLevel, other] = column.missingWords;
  return { codes, levels: gapsAreLevel ? [...levels, other ? missingLevel : word] : levels };
}

/** The class of each level of a column that holds the outcome's values. */
function classesByLevel(column: Column, { classes }: Understanding): string[] {
  const holding = (isSame: (value: string) => boolean) =>
    classes.find(({ values }) => values.some(isSame));
  return levelsOf(column).map(
    (level) =>
      (
        holding((value) => value === level) ??
        holding((value) => classKey(value) === classKey(level))
      )?.name ?? level,
  );
}

/** Of two classes, whatever is not the second counts as the first. */
const codeClasses = (column: Column, understood: Understanding, classes: string[]) =>
  recode(
    column,
    understood.rows,
    classesByLevel(column, understood).map((name) => Math.max(0, classes.indexOf(name))),
  );

function factsOf(table: Table, understood: Understanding): CaseFacts {
  const { rows } = understood;
  const groups = columnsIn(understood, "group").map((column) => ({
    name: column.name,
    ...codeLevels(column, rows, false),
  }));
  const [split] = columnsIn(understood, "split");
  const [names] = columnsIn(understood, "identifier");
  const nameOf = (row: number) => (isUsable(names?.values[row]) ? String(names?.values[row]) : "");
  return {
    lines:
      rows.length === table.lines.length
        ? table.lines
        : rows.map((row) => table.lines[row] as number),
    ...(groups.length > 0 && { groups }),
    ...(split && { split: recode(split, rows, partsOf(split) ?? []) }),
    ...(names && { identifiers: { name: names.name, values: Array.from(rows, nameOf) } }),
  };
}

function featuresOf(understood: Understanding) {
  const { inputs, rows, filled } = understood;
  const features = inputs.map((name) => {
    const column = columnNamed(understood, name, "inputs");
    const hasGaps = filled.some((gaps) => gaps.column === name);
    return column.type === "text"
      ? codeLevels(column, rows, hasGaps)
      : { codes: numbersOf(column, rows), levels: null };
  });
  return {
    x: features.map(({ codes }) => codes),
    names: inputs,
    categories: features.map(({ levels }) => levels),
    ...(filled.length > 0 && { gaps: "fill" as const }),
  };
}

const scoreColumnsIn = (understood: Understanding) =>
  Object.keys(understood.highMeans).map((name) => columnNamed(understood, name, "highMeans"));

/** The sum of the probabilities of the values that make up a class. */
function probabilityOf(name: string, understood: Understanding): Float64Array {
  const { highMeans, rows } = understood;
  const set = scoreColumnsIn(understood);
  const whole = wholeOf(set);
  const parts = set.filter((column) => highMeans[column.name] === name);
  const sumAt = (row: number) => parts.reduce((sum, { values }) => sum + Number(values[row]), 0);
  return Float64Array.from(rows, (row) => Math.min(1, sumAt(row) / whole));
}

/** A column's scores for the positive class. */
function scoreColumn(name: string, understood: Understanding, classes: string[]): ScoreColumn {
  const { rows, roles, columns, highMeans, positive } = understood;
  const column = columnNamed(understood, name, "inputs");
  const role = roles[columns.indexOf(column)];
  if (role === "predicted") return { name, values: codeClasses(column, understood, classes) };
  const values = numbersOf(column, rows);
  const { min, max } = rangeOf(column);
  if (role === "confidence") {
    const predicted = codeClasses(
      columnsIn(understood, "predicted")[0] as Column,
      understood,
      classes,
    );
    const whole = wholeOf([column]);
    return {
      name,
      values: values.map((value, at) => (predicted[at] ? value : whole - value) / whole),
    };
  }
  if (highMeans[name] === positive) return { name, values };
  const isProbability = role === "score" && min >= 0 && max <= 1;
  return isProbability
    ? { name: complementMark + name, values: values.map((value) => 1 - value) }
    : { name, values, lowIsPositive: true };
}

function answersOf(understood: Understanding, present: string[]) {
  const { positive, highMeans, inputs } = understood;
  const [decisions] = columnsIn(understood, "predicted");
  const scored = Object.values(highMeans);
  const values = understood.classes.flatMap((each) => each.values);
  const hasSet =
    values.length > 2 && scored.length >= values.length && sumToWhole(scoreColumnsIn(understood));
  // A model may name a class that none of these cases has.
  const named =
    positive === null
      ? [...scored, ...(decisions ? classesByLevel(decisions, understood) : [])]
      : [];
  const classes = [...new Set([...present, ...named])];
  const common = {
    classes,
    labels: codeClasses(columnsIn(understood, "outcome")[0] as Column, understood, classes),
    ...(decisions && { predicted: codeClasses(decisions, understood, classes) }),
  };
  if (positive === null) {
    return {
      ...common,
      ...(hasSet && { probabilities: classes.map((name) => probabilityOf(name, understood)) }),
    };
  }
  const scores = hasSet
    ? [{ name: `P(${positive})`, values: probabilityOf(positive, understood) }]
    : inputs.map((name) => scoreColumn(name, understood, classes));
  return { ...common, scores };
}

export function understoodData(table: Table, understood: Understanding): TableData {
  const { kind, outcomeType, positive, rows, leftOut, problem } = understood;
  if (problem) throw problem;
  const outcome = columnsIn(understood, "outcome")[0] as Column;
  const classes = understood.classes
    .flatMap(({ name, count }) => (count > 0 ? name : []))
    .sort((a, b) => Number(a === positive) - Number(b === positive));
  const countOf = (wanted: string) => leftOut.find(({ reason }) => reason === wanted)?.count ?? 0;
  const [excluded, copies] = [countOf("class"), countOf("copy")];
  const described = {
    ...(table.sheet !== null && { sheet: table.sheet }),
    outcome: outcome.name,
    dropped: table.lines.length - rows.length - excluded - copies,
    ...(excluded > 0 && { excluded }),
    ...(copies > 0 && { copies }),
    ...factsOf(table, understood),
  };
  if (kind === "scores") return { ...described, ...answersOf(understood, classes) };
  const y =
    outcomeType === "classes"
      ? codeClasses(outcome, understood, classes)
      : numbersOf(outcome, rows);
  return { ...described, ...featuresOf(understood), y, classes };
}

/** The value for a widget's `data` property. Throws while a question or a problem is open. */
export function tableToData(table: Table, choices: Choices = {}): TableData {
  return understoodData(table, understandTable(table, choices));
}
