import { tableLimits } from "../limits.ts";
import type { Column } from "../table.ts";
import { oncePerColumn } from "./per-column.ts";

export interface Categories {
  /** Sorted as pandas sorts them: numbers by size, words by their characters' codes. */
  levels: string[];
  counts: number[];
  /** Each row's place in `levels`, or −1 where it has no value. */
  codes: Int32Array;
}

type Value = number | string;

export const isUsable = (value: Value | null | undefined): value is Value =>
  typeof value === "string" || Number.isFinite(value);

/** Each row's place among the values in the order they come, plus one; 0 where it has none. */
function codeByArrival(values: ArrayLike<Value | null>, places: Map<Value, number>) {
  const codes = new Int32Array(values.length);
  for (let row = 0; row < codes.length && places.size <= tableLimits.levels; row++) {
    const value = values[row];
    if (isUsable(value)) codes[row] = places.get(value) ?? places.set(value, places.size + 1).size;
  }
  return codes;
}

/** Replaces each code by its rank, and counts the codes as they were. */
function rank(codes: Int32Array, ranks: Int32Array): Int32Array {
  const counts = new Int32Array(ranks.length);
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row] as number;
    codes[row] = ranks[code] as number;
    (counts[code] as number)++;
  }
  return counts;
}

function categorise(values: ArrayLike<Value | null>): Categories | null {
  const places = new Map<Value, number>();
  const codes = codeByArrival(values, places);
  if (places.size > tableLimits.levels) return null;
  const seen = [...places.keys()];
  const sorted = seen.toSorted((a, b) => (a < b ? -1 : 1));
  const counts = rank(codes, Int32Array.of(-1, ...seen.map((value) => sorted.indexOf(value))));
  const countOf = (value: Value) => counts[places.get(value) as number] as number;
  return { levels: sorted.map(String), counts: sorted.map(countOf), codes };
}

/** How many of these rows hold each level. */
export function countsAmong({ counts, codes }: Categories, rows: Int32Array): number[] {
  if (rows.length === codes.length) return counts;
  const among = counts.map(() => 0);
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at] as number] as number;
    if (code >= 0) (among[code] as number)++;
  }
  return among;
}

/** Null when the column has more distinct values than a category may. */
export const categoriesOf = oncePerColumn(({ values }) => categorise(values));

export const levelCount = (column: Column) => categoriesOf(column)?.levels.length ?? Infinity;
