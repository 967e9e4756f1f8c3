import type { Vector } from "../engine/calls.ts";
import { CutoffError } from "../engine/error.ts";
import { type ScoredData, scoreColumnsOf, valuesAt } from "./data.ts";

/** The rows of each part of a user's split. Without a split, every row is a test row. */
export function rowsOfParts(split: Vector | undefined, count: number) {
  const rows = new Int32Array(count).map((_, row) => row);
  if (!split) return { training: [], validation: [], test: rows };
  if (split.length !== count) {
    throw new CutoffError("unequalLengths", "split", { length: split.length, expected: count });
  }
  const training = rows.filter((row) => split[row] === 0);
  const validation = rows.filter((row) => split[row] === 1);
  const test = rows.filter((row) => split[row] !== 0 && split[row] !== 1);
  if (count > 0 && training.length === count) throw new CutoffError("onlyTrainingRows", "split");
  return { training, validation, test };
}

/** The labels and scores without the rows that the user's model learnt from, which flatter it. */
export function heldOut(data: ScoredData): ScoredData & { training?: number } {
  if (!data.split) return data;
  const { training, validation, test } = rowsOfParts(data.split, data.labels.length);
  const rows = [...validation, ...test].sort((a, b) => a - b);
  const { groups, split, lines, identifiers, predicted, ...described } = data;
  return {
    ...described,
    labels: valuesAt(data.labels, rows),
    scores: scoreColumnsOf(data).map((column) => ({
      ...column,
      values: valuesAt(column.values, rows),
    })),
    training: training.length,
  };
}
