// A chart redraws only what has changed, so its picture must not depend on how it was reached.
import { expect, test } from "vitest";
import { openHost, resultAfter, resultOf } from "../support/browser.js";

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
  ["roc", "", ["threshold=0.4", "threshold=0.3", "model=weak", "threshold=0.6"]],
  ["logistic", 'view="boundary"', ["threshold=0.4", "threshold=0.3", "vertical=mean_area"]],
  [
    "threshold",
    "",
    [
      "threshold=0.4",
      "threshold=0.3",
      "style=width:700px",
      "threshold=0.1",
      "theme=dark",
      "threshold=0.2",
    ],
  ],
])("%s, once changed step by step, is drawn as if opened there", async (name, view, steps) => {
  const tag = `cutoff-${name}`;
  const page = await openHost(`<${tag} ${view}></${tag}>`, { deviceScaleFactor: 2, height: 1600 });
  await resultOf(page, tag);
  const widget = page.locator(tag).first();
  for (const step of steps) {
    const set = () => widget.evaluate((host, pair) => host.setAttribute(...pair), step.split("="));
    await (/^(theme|style)/.test(step) ? set() : resultAfter(page, tag, set));
  }
  await widget.evaluate((host) => host.after(host.cloneNode()));
  await resultOf(page, `${tag} + ${tag}`);
  const difference = await page.locator(tag).evaluateAll(largestDifference);
  // A layer of translucent dots is rounded once more than dots painted in place.
  expect(difference).toBeGreaterThanOrEqual(0);
  expect(difference).toBeLessThan(12);
});
