import { expect, test } from "vitest";
import { reference } from "../../support/data.js";
import { runScriptOf } from "../../support/scripts.js";
import { openWidget, percent, redraw, textsOf } from "../../support/widgets.js";

const tag = "cutoff-report";
const { overconfident, votes, marker, classes } = reference("report");
const casesOf = ({ input: { labels, scores } }) => ({ labels, scores });
const { labels, scores } = overconfident.input;
const usual = { goal: "recall", recall: "0.9", precision: "0.6" };

/** The words of the two pages, once every step has drawn them with no alert and no stray value. */
async function paperFor(page, given) {
  let result;
  for (const view of ["ranking", "calibration", "goal", "groups", "report"]) {
    result = await redraw(page, tag, { ...(view === "ranking" && { ...usual, ...given }), view });
    expect(await page.getByRole("alert").count(), view).toBe(0);
    expect(await page.locator(".widget").innerHTML(), view).not.toMatch(/NaN|Infinity|\bnull\b/);
  }
  return { result, words: (await textsOf(page, ".paper"))[0] };
}

test("awkward predictions each get a true sentence", async () => {
  const page = await openWidget(tag);
  const threePositives = labels.map((_, row) => Number([5, 50, 90].includes(row)));
  const cases = [
    [{ data: { labels: labels.map(() => 0), scores } }, "all the cases are of one class"],
    [{ data: { labels, scores: scores.map(() => 0.3) } }, "every case has the same score"],
    [{ data: { labels, scores: scores.map(Math.round) } }, "The decisions are already made"],
    [{ data: { labels, scores: labels.map((y, row) => y + row / 999) } }, "Perfectly, on these"],
    [{ data: casesOf(votes) }, "the probability is exactly 0 or 1"],
    [{ data: casesOf(marker) }, "These scores are not probabilities"],
    [{ data: { labels, scores: scores.map((p) => 1 - p) }, goal: "precision" }, "no threshold can"],
    [{ data: { labels: [0, 1, 0], scores: [0.1, 0.7, 0.8] } }, "on new cases is unknown"],
  ];
  for (const [given, sentence] of cases) {
    expect((await paperFor(page, given)).words).toContain(sentence);
  }
  const { result, words } = await paperFor(page, { data: { labels: threePositives, scores } });
  expect(words).toContain("the smaller class has only 3 cases");
  expect(words).not.toMatch(/\d\.\d+ \(−?\d/);
  expect(result.auc).toMatchObject({ low: null, high: null });
});

test("a result just short of the goal is not rounded up to it", async () => {
  // The validation rows choose 0.5, which 2,249 of the 2,500 positive test rows reach: 89.96%.
  const rows = (count, label, score, split) => Array(count).fill({ label, score, split });
  const cases = [
    ...[1, 2].flatMap((split) => rows(2500, 0, 0.2, split)),
    ...rows(2500, 1, 0.5, 1),
    ...rows(2249, 1, 0.5, 2),
    ...rows(251, 1, 0.1, 2),
  ];
  const [labels, scores, split] = ["label", "score", "split"].map((name) =>
    cases.map((each) => each[name]),
  );
  const { words } = await paperFor(await openWidget(tag), { data: { labels, scores, split } });
  expect(words).toContain("At 89.96%, the result is short of the goal");
});

test("the report says when its counts come from folds, or its scores from the other class", async () => {
  const page = await openWidget(tag);
  const { words } = await paperFor(page, { data: { labels, scores } });
  expect(words).toContain("Cross-validated matrix");
  expect(words).toContain("The scores are used as they were given.");
  const complement = [{ name: "1 − risk", values: scores }];
  const fixed = await paperFor(page, { data: { labels, scores: complement }, goal: "fixed" });
  expect(fixed.words).not.toContain("Cross-validated");
  expect(fixed.words).toContain("That score is 1 minus your column “risk”.");
  expect(fixed.words).not.toContain("as they were given");
});

test("the counts per 1,000 start from the share of positives in the user's cases", async () => {
  const page = await openWidget(tag);
  const quarter = labels.map((_, row) => Number(row % 4 === 0));
  const { words } = await paperFor(page, { data: { labels: quarter, scores } });
  expect(words).toContain("Among 1,000 people of whom 25% are positive");
  expect((await paperFor(page, { prevalence: "0.05" })).words).toContain("of whom 5% are positive");
});

test("splits, low markers, rivals, groups and several classes reach the paper", async () => {
  const page = await openWidget(tag);
  const [forRecall] = marker.choices;

  const split = [0, 0, ...labels.map((_, row) => (row < 200 ? 1 : 2))];
  const apart = await paperFor(page, {
    data: { labels: [1, 0, ...labels], scores: [-500, 500, ...marker.input.scores], split },
  });
  expect(apart.result).toMatchObject({ cases: 200, honest: forRecall.secondHalf });
  expect(apart.words).toContain("2 training rows are left out.");
  expect(apart.words).toContain("chosen on the validation set");
  const { tp, fp, fn, tn } = forRecall.secondHalf;
  expect(await runScriptOf(page, tag)).toContain(`TP ${tp}, FP ${fp}, FN ${fn}, TN ${tn}`);

  const values = marker.input.scores.map((score) => 200 - score);
  const noise = { name: "noise", values: labels.map((_, row) => (row * 37) % 101) };
  const codes = labels.map((label, row) => {
    if (row < 6) return row < 3 ? 2 : -1;
    return Number(label === 1 ? values[row] > 165 : row % 2 === 0);
  });
  const low = await paperFor(page, {
    data: {
      labels,
      scores: [{ name: "iron", values, lowIsPositive: true }, noise],
      groups: [{ name: "site", levels: ["north", "south", "island"], codes }],
    },
  });
  expect(low.result.honest).toMatchObject(forRecall.folded.honest);
  const flagged = values.filter((value) => value <= low.result.threshold).length;
  expect(flagged).toBe(forRecall.folded.optimistic.tp + forRecall.folded.optimistic.fp);
  expect(low.words).toContain(`when its value is ${low.result.threshold} or less`);
  expect(low.words).toMatch(/positive cases (usually|tend to) have the lower values/);
  expect(low.words).toContain("“iron” ranks better than “noise”");
  expect(low.words).toContain("It misses more positive cases in the group “south”");
  expect(low.words).toContain("“island” and “not known” are too small to tell");

  const many = { labels: classes.input.labels, classes: ["cat", "dog", "hen"] };
  const { result } = await paperFor(page, {
    data: { ...many, probabilities: classes.input.scores },
  });
  expect(result).toBeNear({ accuracy: classes.expect.accuracy, classes: classes.expect.classes });
  expect(await runScriptOf(page, tag)).toContain(`accuracy ${percent(result.accuracy.value)}`);
  const called = await paperFor(page, {
    data: { ...many, predicted: many.labels.with(0, (many.labels[0] + 1) % 3) },
  });
  expect(called.result.accuracy.value).toBe(149 / 150);
  expect(called.words).toContain("decisions and no probabilities");
});

test("the script prints the figures of the example, and of every goal", async () => {
  const page = await openWidget(tag);
  const goals = page.locator(tag).evaluate(({ definition }) => definition.parameters.goal.options);
  for (const [at, goal] of ["recall", ...(await goals)].entries()) {
    const result = await redraw(page, tag, { goal, data: at === 1 && casesOf(votes) });
    const printed = await runScriptOf(page, tag);
    const { tp, fp, fn, tn, recall } = result.honest;
    const interval = ({ value, low, high }, write) =>
      `${write(value)} (${write(low)} to ${write(high)})`;
    const decimal = (value) => value.toFixed(3);
    expect(printed, goal).toContain(`TP ${tp}, FP ${fp}, FN ${fn}, TN ${tn}`);
    expect(printed, goal).toContain(`recall ${interval(recall, percent)}`);
    expect(printed, goal).toContain(`AUC ${interval(result.auc, decimal)}`);
    expect(printed, goal).toContain(`slope ${interval(result.calibrationSlope, decimal)}`);
  }
});
