// What every widget promises, checked on each of them.
import { describe, expect, test } from "vitest";
import { accessibilityProblems } from "../support/accessibility.js";
import { openHost, openPage, resultAfter, resultOf } from "../support/browser.js";
import { widgetNames } from "../support/paths.js";
import { forEachView, openExports } from "../support/widgets.js";

const textOn = (page) => page.locator(".widget").first().innerText();
const overflowOf = (page) =>
  page.evaluate(() => ({
    right: document.documentElement.scrollWidth - innerWidth,
    bottom: document.documentElement.scrollHeight - innerHeight,
  }));

describe.each(widgetNames)("cutoff-%s", (name) => {
  const tag = `cutoff-${name}`;

  test("draws with no attributes, says so through a shadow root, and holds plain data", async () => {
    const page = await openHost("<div></div>");
    const heard = await page.evaluate(
      (wanted) =>
        new Promise((resolve) => {
          const element = document.createElement(wanted);
          document.addEventListener("cutoff-change", ({ detail }) =>
            resolve({
              detail,
              result: element.result,
              copy: JSON.parse(JSON.stringify(element.result)),
            }),
          );
          document.querySelector("div").attachShadow({ mode: "open" }).append(element);
        }),
      tag,
    );
    expect(heard.detail).toEqual(heard.result);
    expect(heard.copy).toEqual(heard.result);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("names a bad attribute, and still draws", async () => {
    const page = await openHost(`<${tag}></${tag}>`);
    await resultOf(page, tag);
    const attribute = await page.locator(tag).evaluate((element) => {
      const [parameter] = Object.entries(element.definition.parameters).find(
        ([, { type }]) => type === "number",
      );
      const written = parameter.replace(/[A-Z]/g, "-$&").toLowerCase();
      element.setAttribute(written, "<b>lots</b>");
      return written;
    });
    expect(await page.getByRole("alert").textContent()).toContain(
      `“${attribute}” must be a number, not “<b>lots</b>”`,
    );
    expect(await page.locator(".empty").count()).toBe(0);
  });

  test("follows the nearest lang, even when it changes", async () => {
    const page = await openHost(`<div lang="fr-SN"><${tag}></${tag}></div>`);
    await resultOf(page, tag);
    const titles = await page
      .locator(tag)
      .evaluate(({ definition: { text } }) => [text.fr.title, text.en.title]);
    const title = () => page.locator("h2").first().textContent();
    expect(await title()).toBe(titles[0]);
    await page.evaluate(() => document.querySelector("div").removeAttribute("lang"));
    await expect.poll(title).toBe(titles[1]);
  });

  test("comes back whole after being moved, and lets go of its charts when removed", async () => {
    const page = await openHost(`<${tag}></${tag}><section></section>`);
    const before = await resultOf(page, tag);
    const widget = await page.locator(tag).elementHandle();
    await resultAfter(page, tag, () =>
      widget.evaluate((element) => document.querySelector("section").append(element)),
    );
    await expect.poll(async () => (await resultOf(page, tag)).settings).toEqual(before.settings);
    const painted = (element) =>
      [...element.shadowRoot.querySelectorAll("canvas")].map((canvas) =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      );
    expect(await widget.evaluate(painted)).not.toContain(false);
    await widget.evaluate((element) => element.remove());
    const pixels = (element) =>
      [...element.shadowRoot.querySelectorAll("canvas")].reduce(
        (sum, { width, height }) => sum + width * height,
        0,
      );
    expect(await widget.evaluate(pixels)).toBe(0);
  });

  test.each([
    ["en", "light"],
    ["fr", "dark"],
  ])("every view is clean, accessible and fits, in %s on %s", async (language, colorScheme) => {
    const page = await openPage(`#/embed/${name}?lang=${language}`, { colorScheme });
    await forEachView(page, tag, async (view) => {
      const where = `${view ?? name}`;
      expect(await textOn(page), where).not.toMatch(/NaN|Infinity|\[object|\bnull\b/);
      expect(await page.getByRole("alert").count(), where).toBe(0);
      expect(await accessibilityProblems(page), where).toEqual([]);
      // The exercise sheet is as long as its questions.
      if (name !== "exercise") expect((await overflowOf(page)).bottom, where).toBe(0);

      const figures = await page.locator("figure").all();
      for (const figure of figures) {
        expect(
          (await figure.getByRole("img").getAttribute("aria-label")).length,
          where,
        ).toBeGreaterThan(30);
      }
      if (figures.length > 0 && (await page.locator(".lab").count()) > 0) {
        const sections = await openExports(page);
        const tables = sections.filter({ has: page.locator("tbody tr") });
        expect(await tables.count(), where).toBeGreaterThanOrEqual(figures.length);
        await page.keyboard.press("Escape");
        await page.locator(".tools[open]").waitFor({ state: "detached" });
      }

      await page.setViewportSize({ width: 360, height: 720 });
      await expect.poll(async () => (await overflowOf(page)).right, { message: where }).toBe(0);
      await page.setViewportSize({ width: 1280, height: 720 });
    });
  });
});
