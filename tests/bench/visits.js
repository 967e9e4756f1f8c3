// Whole visits, watched for a task that blocks the page.
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { temporaryFolder } from "../support/paths.js";

const pauseMs = 150;

async function scrollThrough(page) {
  const scroll = () => {
    const before = scrollY;
    scrollBy(0, innerHeight);
    return scrollY > before;
  };
  do await setTimeout(pauseMs);
  while (await page.evaluate(scroll));
}

export async function readEveryPage(page, under = "") {
  const links = await page.locator("nav li a").evaluateAll((all) => all.map(({ hash }) => hash));
  for (const link of new Set(links.filter((hash) => hash.startsWith(under)))) {
    await page.evaluate((hash) => location.assign(hash), link);
    await scrollThrough(page);
  }
}

const any = (words) => words[Math.floor(Math.random() * words.length)];
const number = () => (10 * Math.random()).toFixed(3);
const town = () => any(["Dakar", "Lyon", "Montréal", "Liège"]);

/** A file with a column for each of `cells`, and then a class that rises with the first. */
function csvOf(rows, cells) {
  const header = [...cells.map((_, at) => (cells.length > 1 ? `x${at}` : "score")), "label"];
  const line = () => {
    const values = cells.map((cell) => cell());
    return [...values, Number(Math.random() < (values[0] % 1) / 2)].join();
  };
  return [header.join(), ...Array.from({ length: rows }, line)].join("\n");
}

const importing = (rows, cells) => async (page) => {
  const { folder, remove } = temporaryFolder({ "table.csv": csvOf(rows, cells) });
  try {
    await page.evaluate(() => location.assign("#/data"));
    await page.locator("cutoff-import [type=file]").setInputFiles(path.join(folder, "table.csv"));
    // Searching the page while it reads the file would add tasks of our own.
    await setTimeout(3000);
    await page.locator("cutoff-import button.primary").click();
    await setTimeout(3000);
  } finally {
    remove();
  }
};

export const visits = Object.entries({
  "reading every page of the course": readEveryPage,
  "importing 1,000,000 scores": importing(1e6, [Math.random]),
  "importing 500,000 rows of categories": importing(5e5, [number, number, ...Array(6).fill(town)]),
  "importing 100,000 rows of 100 numbers": importing(1e5, Array(99).fill(number)),
  "importing 5,000 rows of 1,000 numbers": importing(5000, Array(999).fill(number)),
  "reading every page with 100,000 rows loaded": async (page) => {
    await importing(1e5, [...Array(8).fill(number), town, town])(page);
    await readEveryPage(page);
  },
}).map(([what, visit]) => ({
  what: `Longest task while ${what}`,
  route: "",
  limits: [50],
  slowdowns: [1],
  laps: 3,
  async measure(page) {
    await visit(page);
    return page.evaluate(() => Math.max(0, ...window.probe.longTasks));
  },
}));
