import { describe, expect, test } from "vitest";
import { openHost, resultAfter, resultOf } from "../support/browser.js";
import { reference } from "../support/data.js";
import {
  dragBy,
  handleNamed,
  openDetails,
  openWidget,
  sentenceOn,
  textsOf,
} from "../support/widgets.js";

const tag = "cutoff-regression";
const { regression: expected } = reference("experiments");
const open = (attributes, options) => openWidget(tag, attributes, options);
const allTextOn = (page) => page.locator(".widget").innerText();
const after = (page, action) => resultAfter(page, tag, action);
const choose = (page, name) => after(page, () => page.getByLabel(name, { exact: true }).click());

test("a first view that cannot be drawn still leads to the others", async () => {
  const data = {
    x: [[0, 0, 1, 1, 0, 1]],
    categories: [["a", "b"]],
    y: [1, 2, 5, 6, 3, 7],
    classes: [],
  };
  const page = await openHost(
    `<${tag}></${tag}><script>document.querySelector("${tag}").data = ${JSON.stringify(data)}</script>`,
  );
  await page.getByRole("alert").waitFor();
  expect((await choose(page, "Multiple regression")).settings.view).toBe("houses");
  expect(await page.getByRole("alert").count()).toBe(0);
});

describe("fit a line", () => {
  // Deviations from the centre (100, 200) are (−50, −100), (0, 50) and (50, 50).
  const three = 'points="50 100 100 250 150 250"';

  test("the student's line improves, and least squares still wins", async () => {
    const page = await open(three);
    expect(await sentenceOn(page)).toContain("add up to 15,000");
    await dragBy(page, tag, "Left end", 0, 90);
    const { own } = await after(page, () => handleNamed(page, "Right end").press("PageUp"));
    expect(own.slope).toBeGreaterThan(0.5);
    expect(own.squaredError).toBeLessThan(15_000);

    await choose(page, "Both");
    expect(await sentenceOn(page)).toContain("ŷ = 50 + 1.5 × x, leaves 3,750");
    await choose(page, "Least squares");
    expect(await textsOf(page, ".value")).toEqual(["0.866", "0.750"]);
    await openDetails(page);
    expect((await textsOf(page, ".formula"))[0]).toMatch(/2,500.*1,667.*1\.5/);
    const { prediction } = await after(page, () => handleNamed(page, "Predict at").press("End"));
    expect(prediction).toBeNear({ value: 350, extrapolated: true });
    expect(await allTextOn(page)).toContain("outside the observed values");
  });

  test("points are moved, added and removed by pointer and by keyboard", async () => {
    const page = await open(three);
    expect((await dragBy(page, tag, "Point 1", 0, -80)).leastSquares.slope).toBeLessThan(1);
    const nudged = await after(page, () => handleNamed(page, "Point 2").press("ArrowRight"));
    expect(nudged.settings.points.slice(2, 4)).toEqual([102, 250]);

    const canvas = page.locator("canvas").first();
    expect((await after(page, () => canvas.click({ position: { x: 300, y: 50 } }))).count).toBe(4);
    expect(
      (await after(page, () => page.getByText("Add a point", { exact: true }).press("Enter")))
        .count,
    ).toBe(5);
    expect((await after(page, () => page.getByText("Remove the last").click())).count).toBe(4);
    const left = await after(page, () => handleNamed(page, "Point 1").press("Delete"));
    expect(left).toBeNear({ count: 3, settings: { points: { 0: 102 } } });
  });

  test.each([
    ["70 100 70 200 70 300", "x does not vary"],
    ["70 100", "x does not vary"],
    ["20 100 70 100 150 100", "y does not vary"],
    ["70 10 71 390", "x barely varies"],
  ])("%s is explained", async (points, cause) => {
    const text = await allTextOn(await open(`lines="best" points="${points}"`));
    expect(text).toContain(cause);
    expect(text).not.toMatch(/NaN|Infinity/);
  });

  test("the real houses give scikit-learn's line", async () => {
    const { leastSquares } = await resultOf(await open('example="housing"'), tag);
    const { intercept_and_slope: line, r2 } = expected.price_on_area;
    expect([leastSquares.intercept, leastSquares.slope, leastSquares.r2]).toBeNear([...line, r2]);
  });
});

test("look first says that it leaves the user's data aside, and only if there is some", async () => {
  const data = { x: [[1, 2, 3, 4, 5, 6]], y: [2.1, 3.9, 6.2, 8.1, 9.7, 12.3] };
  const own = await openWidget(tag, 'view="look"', { data });
  expect(await textsOf(own, ".callout")).toEqual([expect.stringContaining("examples are fixed")]);
  expect(await textsOf(await open('view="look"'), ".callout")).toEqual([]);
});

test("look first: one line for four truths, and a hidden cause", async () => {
  const page = await open('view="look" lang="fr" rows="200"');
  expect(await textsOf(page, "figcaption")).toEqual(
    Array(4).fill(expect.stringContaining("r = 0,82")),
  );
  expect(await sentenceOn(page)).toContain("ŷ = 3 + 0,5 × x");

  const first = await choose(page, "Sans tendance");
  const second = await after(page, () => page.getByText("Nouveau tirage").click());
  expect(second.panels[0].slope).not.toBe(first.panels[0].slope);
  expect(second.panels[0].correlation).toBeNear(0, 0.2);

  const { panels } = await choose(page, "Une cause cachée");
  expect(panels[0].correlation).toBeGreaterThan(0.8);
  expect(panels[3].correlation).toBeNear(0, 0.2);
});

