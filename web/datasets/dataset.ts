import type { Vector } from "../engine/calls.ts";
import { CutoffError } from "../engine/error.ts";
import type { Job } from "../engine/job.ts";
import { type CaseFacts, classesOf, type FeatureData, valuesAt } from "./data.ts";
import { countGaps, withMissingLevels } from "./gaps.ts";
import { readShipped, type ShippedName } from "./shipped.ts";

/** The rows to use. `x`, `levels` and `y` go straight into a request to the core. */
export interface Dataset extends Required<Omit<FeatureData, keyof CaseFacts | "gaps">> {
  source: ShippedName | "own";
  /** For each column, its number of levels, or 0 if it is numeric. */
  levels: readonly number[];
  /** How many columns there were before any were selected. */
  allColumns: number;
  /** Each row's place in the data as it was given, and so in its groups, split and lines. */
  givenRows: Vector;
  /** For each column, how many of its numbers are missing. The pipeline fills them. */
  gaps: readonly number[];
  /** `x` with each column's median in its gaps: for pictures, and models that train on all rows. */
  filled: readonly Vector[];
}

function datasetOf(source: Dataset["source"], data: FeatureData, rows: Vector): Dataset {
  const dropped = data.y.length - rows.length;
  const complete = (values: Vector) => (dropped === 0 ? values : valuesAt(values, rows));
  const x = data.x.map(complete);
  return {
    source,
    name: data.name ?? "",
    sheet: data.sheet ?? "",
    allColumns: data.x.length,
    givenRows: rows,
    x,
    filled: x,
    gaps: x.map((values) => (data.gaps === "fill" ? countGaps(values) : 0)),
    y: complete(data.y),
    names: data.x.map((_, column) => data.names?.[column] ?? `x${column + 1}`),
    categories: data.x.map((_, column) => data.categories?.[column] ?? null),
    levels: data.x.map((_, column) => data.categories?.[column]?.length ?? 0),
    outcome: data.outcome ?? "y",
    classes: classesOf(data),
    dropped: dropped + (data.dropped ?? 0),
    excluded: data.excluded ?? 0,
    copies: data.copies ?? 0,
  };
}

export async function loadDataset(job: Job, from: ShippedName | FeatureData): Promise<Dataset> {
  const shipped = typeof from === "string";
  const given = shipped ? await readShipped(from) : from;
  const fills = given.gaps === "fill";
  const data = fills ? job.derive(withMissingLevels, given) : given;
  if (data.x.length === 0) throw new CutoffError("empty", "x");
  const rows = await job.run("completeRows", { x: [...(fills ? [] : data.x), data.y] });
  const dataset = job.derive(datasetOf, shipped ? from : "own", data, rows);
  if (!dataset.gaps.some(Boolean)) return dataset;
  return { ...dataset, filled: (await job.run("fillGaps", { x: dataset.x })).x };
}

/** For a model that trains on all the rows, whose medians are then those of its training rows. */
export const withGapsFilled = (dataset: Dataset): Dataset => ({ ...dataset, x: dataset.filled });

/** Without the rows that have a gap. */
export async function withoutGaps(job: Job, dataset: Dataset): Promise<Dataset> {
  if (!dataset.gaps.some(Boolean)) return dataset;
  const complete = await loadDataset(job, { ...dataset, gaps: "drop" });
  return { ...complete, allColumns: dataset.allColumns };
}

/** The columns that a model sees, once each level of a category has one of its own. */
export const encodedWidth = ({ levels }: Dataset): number =>
  levels.reduce((sum, count) => sum + Math.max(1, count), 0);

/** The rows of each class, by its code. */
export function classSizes(y: Vector, classes: number): number[] {
  const sizes = new Int32Array(classes);
  for (let row = 0; row < y.length; row++) (sizes[Number(y[row])] as number)++;
  return Array.from(sizes);
}

/** The named columns alone, in that order. `field` is the setting to blame for an unknown name. */
export function selectColumns(
  dataset: Dataset,
  names: readonly string[],
  field = "columns",
): Dataset {
  const columns = names.map((value) => {
    if (dataset.names.includes(value)) return dataset.names.indexOf(value);
    throw new CutoffError("unknownChoice", field, { value, choices: dataset.names.join(", ") });
  });
  const pick = <Item>(list: readonly Item[]) => columns.map((column) => list[column] as Item);
  const { x, filled, gaps, categories, levels } = dataset;
  return {
    ...dataset,
    names,
    x: pick(x),
    filled: pick(filled),
    gaps: pick(gaps),
    categories: pick(categories),
    levels: pick(levels),
  };
}
