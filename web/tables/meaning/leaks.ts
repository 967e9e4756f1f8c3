import { valuesAt } from "../../datasets/data.ts";
import type { ResultOf, Vector } from "../../engine/calls.ts";
import type { Column } from "../table.ts";
import { categoriesOf } from "./categories.ts";
import type { Classes } from "./classes.ts";
import { spreadOver } from "./glance.ts";
import { call, mapInSteps, type Steps } from "./steps.ts";

/** A column that gives the outcome away. */
export interface Leak {
  column: string;
  kind: Exclude<ResultOf<"findGiveaways">["columns"][number], "none">;
}

const cellsSearched = 300_000;
const mostRowsSearched = 10_000;
const cellsScreened = 2_000_000;

const numbersOf = (column: Column) =>
  column.type === "number" ? column.values : (categoriesOf(column)?.codes ?? []);

const numbersAt = (columns: Column[], rows: Vector) =>
  mapInSteps(columns, (column) => valuesAt(numbersOf(column), rows));

function outcomesAt({ column, values, names }: Classes, rows: ArrayLike<number>): Float64Array {
  const numbers = valuesAt(names.length > 0 ? values.codes : numbersOf(column), rows as number[]);
  const classOf = names.map((name) => names.indexOf(name));
  return names.length > 0 ? numbers.map((code) => classOf[code] as number) : numbers;
}

/** `rows` all have an outcome. A long table is judged on some of them. */
export function* leaksAmong(features: Column[], classes: Classes, rows: Int32Array): Steps<Leak[]> {
  const count = Math.min(mostRowsSearched, Math.floor(cellsSearched / features.length));
  const sample = spreadOver(rows.length, count).map((at) => rows[at] as number);
  const outcomes = outcomesAt(classes, sample);
  const present = classes.names.length > 0 ? [...new Set(outcomes)] : [];
  if (features.length === 0 || sample.length === 0 || !outcomes.every(Number.isFinite)) return [];
  const { columns } = yield* call("findGiveaways", {
    x: yield* numbersAt(features, sample),
    y: present.length > 0 ? outcomes.map((code) => present.indexOf(code)) : outcomes,
    classes: present.length,
  });
  return features.flatMap(({ name, type }, at) => {
    const kind = columns[at] ?? "none";
    // The order of words means nothing.
    const isOrderOfWords = type === "text" && (kind === "separates" || present.length === 0);
    return kind === "none" || isOrderOfWords ? [] : { column: name, kind };
  });
}

/** The rows that are copies of earlier ones. None if they could merely coincide. */
export function* copiesAmong(
  features: Column[],
  classes: Classes,
  rows: Int32Array,
): Steps<Int32Array> {
  const outcomes = outcomesAt(classes, rows);
  function* search(columns: Column[]) {
    return yield* call("findCopies", { x: [...(yield* numbersAt(columns, rows)), outcomes] });
  }
  // Rows that differ in a few columns differ, which spares a large table the whole search.
  const screened = features.slice(0, Math.max(3, cellsScreened / rows.length));
  const first = yield* search(screened);
  const isSettled = screened.length === features.length || first.rows.length * 101 < rows.length;
  const found = isSettled ? first : yield* search(features);
  return found.areCopies
    ? Int32Array.from(found.rows, (at) => rows[at] as number)
    : new Int32Array();
}
