// What a column's values look like, at a small cost however long it is.
import type { Column } from "../table.ts";
import { categoriesOf } from "./categories.ts";
import { oncePerColumn } from "./per-column.ts";

const rowsGlanced = 2000;

/** At most `count` places from 0 to `length`, evenly spread, since files are often sorted. */
export function spreadOver(length: number, count = rowsGlanced): number[] {
  const taken = Math.min(length, count);
  const places: number[] = [];
  for (let at = 0; at < taken; at++) places.push(Math.floor((at * length) / taken));
  return places;
}

/** The same rows of any column. */
export const glanceAt = ({ values }: Column) =>
  spreadOver(values.length).map((row) => values[row] ?? null);

/** Of the finite values that `counts` accepts. With none, `min` is above `max`. */
export function rangeAmong(values: Float64Array, counts?: (value: number) => boolean) {
  let [min, max] = [Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    const value = values[row] as number;
    if ((value >= min && value <= max) || !Number.isFinite(value) || counts?.(value) === false)
      continue;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return { min, max };
}

/** NaN for a column of text. */
export const rangeOf = oncePerColumn((column) =>
  column.type === "text" ? { min: Number.NaN, max: Number.NaN } : rangeAmong(column.values),
);

/** Whether it lies from 0 to 1, and holds more than those two. */
export function isShares(column: Column): boolean {
  const { min, max } = rangeOf(column);
  const isBetween = (level: string) => Number(level) % 1 > 0;
  return min >= 0 && max <= 1 && (categoriesOf(column)?.levels.some(isBetween) ?? true);
}

/** 100 if the columns are percentages, and 1 if they are shares. */
export const wholeOf = (columns: readonly Column[]) =>
  columns.some((column) => rangeOf(column).max > 1) ? 100 : 1;

/** Whether the columns add up to the whole on every row, give or take their rounding. */
export function sumToWhole(columns: readonly Column[]): boolean {
  const { length = 0 } = columns[0]?.values ?? {};
  const whole = wholeOf(columns);
  const isOff = (row: number) =>
    Math.abs(columns.reduce((sum, { values }) => sum + Number(values[row]) / whole, -1)) >
    0.0055 * columns.length;
  return !isOff(0) && !spreadOver(length).some(isOff);
}
