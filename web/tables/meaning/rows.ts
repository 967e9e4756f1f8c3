import type { Column, Table } from "../table.ts";
import { oncePerColumn } from "./per-column.ts";

export interface LeftOut {
  reason: "short" | "missing" | "infinite" | "class" | "copy";
  /** Null for a line that is short of fields, or a copy. */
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

const firstGap = oncePerColumn((column) => nextGap(column, 0));

/** The rows that can be used. A row that is left out is counted once, for its first reason. */
export class RowSelection {
  readonly leftOut: LeftOut[] = [];
  readonly #lines: Int32Array;
  readonly #out: Uint8Array;
  #rows: Int32Array | undefined;

  constructor({ lines, shortLines }: Table) {
    this.#lines = lines;
    this.#out = new Uint8Array(lines.length);
    // A rare short line may have lost any of its fields; frequent ones only omit empty last fields.
    if (shortLines.length === 0 || shortLines.length > Math.max(1, lines.length / 10)) return;
    for (let row = 0, next = 0; row < lines.length; row++) {
      if (lines[row] !== shortLines[next]) continue;
      this.leave(row, "short", null);
      next++;
    }
  }

  leave(row: number, reason: LeftOut["reason"], column: string | null): void {
    if (this.#out[row]) return;
    this.#out[row] = 1;
    this.#rows = undefined;
    let entry = this.leftOut.findLast(
      (other) => other.reason === reason && other.column === column,
    );
    if (!entry) {
      entry = { reason, column, count: 0, lines: [] };
      this.leftOut.push(entry);
    }
    if (entry.count++ < linesListed) entry.lines.push(this.#lines[row] as number);
  }

  /** Leaves out the rows where the column is infinite and, unless it is filled, where it is missing. */
  require(column: Column, isFilled = false): void {
    for (let row = firstGap(column); row >= 0; row = nextGap(column, row + 1)) {
      const isMissing = column.values[row] === null || Number.isNaN(column.values[row]);
      if (!isMissing || !isFilled) this.leave(row, isMissing ? "missing" : "infinite", column.name);
    }
  }

  /** How many of the rows that are left have no value in the column. */
  gapsIn(column: Column): number {
    let count = 0;
    for (let row = firstGap(column); row >= 0; row = nextGap(column, row + 1)) {
      if (!this.#out[row]) count++;
    }
    return count;
  }

  rows(): Int32Array {
    if (this.#rows) return this.#rows;
    const out = this.#out;
    const rows = new Int32Array(this.leftOut.reduce((left, { count }) => left - count, out.length));
    for (let row = 0, kept = 0; row < out.length; row++) if (!out[row]) rows[kept++] = row;
    this.#rows = rows;
    return rows;
  }
}
