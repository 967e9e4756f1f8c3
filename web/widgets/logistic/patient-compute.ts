import { isModel, type ModelData } from "../../datasets/data.ts";
import { selectColumns } from "../../datasets/dataset.ts";
import { axisEnd, spaced } from "../../ui/plot/cloud.ts";
import { fromDataset, fromGiven, withSettings } from "../../ui/widget/provenance.ts";
import { type LogisticRun, thresholdOf, usualColumns } from "./shared.ts";

function givenCase(data: ModelData) {
  const { coefficients, intercept, values } = data;
  const model = { coefficients, intercept, scaling: null, encoding: null };
  const provenance = fromGiven(data, [], {});
  return { model, recorded: Array.from(values ?? []), fitted: undefined, provenance };
}

async function fittedCase({ features, job, settings, within }: LogisticRun) {
  const whole = await features(settings.example);
  const usual =
    whole.source === "biopsies" ? usualColumns : whole.names.slice(0, usualColumns.length);
  const names = settings.columns.length > 0 ? settings.columns : usual;
  const dataset = await features(settings.example, () => selectColumns(whole, names));
  const { filled: x, levels, y } = dataset;
  const request = { x, levels, y, c: settings.c, standardize: true };
  const model = await job.run("fitLogistic", request);
  const row = within("row", { max: y.length - 1 });
  return {
    model,
    recorded: x.map((column) => Number(column[row])),
    fitted: { whole, dataset, row, label: Number(y[row]) },
    provenance: fromDataset(dataset, { row, c: settings.c }),
  };
}

export async function computePatient(run: LogisticRun) {
  const { job, data, settings } = run;
  const { model, recorded, fitted, provenance } = isModel(data)
    ? givenCase(data)
    : await fittedCase(run);
  const threshold = thresholdOf(run);
  const edited = settings.values.length === recorded.length;
  const values = edited ? settings.values : recorded;
  const { runningTotals } = await job.run("explainScore", { ...model, values: recorded });
  const furthest = (totals: Float64Array) => Math.max(...totals.map(Math.abs));
  const end = Math.max(4, Math.ceil(1.2 * furthest(runningTotals)));
  const explained = job.core.explainScore({ ...model, values, threshold });
  // The axes fit the recorded case, and grow if an edited one needs more room.
  const termsEnd = axisEnd(end, furthest(explained.runningTotals));
  const range = { min: -termsEnd, max: termsEnd };
  const curveEnd = axisEnd(end, Math.abs(explained.score));
  const curveRange = { min: -curveEnd, max: curveEnd };
  const x = spaced(curveRange);
  return {
    provenance: withSettings(provenance, { threshold }),
    model,
    fitted,
    values,
    edited,
    threshold,
    range,
    curve: await job.run("sigmoidAlong", { coefficients: [1], x }),
    curveRange,
    ...explained,
  };
}

export type Patient = Awaited<ReturnType<typeof computePatient>>;
