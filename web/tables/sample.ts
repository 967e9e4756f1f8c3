import type { Core, WrittenRow } from "../engine/calls.ts";
import { numberForWord } from "./words.ts";

/** Where a row starts. */
export interface Position {
  offset: number;
  line: number;
}

/** Text crosses into the core in blocks of this size, which keeps each pause short. */
export const longestRowBytes = 1 << 20;

export function stretchOf(bytes: Uint8Array, delimiter: string, from: Position) {
  const end = from.offset + longestRowBytes;
  const last = end >= bytes.length;
  return { bytes: bytes.subarray(from.offset, end), delimiter, firstLine: from.line, last };
}

export interface SampleRow extends WrittenRow {
  start: Position;
  next: Position;
}

export function sampleRows(
  core: Core,
  bytes: Uint8Array,
  delimiter: string,
  from: Position,
  count: number,
): SampleRow[] {
  let next = from;
  const text = stretchOf(bytes, delimiter, from);
  return core.readFirstRows({ text, count }).rows.map((row) => {
    const start = next;
    next = { offset: from.offset + row.nextOffset, line: row.nextLine };
    return { ...row, start, next };
  });
}

export const hasNumberAt = (row: WrittenRow, at: number) =>
  !Number.isNaN(row.numbers[at] ?? Number.NaN);

/** A word that has no place among numbers. */
export const hasWordAt = (row: WrittenRow, at: number) =>
  !hasNumberAt(row, at) && numberForWord(row.cells[at] ?? "") === undefined;

export const filledCount = (row: WrittenRow) => row.cells.filter(Boolean).length;

export const textOf = (cells: readonly string[]) => cells.filter(Boolean).join(" · ");

export function countWhere<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length;
}

/** The most frequent; of several, the largest. */
export function usualOf(values: readonly number[]): number {
  const frequency = (value: number) => countWhere(values, (other) => other === value);
  return [...new Set(values)].sort((a, b) => frequency(b) - frequency(a) || b - a)[0] ?? 0;
}
