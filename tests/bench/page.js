import { setTimeout } from "node:timers/promises";
import { budget, singleFileSize } from "../../scripts/build/size.js";
import { announce } from "../../scripts/run.js";
import { guardedPage, launchChromium } from "../support/chromium.js";
import { distUrl } from "../support/paths.js";
import { largeJobs } from "./large-jobs.js";
import { memory } from "./memory.js";
import { percentile } from "./percentile.js";
import { installProbe } from "./probe.js";
import { drawnMoreThan, scenarios } from "./scenarios.js";
import { visits } from "./visits.js";

const settleMs = 600;
const all = [...scenarios, ...largeJobs, ...visits, ...memory];

async function measureOnce(browser, scenario, rate) {
  const page = await guardedPage(browser);
  try {
    await page.addInitScript(installProbe);
    if (scenario.beforeLoad) await page.addInitScript(scenario.beforeLoad);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    // The new window's own start-up, and our polling, would compete with the page for the CPU.
    await setTimeout(settleMs);
    await page.goto(distUrl("cutoff-lab.html") + scenario.route);
    await setTimeout(settleMs * rate);
    await drawnMoreThan(page, 0);
    await scenario.prepare?.(page);
    const value = await scenario.measure(page);
    const longTasks = scenario.interacts ? await page.evaluate(() => window.probe.longTasks) : [];
    return { value, longTasks };
  } finally {
    await page.context().close();
  }
}

const sizeMeasures = () =>
  Object.entries(singleFileSize()).map(([form, bytes]) => ({
    what: `The single file, ${form}`,
    unit: "kB",
    readings: [{ value: bytes / 1000, limit: budget[form] / 1000 }],
  }));

/** The page's measures whose name matches, plain and with the main thread slowed four times. */
export async function measurePage(pattern = "") {
  const browser = await launchChromium({ whole: true });
  const measures = [];
  const longTasks = [[], []];
  try {
    for (const scenario of all.filter(({ what }) => new RegExp(pattern).test(what))) {
      const { what, unit = "ms", limits, laps = 1, slowdowns = [1, 4] } = scenario;
      announce(what);
      const readings = [];
      for (const [column, rate] of slowdowns.entries()) {
        const values = [];
        while (values.length < laps) {
          const lap = await measureOnce(browser, scenario, rate);
          values.push(lap.value);
          longTasks[column].push(...lap.longTasks);
        }
        readings.push({ value: percentile(values, 50), limit: limits[column] });
      }
      // The whole run takes many minutes, so each figure is shown as it comes.
      console.log(readings.map(({ value }) => `${value.toFixed(1)} ${unit}`).join(", "));
      measures.push({ what, unit, readings });
    }
    const longest = longTasks.map((tasks) => ({ value: Math.max(0, ...tasks) }));
    const readings = [{ ...longest[0], limit: 50 }, longest[1]];
    measures.push({ what: "Longest task meanwhile (0: none reached 50 ms)", unit: "ms", readings });
    measures.push(...sizeMeasures());
    return { browser: `Chromium ${browser.version()}`, measures };
  } finally {
    await browser.close();
  }
}