test("an outlier pulls least squares and ridge, but not Huber", async () => {
  const page = await open('view="outliers" penalty="ridge" alpha="1"');
  const { coefficients: slope, intercept } = expected.huber_anscombe_3;
  const before = await resultOf(page, tag);
  expect(before.huber).toBeNear({ slope, intercept }, 1e-4);
  expect(await sentenceOn(page)).toContain("from 0.345 to 0.5.");

  const moved = await dragBy(page, tag, "The point", 0, -110);
  expect(moved.leastSquares.slope).toBeGreaterThan(0.65);
  expect(moved.penalised.slope).toBeGreaterThan(0.6);
  expect(moved.huber.slope).toBeNear(slope, 1e-4);
  await after(page, () => handleNamed(page, "The point").press("End"));
  expect(await allTextOn(page)).toContain("leverage");
});

describe("house prices", () => {
  test.each([
    ['view="houses"', "m²"],
    ['view="houses" house="living_area_sqft=1500"', "ft²"],
    ['view="houses" products="living_area_sqft*garage_cars"', "ft²"],
  ])("%s gives the area in %s", async (attributes, unit) => {
    const page = await open(attributes);
    await openDetails(page);
    expect(await allTextOn(page)).toContain(`living area (${unit})`);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a square metre is worth 10.76 square feet", async () => {
    const { leastSquares } = await resultOf(await open('example="metricHousing"'), tag);
    const [, perSquareFoot] = expected.price_on_area.intercept_and_slope;
    expect(leastSquares.slope).toBeNear(perSquareFoot / 0.3048 ** 2, 1e-4);
  });

  test("the student builds the full model, reads it, and prices a house", async () => {
    const page = await open('view="houses" example="housing"');
    for (const name of ["year built", "bedrooms", "neighbourhood"]) await choose(page, name);
    await openDetails(page);
    const products = page.getByLabel("Add a product…");
    const full = await after(page, () => products.selectOption("living_area_sqft*garage_cars"));
    const wanted = expected.full_housing_model;
    expect(full.terms.map((term) => term.coefficient)).toBeNear(wanted.coefficients, 1e-8);
    expect(await products.inputValue()).toBe("");
    expect(await sentenceOn(page)).toMatch(/0\.802.*0\.774.*38,369/);
    expect(await allTextOn(page)).toContain("1 test row has a category that training never saw");
    expect((await textsOf(page, "tr")).find((row) => row.startsWith("year built"))).toContain(
      "511.4",
    );

    await choose(page, "Matrix form");
    expect((await textsOf(page, "tr")).at(-1)).toContain("−905,218");

    const before = await choose(page, "Predict a new case");
    const year = page.getByRole("slider", { name: "year built" });
    const later = await after(page, () => year.press("PageUp"));
    const years = Number(await year.inputValue()) - full.prediction.values[1];
    expect(years).toBeGreaterThan(0);
    expect(later.prediction.value - before.prediction.value).toBeNear(
      years * wanted.coefficients[1],
      1e-6,
    );
    await after(page, () => page.locator('select[name="house-5"]').selectOption("Landmark"));
    expect(await allTextOn(page)).toContain("No training row has this category");
  });

  test("the strongest lasso leaves the intercept at the mean price", async () => {
    const page = await open('view="houses" panel="penalty" test-fraction="0"');
    await choose(page, "Lasso");
    const { intercept, terms } = await after(page, () =>
      handleNamed(page, "Strength").press("End"),
    );
    expect(terms.map((term) => term.coefficient)).toEqual([0, 0, 0]);
    expect(intercept.coefficient).toBeNear(expected.standardised_lasso_alpha_10000.intercept);
  });

  test("each column that the rows cannot determine is named with its cause", async () => {
    const x = [
      [1, 2, 4],
      [5, 5, 5],
      [2, 4, 8],
      [1, 2.001, 4],
      [3, 1, 1],
    ];
    const data = { x, y: [1.5, 2, 7], names: ["a", "<i>flat</i>", "twice", "near", "extra"] };
    const text = await allTextOn(await open('view="houses" test-fraction="0"', { data }));
    expect(text).toMatch(/not varying.*<i>flat<\/i>/);
    expect(text).toMatch(/as collinear.*twice/);
    expect(text).toMatch(/fewer training rows.*extra/);
    expect(text).toContain("Nearly collinear: a and near");
    expect(text).not.toMatch(/NaN|Infinity/);
  });

  test("with no predictor it says so, and recovers", async () => {
    const page = await open('view="houses" columns="bedrooms"');
    await page.getByLabel("bedrooms").click();
    expect(await page.getByRole("alert").textContent()).toMatch(/column/);
    expect((await choose(page, "year built")).columns).toEqual(["year_built"]);
  });
});

test("training and test error part as the degree rises, and penalties bring them back", async () => {
  const page = await open('view="overfitting"');
  const low = await resultOf(page, tag);
  expect(
    (await after(page, () => handleNamed(page, "Degree").press("ArrowRight"))).settings.degree,
  ).toBe(4);
  const high = await dragBy(page, tag, "Degree", 600, 0);
  expect(high.train.rmse).toBeLessThan(low.train.rmse);
  expect(high.test.rmse).toBeGreaterThan(2 * low.test.rmse);
  await openDetails(page);
  expect(await allTextOn(page)).toContain("Nearly collinear");

  expect((await choose(page, "Ridge")).test.rmse).toBeLessThan(0.4);
  const zeros = ({ coefficients }) => coefficients.filter((value) => value === 0).length;
  const weak = await choose(page, "Lasso");
  await handleNamed(page, "Strength").scrollIntoViewIfNeeded();
  expect(zeros(await dragBy(page, tag, "Strength", 45, 0))).toBeGreaterThan(zeros(weak));
});
