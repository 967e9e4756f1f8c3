import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chapters } from "../../../web/site/course/index.ts";
import { accessibilityProblems } from "../../support/accessibility.js";
import { fileUrl, openPage, openUrl, resultOf } from "../../support/browser.js";
import { reference } from "../../support/data.js";
import { buttonOn, followMenu, loadOwnScores, ownScores, tracesOf } from "../../support/lessons.js";
import { projectPath, widgetNames } from "../../support/paths.js";
import { beatInSight, sightProblems } from "../../support/scenes.js";
import { useTool } from "../../support/widgets.js";

const { threshold, regression } = reference("experiments");
const { counts } = threshold.default_out_of_fold;
const tag = "cutoff-threshold";
const heading = (page) => page.locator("h1").first().textContent();
const goTo = (page, hash) => page.evaluate((wanted) => location.assign(wanted), hash);

test.each([
  [1280, 720],
  [360, 640],
])("opens on twenty biopsies and a line to drag, in sight at %i × %i", async (width, height) => {
  const page = await openPage("", { width, height });
  const view = await beatInSight(page, "draw");
  expect(view.facts).toMatchObject({ total: 20, tp: 5, fp: 2 });
  expect(sightProblems(view)).toEqual([]);
  expect(await page.locator("#unsupported, #loading").count()).toBe(0);
});

test("back and forward return to each page as it was left", async () => {
  const page = await openPage();
  await page.locator("input.control").press("Home");
  await followMenu(page, "For teachers");
  await expect.poll(() => page.title()).toBe("For teachers · Cutoff Lab");
  await page.goBack();
  expect((await beatInSight(page, "draw")).facts).toMatchObject({ threshold: 0, flagged: 20 });
  await page.goForward();
  await expect.poll(() => heading(page)).toBe("For teachers");
});

test("the menu leads to every chapter, and Escape closes it", async () => {
  const page = await openPage("#/glossary");
  await page.locator(".menu").press("Enter");
  const addresses = await page
    .locator("nav ol a:visible")
    .evaluateAll((links) => links.map(({ hash }) => hash));
  expect(addresses).toEqual(chapters.map(({ id }) => `#/course/${id}`));
  await page.locator("nav a").first().press("Escape");
  expect(await page.locator("nav").isVisible()).toBe(false);
  expect(await page.locator(".menu:focus").count()).toBe(1);
});

test("one page holds every widget", async () => {
  const page = await openPage("#/widgets");
  for (const name of widgetNames) {
    await page.locator(`cutoff-${name}`).first().scrollIntoViewIfNeeded();
    expect(await resultOf(page, `cutoff-${name}`), name).toHaveProperty("settings");
  }
});

describe("a link", () => {
  test("with no version is of version 1", async () => {
    const page = await openPage("#/embed/threshold?threshold=0.3");
    expect(await resultOf(page, tag)).toMatchObject(counts["0.3"]);
    await goTo(page, "#/embed/threshold?v=1&threshold=0.7");
    await expect.poll(() => resultOf(page, tag)).toMatchObject(counts["0.7"]);
    await page.goBack();
    await expect.poll(() => resultOf(page, tag)).toMatchObject(counts["0.3"]);
  });

  test("follows the student's changes through a reload", async () => {
    const page = await openPage("#/embed/threshold?lock=model");
    await page.locator("[name=threshold-field]").fill("0.7");
    await page.keyboard.press("Enter");
    await page.waitForURL(/\?v=1&lock=model&threshold=0\.7$/);
    await page.reload();
    expect(await resultOf(page, tag)).toMatchObject(counts["0.7"]);
  });

  test.each([
    ["#/embed/threshold?v=2", "newer Cutoff Lab"],
    ["#/embed/threshold?v=one", "leads to no page"],
    ["#/embed/constructor", "no experiment called “constructor”"],
    ["#/course/nowhere", "leads to no page"],
    ["#/__proto__/%E0%A4%A", "leads to no page"],
    ["#/embed/threshold?treshold=0.3&onclick=alert(1)", "runs without it: treshold, onclick"],
  ])("%s gets a message", async (route, message) => {
    const page = await openPage(route);
    expect(await page.getByRole("alert").textContent()).toContain(message);
    expect(await page.locator("[onclick]").count()).toBe(0);
  });
});

test("the language and the theme reach the widgets, and outlast a reload", async () => {
  const page = await openPage("#/widgets?lang=en");
  await buttonOn(page, "Dark theme").click();
  await buttonOn(page, "FR Français").click();
  await page.reload();
  expect(await page.locator(`${tag} .sentence`).textContent()).toContain("9 cancers sur 212");
  const scheme = (element) => getComputedStyle(element).colorScheme;
  expect(await page.locator(`${tag} .widget`).evaluate(scheme)).toBe("dark");
  expect(await page.locator("html").evaluate(scheme)).toBe("dark");
});

