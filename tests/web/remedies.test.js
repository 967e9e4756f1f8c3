import { expect, test } from "vitest";
import { core } from "../support/core.js";
import { biopsies, reference } from "../support/data.js";

const { x: columns, y } = biopsies(8);
const lesson = { x: [columns[1], columns[7]], y, rare: 30 };
const total = (values) => values.reduce((sum, value) => sum + value, 0);

test.each(Object.entries(reference("experiments").remedies))(
  "the mean of 20 draws with the remedy %s",
  (remedy, { mean_probability, ...expected }) => {
    const trials = Array.from({ length: 20 }, (_, seed) =>
      core.remedyTrial({ ...lesson, remedy, seed }),
    );
    const { mean, worst } = core.summarizeRemedy({ trials });
    expect(mean).toBeNear(expected, 1e-12);
    expect(trials[worst].recall).toBeNear(Math.min(...trials.map(({ recall }) => recall)));

    const { bins, meanProbability } = mean.calibration;
    const overBins = (field) => total(bins.map((bin) => bin.cases * bin[field])) / (20 * 5 * 387);
    expect([mean.meanProbability, meanProbability, overBins("meanProbability")]).toBeNear(
      Array(3).fill(mean_probability),
      1e-7,
    );
    expect(overBins("positiveShare")).toBeNear(30 / 387);
  },
);

test("every synthetic dot lies on a drawn segment", () => {
  const { classes, segments } = core.remedyPicture({ ...lesson, remedy: "smote" });
  const { synthetic, rows, trainedRows } = classes[1];
  expect([rows, synthetic.x.length, trainedRows]).toEqual([30, 327, 357]);
  const ends = Array.from(segments.x, (x, i) => [x, 100 * segments.y[i]]);
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const isBetween = (dot, a, b) => distance(a, dot) + distance(dot, b) - distance(a, b) < 1e-12;
  for (const [i, x] of synthetic.x.entries()) {
    const dot = [x, 100 * synthetic.y[i]];
    expect(ends.some((a, k) => k % 2 === 0 && isBetween(dot, a, ends[k + 1]))).toBe(true);
  }
});

test("the picture accounts for copies, dropped rows and weights", () => {
  const classesWith = (remedy) => core.remedyPicture({ ...lesson, remedy }).classes;
  expect(total(classesWith("duplicate")[1].kept.counts)).toBe(357);
  expect(classesWith("undersample")[0].dropped.x).toHaveLength(327);
  expect(classesWith("weights").map(({ weight }) => weight)).toEqual([1, 357 / 30]);
});

test("resampling first lets a forest find signal in pure noise", () => {
  const noise = [columns[0].map((_, row) => Math.sin(row * row))];
  const { honest, inflated, inflatedRows } = core.wrongWay({
    ...lesson,
    x: noise,
    remedy: "duplicate",
    model: "forest",
    trees: 20,
  });
  expect(honest.auc).toBeLessThan(0.62);
  expect(inflated.auc).toBeGreaterThan(0.9);
  expect([...inflatedRows]).toEqual([357, 357]);
  expect(() => core.wrongWay({ ...lesson, remedy: "weights" })).toFailWith("remedyDoesNotResample");
});

test("each half of the wrong way can be asked for alone", () => {
  const request = { ...lesson, remedy: "smote" };
  const { honest, inflated } = core.wrongWay(request);
  const half = (only) => core.wrongWay({ ...request, only });
  expect(half("honest")).toMatchObject({ honest, inflated: { auc: null } });
  expect(half("inflated")).toMatchObject({ inflated, honest: { auc: null } });
});
