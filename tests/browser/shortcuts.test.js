// What the page keeps between two changes, to be quick, must not show in a result or a picture.
import { expect, test } from "vitest";
import { openHost, openPage, resultAfter, resultOf } from "../support/browser.js";

test("a long list that is changed in place and given again is read again", async () => {
  const tag = "cutoff-threshold";
  const page = await openPage("#/embed/threshold");
  await resultOf(page, tag);
  const give = (reversed) =>
    page.locator(tag).evaluate((widget, reversed) => {
      const scores = Float64Array.from({ length: 20_000 }, (_, row) => row / 20_000);
      window.cases ??= { scores, labels: Array.from(scores, (score) => Number(score >= 0.75)) };
      if (reversed) window.cases.scores.reverse();
      widget.data = window.cases;
    }, reversed);

  expect(await resultAfter(page, tag, () => give(false))).toMatchObject({ auc: 1, tp: 5000 });
  expect(await resultAfter(page, tag, () => give(true))).toMatchObject({ auc: 0, tp: 0 });
});

/** The largest difference in any colour channel between two widgets' canvases, seen on white. */
function largestDifference(widgets) {
  const pixelsOf = (canvas) => {
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(canvas, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
  const [first, second] = widgets.map(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("canvas")].map(pixelsOf),
  );
  const between = (pixels, others) =>
    pixels.reduce((most, value, at) => Math.max(most, Math.abs(value - others[at])), 0);
  return Math.max(...first.map((pixels, chart) => between(pixels, second[chart])));
}

test.each([
  ["roc", 'view="synthetic"', "separation=0.6"],
  ["logistic", 'view="fit"', "slope=2"],
  ["regression", 'view="line" lines="both"', "points=30 90 45 195 60 100 170 280"],
  ["imbalance", 'view="curves"', "c=0.01"],
  ["roc", "", "threshold=0.4&threshold=0.3&model=weak&threshold=0.6"],
  ["logistic", 'view="boundary"', "threshold=0.4&threshold=0.3&vertical=mean_area"],
  ["threshold", "", "threshold=0.4&style=width:700px&threshold=0.1&theme=dark&threshold=0.2"],
])("%s %s, after %s, has the charts that a new one would", async (name, attributes, steps) => {
  const tag = `cutoff-${name}`;
  const body = `<${tag} ${attributes}></${tag}>`.repeat(2);
  const page = await openHost(body, { deviceScaleFactor: 2, height: 2000 });
  const [changed, other] = await page.locator(tag).all();
  const difference = async () => {
    await resultOf(page, `${tag} + ${tag}`);
    return page.locator(tag).evaluateAll(largestDifference);
  };
  await resultOf(page, tag);
  for (const step of new URLSearchParams(steps)) {
    const set = () => changed.evaluate((host, pair) => host.setAttribute(...pair), step);
    await (["theme", "style"].includes(step[0]) ? set() : resultAfter(page, tag, set));
  }
  expect(await difference()).toBeGreaterThan(100);
  await other.evaluate((host) => host.replaceWith(host.previousElementSibling.cloneNode()));
  // Of 255: translucent dots that pile up are rounded otherwise in a layer than in place.
  expect(await difference()).toBeLessThan(5);
});
