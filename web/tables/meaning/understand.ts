import { type Column, entryOf, type Question, type Table } from "../table.ts";
import { probabilitySet } from "./answers.ts";
import { categoriesOf, countsAmong, levelCount } from "./categories.ts";
import {
  type Choices,
  columnNamed,
  type MeaningQuestion,
  type Role,
  requireChoices,
} from "./choices.ts";
import { Classes, looksLikeClasses } from "./classes.ts";
import { classesOfSet, directionOf } from "./direction.ts";
import { reservationAbout } from "./identifiers.ts";
import { copiesAmong, leaksAmong } from "./leaks.ts";
import { sentinelsIn, withoutValues } from "./missing.ts";
import { likelyOutcomes } from "./outcome.ts";
import { problemWith } from "./problems.ts";
import { rolesOf } from "./roles.ts";
import { RowSelection } from "./rows.ts";
import { atOnce, mapInSteps, type Steps } from "./steps.ts";
import type { Understanding } from "./understanding.ts";

// A measurement may well part two classes of fewer rows, as petals do two species of iris.
const rowsToDoubtSeparation = 200;

/** What has been worked out so far. Each step below may change roles and leave rows out. */
interface Reading {
  table: Table;
  choices: Choices;
  classes: Classes;
  roles: Map<Column, Role>;
  selection: RowSelection;
}

const columnsIn = ({ roles }: Reading, ...wanted: Role[]) =>
  [...roles].flatMap(([column, role]) => (wanted.includes(role) ? column : []));

const codedFeatures = (reading: Reading) =>
  columnsIn(reading, "feature").filter(
    (column) => column.type === "number" || categoriesOf(column),
  );

function leaveOutClasses({ table, classes, selection }: Reading): MeaningQuestion[] {
  const { column, values, names } = classes;
  const strays = classes.strays();
  const without = [...classes.without, ...strays];
  selection.require(column);
  if (without.length === 0) return [];
  values.codes.forEach((code, row) => {
    if (without.includes(code)) selection.leave(row, "class", column.name);
  });
  return strays.map((stray) => ({
    kind: "classNames",
    column: column.name,
    example: values.levels[stray] as string,
    line: table.lines[values.codes.indexOf(stray)] as number,
    options: [...new Set(names.filter((_, at) => !without.includes(at)))],
  }));
}

/** A column that gives the outcome away is not used, unless it was chosen or is the last one. */
function* setLeaksAside(reading: Reading) {
  const { choices, classes, roles, selection } = reading;
  const rows = selection.rows();
  const features = codedFeatures(reading);
  const leaks = yield* leaksAmong(features, classes, rows);
  const aside = features.filter(({ name }) => {
    const kind = leaks.find(({ column }) => column === name)?.kind;
    const isChosen = choices.inputs || entryOf(choices.roles, name);
    return kind && !isChosen && (kind !== "separates" || rows.length >= rowsToDoubtSeparation);
  });
  if (aside.length < features.length) for (const column of aside) roles.set(column, "unused");
  return leaks;
}

function* leaveOutCopies(reading: Reading): Steps<MeaningQuestion[]> {
  const { table, choices, classes, selection } = reading;
  const features = codedFeatures(reading);
  if (choices.copies === "keep" || features.length === 0) return [];
  const copies = yield* copiesAmong(features, classes, selection.rows());
  for (const row of copies) selection.leave(row, "copy", null);
  const line = table.lines[copies[0] ?? -1];
  return line && !choices.copies ? [{ kind: "copies", count: copies.length, line }] : [];
}

function countClasses({ values, names }: Classes, rows: Int32Array): Understanding["classes"] {
  const counts = names.length > 0 ? countsAmong(values, rows) : [];
  return [...new Set(names)].map((name) => ({
    name,
    count: counts.reduce((sum, count, at) => sum + (names[at] === name ? count : 0), 0),
    values: values.levels.filter((_, at) => names[at] === name),
  }));
}

/** The positive class, and the class of each score. The negative class's own scores go unused. */
function orientScores(reading: Reading) {
  const { choices, classes, roles, selection } = reading;
  const scores = columnsIn(reading, "score", "marker").filter(({ type }) => type === "number");
  const set = probabilitySet(scores, classes.values.levels);
  const ofSet = classesOfSet(set, classes).map((name, at) => [set[at] as Column, name] as const);
  const present = countClasses(classes, selection.rows()).filter(({ count }) => count > 0);
  if (present.length !== 2)
    return { positive: null, highMeans: new Map(ofSet), complements: [], questions: [] };
  const pair = present
    .toReversed()
    .sort((a, b) => a.count - b.count)
    .map(({ name }) => name);
  if (set.length > 0)
    return { ...directionOf([], classes, pair, choices, false), highMeans: new Map(ofSet) };
  const direction = directionOf(
    scores,
    classes,
    pair,
    choices,
    columnsIn(reading, "confidence").length > 0,
  );
  for (const column of direction.complements) {
    roles.set(column, "unused");
    direction.highMeans.delete(column);
  }
  return direction;
}

