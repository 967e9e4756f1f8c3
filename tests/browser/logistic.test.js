import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resultAfter, resultOf } from "../support/browser.js";
import { printedNumbers } from "../support/printed.js";
import { runScriptOf } from "../support/scripts.js";
import {
  centreOf,
  dragBy,
  handleNamed,
  openDetails,
  openExports,
  openWidget,
  sentenceOn,
  textsOf,
} from "../support/widgets.js";

const tag = "cutoff-logistic";
const open = (attributes, options) => openWidget(tag, attributes, options);
const press = (page, name, key) => resultAfter(page, tag, () => handleNamed(page, name).press(key));

describe("one case", () => {
  const names = ["age", "<b>sugar</b>", "fever"];
  const data = { coefficients: [0.6, -0.4, 1], intercept: -1.2, values: [1, 1.5, 0.2], names };

  test("keeps its axis still under a drag, then widens it to hold every bar", async () => {
    const page = await open("", { data });
    const handle = handleNamed(page, "age");
    const axisEnd = async () => Number(await handle.getAttribute("aria-valuemax"));
    const { x, y } = await centreOf(handle);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await resultAfter(page, tag, () => page.mouse.move(x - 900, y));
    expect(await axisEnd()).toBe(4);
    // The first bar now ends at −4, so the second ends at −4.6.
    await page.mouse.up();
    await expect.poll(axisEnd).toBe(8);
  });

  test("goes from given coefficients to a decision, term by term", async () => {
    const page = await open("", { data });
    expect(await resultOf(page, tag)).toBeNear({ terms: [0.6, -0.6, 0.2], positive: false });
    expect(await sentenceOn(page)).toMatch(/z = −1\.00.*p = 0\.269.*under.*“negative”/);
    await openDetails(page);
    expect((await textsOf(page, ".formula"))[0].replaceAll(" ", "")).toBe(
      "z=−1.20+0.60−0.60+0.20=−1.00",
    );
    expect(await runScriptOf(page, tag)).toContain("z -1.00, p 0.269, predicted 0");

    const lowered = await dragBy(page, tag, "Threshold", 0, 50);
    expect(lowered.threshold).toBeLessThan(0.269);
    expect(lowered).toBeNear({ score: -1, positive: true });
  });

  test("a bar moves its value, against the sign of a negative weight", async () => {
    const page = await open("", { data });
    expect(await press(page, names[1], "ArrowRight")).toBeNear({
      values: [1, 1.4, 0.2],
      score: -0.96,
    });
    const { values, score } = await dragBy(page, tag, "fever", 150, 0);
    expect(values[2]).toBeGreaterThan(1);
    expect(score).toBeNear(-1.16 + values[2]);
  });

  test("a category is one term, and new data drops the values that were dragged", async () => {
    const page = await open('row="2"');
    await press(page, "mean radius", "ArrowRight");
    const x = [
      [0, 1, 2, 0, 1, 2, 2],
      [5, 3, 8, 1, 9, 4, 6],
      [1, 0, 0, 1, 1, 0, 1],
    ];
    const own = { x, y: [0, 0, 1, 0, 1, 0, 1], categories: [["a", "b", "c"], null, ["no", "yes"]] };
    const give = () =>
      page.locator(tag).evaluate((element, given) => {
        element.data = given;
      }, own);
    const { values, terms, score } = await resultAfter(page, tag, give);
    expect([values, terms.length]).toEqual([[2, 8, 0], 3]);
    expect(await runScriptOf(page, tag)).toContain(`z ${score.toFixed(2)},`);
  });

  test("a biopsy's terms are scikit-learn's", async () => {
    const page = await open('row="40" c="0.05" columns="mean_area,worst_texture" lang="fr"');
    const { score, probability, positive } = await resultOf(page, tag);
    const said = `z ${score.toFixed(2)}, p ${probability.toFixed(3)}, predicted ${Number(positive)}`;
    expect(await runScriptOf(page, tag)).toContain(said);
    expect(await sentenceOn(page)).toContain(probability.toFixed(3).replace(".", ","));
  });
});

