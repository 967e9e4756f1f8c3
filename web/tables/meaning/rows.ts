import type { Column, Table } from "../table.ts";
import { categoriesOf } from "./categories.ts";

export interface LeftOut {
  reason: "short" | "missing" | "infinite" | "class";
  /** Null for a line that is short of fields. */
  column: string | null;
  count: number;
  /** The first few. */
  lines: number[];
}

const linesListed = 5;

/** The first row from `row` on that has no usable value, or −1. */
function nextGap(column: Column, row: number): number {
  if (column.type === "text") return column.values.indexOf(null, row);
  const { values } = column;
  for (let at = row; at < values.length; at++) if (!Number.isFinite(values[at])) return at;
  return -1;
}

function rowsLeft(out: Uint8Array, count: number): Int32Array {
  const rows = new Int32Array(count);
  for (let row = 0, kept = 0; row < out.length; row++) if (!out[row]) rows[kept++] = row;
  return rows;
}

/** The rows that can be used. A row that is left out is counted once, for its first reason. */
export function selectRows(
  table: Table,
  outcome: Column,
  inputs: Column[],
  withoutClasses: number[],
) {
  const { lines, shortLines } = table;
  const out = new Uint8Array(lines.length);
  const leftOut: LeftOut[] = [];
  const leave = (row: number, reason: LeftOut["reason"], column: string | null) => {
    if (out[row]) return;
    out[row] = 1;
    let entry = leftOut.findLast((other) => other.reason === reason && other.column === column);
    if (!entry) {
      entry = { reason, column, count: 0, lines: [] };
      leftOut.push(entry);
    }
    if (entry.count++ < linesListed) entry.lines.push(lines[row] as number);
  };

  // A rare short line may have lost any of its fields; frequent ones only omit empty last fields.
  if (shortLines.length > 0 && shortLines.length <= Math.max(1, lines.length / 10)) {
    for (let row = 0, next = 0; row < lines.length; row++) {
      if (lines[row] !== shortLines[next]) continue;
      leave(row, "short", null);
      next++;
    }
  }
  for (const column of [outcome, ...inputs]) {
    for (let row = nextGap(column, 0); row >= 0; row = nextGap(column, row + 1)) {
      const value = column.values[row];
      leave(row, value === null || Number.isNaN(value) ? "missing" : "infinite", column.name);
    }
  }
  if (withoutClasses.length > 0) {
    categoriesOf(outcome)?.codes.forEach((code, row) => {
      if (withoutClasses.includes(code)) leave(row, "class", outcome.name);
    });
  }

  const kept = leftOut.reduce((left, { count }) => left - count, lines.length);
  return { rows: rowsLeft(out, kept), leftOut };
}