function sentinelQuestions(reading: Reading): MeaningQuestion[] {
  const { classes, choices } = reading;
  return [classes.column, ...columnsIn(reading, "feature", "score", "marker")].flatMap((column) => {
    const values = entryOf(choices.missing, column.name) ? [] : sentinelsIn(column);
    return values.length > 0 ? { kind: "missing" as const, column: column.name, values } : [];
  });
}

/** The reader's questions, but for those about columns that will not be used. */
function questionsOfCells(
  { table, choices, classes, roles }: Reading,
  offered: Column[],
): Question[] {
  return table.questions.filter((question) => {
    if ("line" in question) return false;
    const column = columnNamed(table, question.column, "columns");
    if (column === classes.column || !["unused", "identifier"].includes(roles.get(column) ?? ""))
      return true;
    // A column that waits for an answer cannot be known not to be a score.
    const isOpen =
      !choices.inputs && !entryOf(choices.roles, column.name) && offered.includes(column);
    return isOpen && question.kind !== "keepCase";
  });
}

/** Works out what each column is for, and which rows can be used. */
export function* understandInSteps(read: Table, choices: Choices): Steps<Understanding> {
  requireChoices(read, choices);
  const columns = read.columns.map((column) =>
    withoutValues(column, entryOf(choices.missing, column.name)),
  );
  const table = { ...read, columns };
  const fills = choices.gaps !== "drop";
  const reservations = new Map(
    yield* mapInSteps(
      columns,
      (column) => [column, reservationAbout(column, table, fills)] as const,
    ),
  );
  const offered = columns.filter((column) => !reservations.get(column));
  const { ranked, isSure } = likelyOutcomes(table, offered);
  const outcomes = ranked.map(({ name }) => name);
  const outcome = columnNamed(table, choices.outcome ?? outcomes[0] ?? "", "outcome");
  const byClass =
    outcome.type === "text" ||
    (choices.outcomeType
      ? choices.outcomeType === "classes"
      : looksLikeClasses(outcome) || Boolean(choices.classNames));
  const classes = new Classes(outcome, byClass, choices);
  const { kind, roles, questions: aboutRoles } = rolesOf(columns, reservations, classes, choices);
  const selection = new RowSelection(table);
  const reading = { table, choices, classes, roles, selection };

  yield;
  const aboutStrays = leaveOutClasses(reading);
  const leaks = yield* setLeaksAside(reading);
  const direction = orientScores(reading);
  const scores = columnsIn(reading, "score", "marker", "confidence");
  const features = columnsIn(reading, "feature");
  yield* mapInSteps(features, (column) =>
    selection.require(column, fills && levelCount(column) > 0),
  );
  for (const column of [...scores, ...columnsIn(reading, "predicted", "split")])
    selection.require(column);
  const aboutCopies = yield* leaveOutCopies(reading);

  const rows = selection.rows();
  const counted = countClasses(classes, rows);
  const inputs =
    kind === "features" ? features : scores.length > 0 ? scores : columnsIn(reading, "predicted");
  const order = (column: Column) => choices.inputs?.indexOf(column.name) ?? 0;
  const found = {
    kind,
    outcome: outcome.name,
    outcomes,
    outcomeType: byClass ? ("classes" as const) : ("number" as const),
    classes: counted,
    positive: direction.positive,
    inputs: inputs.toSorted((a, b) => order(a) - order(b)).map(({ name }) => name),
    columns,
    roles: columns.map((column) => roles.get(column) ?? ("outcome" as const)),
    reservations: columns.map((column) =>
      direction.complements.some((other) => other === column)
        ? ("complement" as const)
        : (reservations.get(column) ?? null),
    ),
    highMeans: Object.fromEntries(
      [...direction.highMeans].map(([{ name }, points]) => [name, points]),
    ),
    leaks,
    filled: features
      .map((column) => ({ column: column.name, count: selection.gapsIn(column) }))
      .filter(({ count }) => count > 0),
    rows,
    leftOut: selection.leftOut,
    questions: [
      ...table.questions.filter((question) => "line" in question),
      ...(isSure || choices.outcome !== undefined
        ? []
        : [{ kind: "outcome" as const, options: outcomes }]),
      ...questionsOfCells(reading, offered),
      ...sentinelQuestions(reading),
      ...aboutStrays,
      ...aboutRoles,
      ...direction.questions,
      ...aboutCopies,
    ],
  };
  return {
    ...found,
    problem: problemWith(found, outcome, (...wanted) => columnsIn(reading, ...wanted)),
  };
}

export const understandTable = (table: Table, choices: Choices = {}): Understanding =>
  atOnce(understandInSteps(table, choices));