test("data is loaded once for every route, is left nowhere, and can be taken back", async () => {
  const page = await openPage();
  await loadOwnScores(page);
  for (const route of ["#/data", "#/widgets", "#/embed/threshold"]) {
    await goTo(page, route);
    await page.locator(`cutoff-site > ${tag}`).scrollIntoViewIfNeeded();
    await expect.poll(() => resultOf(page, tag)).toMatchObject(ownScores.counts);
  }
  await page.locator(tag).evaluate((widget) => {
    Object.assign(widget, { threshold: 0.9137, column: "risk", view: "histogram" });
  });
  await page.waitForURL(/view=histogram/);
  expect(await tracesOf(page)).not.toMatch(/9137|risk|ward/);
  await goTo(page, "#/widgets");
  await buttonOn(page, "Back to the built-in data").click();
  await page.locator(tag).scrollIntoViewIfNeeded();
  await expect.poll(() => resultOf(page, tag)).toMatchObject(counts["0.5"]);
});

test("the report says that it shows the example, until the reader's data is in use", async () => {
  const page = await openPage("#/data");
  const notice = page.getByText("These are the results of the built-in example");
  await page.locator("cutoff-report .tabs label").nth(3).click();
  await notice.waitFor();
  await page.locator("cutoff-report .tabs label").first().click();
  await loadOwnScores(page);
  await page.locator("cutoff-report .screen").waitFor();
  expect(await notice.count()).toBe(0);
});

test("on a phone, a table that is accepted leads to the first question, in sight", async () => {
  const page = await openPage("#/data", { width: 360, height: 640 });
  await loadOwnScores(page);
  await page.locator("cutoff-report .screen").waitFor();
  const { y } = await page.locator("cutoff-report .tabs").boundingBox();
  const header = await page.locator("header").boundingBox();
  expect(y).toBeGreaterThan(header.height);
});

test("a reader's data reaches no chapter, whose text is about its own", async () => {
  const page = await openPage();
  await loadOwnScores(page);
  await goTo(page, "#/course/threshold?at=lab");
  expect(await resultOf(page, `cutoff-lesson ${tag}`)).toSatisfy(
    ({ tp, fp, fn, tn }) => tp + fn === 212 && fp + tn === 357,
  );
  await goTo(page, "#/course/regression?at=lab");
  const { train, test: held } = await resultOf(page, "cutoff-lesson cutoff-regression");
  expect(Math.min(train.r2, held.r2)).toBeNear(regression.price_on_area.r2, 0.06);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the notices name the data and the libraries", async () => {
  const page = await openPage("#/licences");
  const text = await page.locator("main").innerText();
  for (const owed of ["Wolberg", "Eigen", "chart.js", "marked", "fflate", "free of charge"]) {
    expect(text).toContain(owed);
  }
});

test("a browser that cannot read the script gets a message", async () => {
  const built = readFileSync(projectPath("dist/cutoff-lab.html"), "utf8");
  const page = await openUrl(fileUrl(built.replace("<script>", "<script>@")), {
    allow: [/exception/],
  });
  expect(await page.locator("body").innerText()).toMatch(/too old.*trop ancien/s);
});

test("a presentation fills the screen with larger type, and gives the page back", async () => {
  const page = await openPage("#/embed/threshold", { width: 1920, height: 1080 });
  const size = () =>
    page
      .locator(".sentence")
      .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const before = await size();
  await useTool(page, "Present");
  await expect.poll(size).toBeGreaterThan(1.45 * before);
  const { y, height } = await page.locator("[name=threshold]").boundingBox();
  expect(y + height).toBeLessThanOrEqual(1080);
  await page.locator("[name=threshold-field]").fill("0.3");
  await page.keyboard.press("Enter");
  await expect.poll(() => resultOf(page, tag)).toMatchObject(counts["0.3"]);
  await buttonOn(page, "Close").click();
  await expect.poll(size).toBe(before);
  expect(await page.locator(".tools > :focus").count()).toBe(1);
});

test("a presentation is fitted again to a taller view", async () => {
  const page = await openPage("#/embed/regression?view=outliers", { width: 1920, height: 1080 });
  await useTool(page, "Present");
  await page.getByLabel("Look first").check();
  const bottomOf = (element) => element.getBoundingClientRect().bottom;
  await expect
    .poll(() => page.getByRole("group", { name: "Example" }).evaluate(bottomOf))
    .toBeLessThanOrEqual(1080);
});

test.each([
  ["en", "light"],
  ["fr", "dark"],
])("every page is accessible, and fits a phone, in %s on %s", async (language, colorScheme) => {
  const page = await openPage(`#/?lang=${language}`, { colorScheme, width: 360 });
  await resultOf(page, "cutoff-scene");
  await page.locator(".menu").click();
  for (const route of ["", "data", "glossary", "teachers", "builder", "licences", "nowhere"]) {
    if (route) await goTo(page, `#/${route}`);
    if (route === "builder")
      for (const add of await page.locator(".add button").all()) await add.click();
    // axe takes a control that has scrolled under the header for a small one.
    await page.evaluate(() => scrollTo(0, 0));
    expect(await accessibilityProblems(page), route).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(360);
  }
});
