import { type Dataset, encodedWidth, withGapsFilled } from "../../datasets/dataset.ts";
import { numericNames, pickNumeric } from "../../datasets/numeric.ts";
import { loadRareClass } from "../../ui/remedies/rare-class.ts";
import type { Run } from "../../ui/widget/definition.ts";
import type { parameters } from "./parameters.ts";

export type RemediesRun = Run<typeof parameters>;

const biopsyColumns = ["mean_texture", "mean_concave_points"];
// Rare rows for each common one: 30 cancers against 357 benign biopsies.
const shippedRarity = 30 / 357;

/** 20 draws of 5 repeats, or fewer on long or wide data, where they would take long. */
function usualEffort(dataset: Dataset) {
  const work = dataset.y.length * Math.max(1, encodedWidth(dataset) / 5);
  return {
    draws: Math.min(20, Math.max(3, Math.floor(60_000 / work))),
    repeats: work > 10_000 ? 1 : 5,
  };
}

/** Folds, ratio and neighbours that every training fold allows, with these rows of each class. */
function resamplingFor({ within }: RemediesRun, rare: number, common: number) {
  const folds = within("folds", { max: rare });
  const fewestInTraining = (rows: number) => rows - Math.ceil(rows / folds);
  const mostRare = rare - Math.floor(rare / folds);
  // The first whole percentage that adds a rare row.
  const leastRatio = (Math.floor((100 * (mostRare + 1)) / fewestInTraining(common)) + 1) / 100;
  return {
    folds,
    ratio: within("ratio", { min: Math.min(1, leastRatio) }),
    neighbours: within("neighbours", { max: fewestInTraining(rare) - 1 }),
  };
}

/**
 * What to run on this data. A user's figures come from all of their columns and rare rows.
 * Shipped data keeps few rare rows, and the biopsies only the picture's two columns.
 */
export async function planFor(run: RemediesRun) {
  const { dataset: choices, swapped, rareRows: available, commonRows } = await loadRareClass(run);
  const { source } = choices;
  const axes = (["across", "up"] as const).map((axis) => [axis, run.settings[axis]] as const);
  const plane =
    numericNames(choices).length >= 2
      ? withGapsFilled(pickNumeric(choices, axes, biopsyColumns))
      : undefined;
  const dataset = await run.features(
    run.settings.example,
    () => (source === "biopsies" && plane) || choices,
  );
  const usual = source === "own" ? available : Math.round(commonRows * shippedRarity);
  const rare = run.within("rare", { max: available, usual });
  return {
    dataset,
    choices,
    plane,
    swapped,
    available,
    rare,
    ...usualEffort(dataset),
    ...resamplingFor(run, rare, commonRows),
  };
}