describe("fitting the curve", () => {
  test("the student lowers the loss, and the fit still wins", async () => {
    const page = await open('view="fit" horizontal="mean_concavity"');
    const before = await resultOf(page, tag);
    expect((await press(page, "Intercept", "PageDown")).own.intercept).toBe(0);
    const { own, best } = await dragBy(page, tag, "Slope", 0, -8);
    expect(own.slope).toBeGreaterThan(1.5);
    expect(own.logLoss).toBeLessThan(before.own.logLoss);
    expect(best.logLoss).toBeLessThan(own.logLoss);

    await resultAfter(page, tag, () => page.getByLabel("Let the fit try").check());
    expect(await sentenceOn(page)).toContain(`the fit reaches ${best.logLoss.toFixed(3)}`);
    const printed = await runScriptOf(page, tag);
    expect(printedNumbers(printed, "yours")[2]).toBeNear(own.logLoss, 5e-4);
    expect(printedNumbers(printed, "fitted")).toBeNear(
      [best.slope, best.intercept, best.logLoss],
      5e-3,
    );
  });

  test("separated classes are named, and get a penalty", async () => {
    const data = { x: [[1, 2, 3, 7, 8, 9]], y: [0, 0, 0, 1, 1, 1] };
    const page = await open('view="fit" reveal', { data });
    expect(await sentenceOn(page)).toContain("The classes are separated");
  });
});

describe("log-loss", () => {
  test("opens on given probabilities, whose cases can be moved", async () => {
    const page = await open("", { data: { labels: [1, 1, 0, 0], scores: [0.7, 0.4, 0.2, 0.9] } });
    expect(await sentenceOn(page)).toMatch(/0\.950; case 4 costs the most, 2\.303.*2 mistakes/);
    await openDetails(page);
    expect((await textsOf(page, "td:last-child")).slice(0, 3)).toEqual(["0.357", "0.916", "0.223"]);
    expect(await runScriptOf(page, tag)).toContain("mean 0.950\nmistakes 2");

    expect((await press(page, "Case 4", "PageDown")).losses[3]).toBeNear(-Math.log(0.2));
    expect((await dragBy(page, tag, "Case 4", -400, 0)).costliest).toBe(1);
  });

  test("scores that are not probabilities leave the built-in case on show", async () => {
    const page = await open("", { data: { labels: [1, 0], scores: [3, -2] } });
    expect((await resultOf(page, tag)).view).toBe("patient");
    expect(await textsOf(page, ".callout")).toEqual([expect.stringContaining("two-class outcome")]);
    await resultAfter(page, tag, () => page.getByRole("radio", { name: "Log-loss" }).click());
    expect(await textsOf(page, ".callout")).toEqual([
      expect.stringContaining("with probabilities"),
    ]);
  });
});

describe("two columns", () => {
  test("the threshold slides the boundary, and C shrinks the weights", async () => {
    const page = await open('view="boundary"');
    const before = await resultOf(page, tag);
    const tilt = ({ line: { x, y } }) => (x[1] - x[0]) / (y[1] - y[0]);
    const moved = await dragBy(page, tag, "Boundary", -40, 0);
    expect(moved.threshold).toBeLessThan(0.4);
    expect(moved.fn).toBeLessThan(before.fn);
    expect(tilt(moved)).toBeNear(tilt(before));

    const slider = page.getByRole("slider", { name: "C (inverse penalty)" });
    const { coefficients, tp, fp, fn, tn } = await resultAfter(page, tag, () => slider.fill("-2"));
    expect(coefficients[0]).toBeLessThan(before.coefficients[0] / 2);
    const printed = await runScriptOf(page, tag);
    expect(printed).toContain(`TP ${tp}, FP ${fp}, FN ${fn}, TN ${tn}`);
    expect(printedNumbers(printed, "intercept").slice(1)).toBeNear(coefficients, 5e-3);
  });

  test("one numeric column is too few", async () => {
    const page = await open('view="boundary"');
    await page.locator(tag).evaluate((element) => {
      element.data = { x: [[1, 2, 3, 4]], y: [0, 1, 0, 1] };
    });
    expect(await page.getByRole("alert").textContent()).toContain("this view needs 2");
  });
});

test("a long table of losses shows its first rows, and saves them all", async () => {
  const scores = Array.from({ length: 300 }, (_, row) => (row + 1) / 400);
  const data = { scores, labels: scores.map((_, row) => row % 2) };
  const page = await openWidget("cutoff-logistic", 'view="loss"', { data });
  const sections = await openExports(page);
  await expect.poll(() => sections.locator("tbody tr").count()).toBe(200);
  const saving = page.waitForEvent("download");
  await sections.getByRole("button", { name: /CSV/ }).click();
  const lines = readFileSync(await (await saving).path(), "utf8")
    .trim()
    .split("\n");
  expect(lines).toHaveLength(301);
  expect(Number(lines.at(-1).split(",").at(-1))).toBeNear(-Math.log(0.75), 1e-12);
});
