import { type Dataset, encodedWidth, selectColumns } from "../../datasets/dataset.ts";
import type { ImbalanceResult, RequestOf } from "../../engine/calls.ts";
import { mostWorkers } from "../../engine/device.ts";
import type { Job } from "../../engine/job.ts";
import type { Text } from "../../i18n/en/widgets/imbalance.ts";
import type { Remedy } from "../../ui/remedies/parameters.ts";
import { loadRareClass } from "../../ui/remedies/rare-class.ts";
import type { Run, View } from "../../ui/widget/definition.ts";
import { fromDataset } from "../../ui/widget/provenance.ts";
import { parameters } from "./parameters.ts";

export const fewest = parameters.rare.min;

/** On more rows, a run is long enough to share among the workers. */
const fewRows = 5000;

const lessonColumns = (dataset: Dataset) =>
  dataset.source === "biopsies" ? selectColumns(dataset, dataset.names.slice(0, 10)) : dataset;

/** The lesson's 50, or fewer on large data, whose splits differ little and take long. */
function usualSplits(dataset: Dataset): number {
  const work = dataset.y.length * (10 + encodedWidth(dataset));
  return Math.min(50, Math.max(3, Math.floor(1.5e7 / work)));
}

/** The counts at which the curves are computed: about ten, evenly spread on a log axis. */
function countsBelow(available: number): number[] {
  const counts = available > 500 ? [2, 8, 32] : [2, 3, 5, 8, 13, 20, 32, 50, 80];
  const factor = available > 500 ? 4 : 1.6;
  while ((counts.at(-1) as number) < available) {
    counts.push(Math.round((counts.at(-1) as number) * factor));
  }
  return counts.filter((count) => count === fewest || 1.3 * count < available);
}

type Request = RequestOf<"imbalance"> & { firstSeed: number; splits: number };

/** On many rows the splits are shared among the workers. */
async function runSplits(job: Job, request: Request): Promise<ImbalanceResult> {
  const { y, firstSeed, splits } = request;
  if (y.length <= fewRows) return job.run("imbalance", request);
  const each = Math.ceil(splits / mostWorkers);
  const batches = await Promise.all(
    Array.from({ length: Math.ceil(splits / each) }, (_, batch) =>
      job.run("imbalance", {
        ...request,
        firstSeed: firstSeed + batch * each,
        splits: Math.min(each, splits - batch * each),
      }),
    ),
  );
  return job.run("summarizeImbalance", { trials: batches.flatMap(({ trials }) => trials) });
}

interface Curves {
  c: number;
  counts: number[];
  plain: ImbalanceResult[];
  remedied: ImbalanceResult[];
}

export async function compute(run: Run<typeof parameters>) {
  const { job, settings, within, preview } = run;
  const { dataset, swapped } = await loadRareClass(run, lessonColumns);
  const { x, levels, y } = dataset;
  const { remedy, view, c } = settings;
  const protocol =
    view === "draws"
      ? { splits: 1, draws: 5 }
      : { splits: settings.splits || usualSplits(dataset), draws: 1 };
  const splitting = { x, levels, y, firstSeed: settings.seed, ...protocol };
  const request = { ...splitting, c };

  // C changes no split, so its slider need not wait for one fit before it starts the others.
  const known = job.state<number>("available rows", splitting);
  known.value ??= Math.min(
    ...(await runSplits(job, request)).trials.map((trial) => trial.rareRows),
  );
  const available = known.value;
  const rare = within("rare", { max: available });
  const neighbours = within("neighbours", { max: available - 1 });
  const neighboursAt = (count: number) => Math.min(neighbours, count - 1);
  const provenance = fromDataset(dataset, {
    rare,
    remedy,
    ...(remedy === "smote" && { neighbours }),
    ...(view === "curves" && { splits: protocol.splits }),
    seed: settings.seed,
    c,
  });
  const train = (count: number, using: Remedy) =>
    runSplits(job, {
      ...request,
      ...(count < available && { rare: count }),
      ...(using !== "none" && { remedy: using }),
      ...(using === "smote" && { neighbours: neighboursAt(count) }),
    });
  const countsOf = ({ trials }: ImbalanceResult) => trials.map(({ counts }) => ({ counts }));
  const change = (before: ImbalanceResult, after: ImbalanceResult) =>
    job.core.imbalanceChange({ before: countsOf(before), after: countsOf(after) });

  const compared = async () => {
    const [full, starved, remedied, fullRemedied] = await Promise.all([
      train(available, "none"),
      train(rare, "none"),
      train(rare, remedy),
      train(available, remedy),
    ]);
    return {
      provenance,
      dataset,
      swapped,
      ...protocol,
      available,
      rare,
      neighbours: neighboursAt(rare),
      full,
      starved,
      remedied,
      fullRemedied,
      loss: change(full, starved),
      gain: change(starved, remedied),
      gap: change(remedied, fullRemedied),
    };
  };
  const traced = async (): Promise<Curves> => {
    const counts = view === "curves" ? [...countsBelow(available), available] : [];
    const curveOf = (using: Remedy) => Promise.all(counts.map((count) => train(count, using)));
    const [plain, remedied] = await Promise.all([curveOf("none"), curveOf(remedy)]);
    return { c, counts, plain, remedied };
  };

  // On many rows, a drag of C shows its figures over the last curves; the curves follow at a pause.
  const last = job.state<Curves>("last curves", splitting, remedy);
  if (y.length > fewRows && view === "curves" && last.value && last.value.c !== c) {
    preview({ ...(await compared()), curves: last.value });
    await job.rest();
  }
  const [figures, curves] = await Promise.all([compared(), traced()]);
  last.value = curves;
  return { ...figures, curves };
}

export type Outcome = Awaited<ReturnType<typeof compute>>;
export type ImbalanceView = View<typeof parameters, Outcome, Text>;

export function report(outcome: Outcome) {
  const { rare, available, splits, draws, remedied, loss, gain, gap } = outcome;
  const { mean, low, high, alwaysCommon } = remedied;
  return {
    rare,
    available,
    splits,
    draws,
    mean,
    low,
    high,
    alwaysCommon,
    withoutRemedy: outcome.starved.mean,
    full: outcome.full.mean,
    fullWithRemedy: outcome.fullRemedied.mean,
    broughtBack: gain.recall,
    stillMissing: gap.recall,
    recallFallsMoreThanAccuracy: loss.recallFallsMoreThanAccuracy,
    recallRises: gain.recallRises,
    recalls: remedied.trials.map((trial) => trial.recall),
  };
}
