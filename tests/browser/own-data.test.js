import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { accessibilityProblems } from "../support/accessibility.js";
import { openUrl, resultAfter, resultOf, serve } from "../support/browser.js";
import { reference, referenceBytes } from "../support/data.js";
import {
  alertOf,
  dataOf,
  openPanel,
  panelOf,
  pick,
  press,
  summaryOf,
} from "../support/import-panel.js";
import { projectPath } from "../support/paths.js";
import { encoders, workbook } from "../support/tables.js";

async function use(page, label = "Use this data") {
  await press(page, label);
  await page.locator("cutoff-threshold").scrollIntoViewIfNeeded();
  return resultOf(page, "cutoff-threshold");
}

const clean = referenceBytes("files/clean.csv");
const { tp, fp, fn, tn } = reference("cases").find(({ id }) => id === "file-clean").expect;
const counts = { tp, fp, fn, tn };
const cleanRows = String(Buffer.from(clean))
  .trim()
  .split("\n")
  .map((line) => line.split(","));
const book = workbook({
  Other: [
    ["a", "b"],
    [1, 2],
    [3, 5],
  ],
  Scores: cleanRows.map((row, at) => (at === 0 ? row : row.map(Number))),
});

test.each(["excel-fr-1252.csv", "r-write-table.tsv", "percent-scores.csv", "missing-values.csv"])(
  "%s gives the clean file's matrix",
  async (name) => {
    const page = await openPanel({}, "fr");
    await pick(page, referenceBytes(`files/${name}`), name);
    expect(await use(page, "Utiliser ces données")).toMatchObject(counts);
  },
);

test("accents survive in each encoding", async () => {
  const page = await openPanel();
  for (const [name, encode] of Object.entries(encoders)) {
    await pick(page, encode("Cœur d’or €;score\nDécès;0,9\nSurvie;0,1\n"), name);
    await panelOf(page).getByRole("heading", { name, exact: true }).waitFor();
    expect(await summaryOf(page)).toContain("“Cœur d’or €” is positive when it is “Décès”");
  }
});

test("a dropped workbook offers its sheets", async () => {
  const page = await openPanel();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "lab.xlsx"));
      return transfer;
    },
    [...book],
  );
  await panelOf(page).locator(".zone").dispatchEvent("drop", { dataTransfer });
  await panelOf(page).getByRole("radio", { name: "Scores", exact: true }).check();
  await expect.poll(() => summaryOf(page)).toContain("12 rows");
  expect(await use(page)).toMatchObject(counts);
});

test("pasted cells are read, and the positive class can be changed", async () => {
  const page = await openPanel();
  await panelOf(page)
    .getByRole("textbox")
    .fill(cleanRows.map((row) => row.join("\t")).join("\n"));
  expect(await use(page)).toMatchObject(counts);
  await panelOf(page).getByRole("radio", { name: "0", exact: true }).check();
  const swapped = await resultAfter(page, "cutoff-threshold", () => use(page));
  expect(swapped).toMatchObject({ tp: fp, fp: tp, fn: tn, tn: fn });
});

test("a question must be answered before the data can be used", async () => {
  const page = await openPanel();
  await pick(page, "id;area;price\n1;50;1,234\n2;60;950\n3;75;2,100\n4;80;2,500");
  expect(await alertOf(page)).toContain("“price”, is 1,234");
  expect(await panelOf(page).getByRole("button", { name: "Use this data" }).count()).toBe(0);
  await press(page, "Thousands: 1234");
  await press(page, "Use this data");
  const { y, names } = await dataOf(page);
  expect([[...y], names]).toEqual([[1234, 950, 2100, 2500], ["area"]]);
});

test("a failed or cancelled import leaves the data as it was", async () => {
  const page = await openPanel();
  await pick(page, clean, "first.csv");
  await use(page);
  await pick(page, "y,score\n0,0.1\n1,0,9\n0,0.3");
  expect(await alertOf(page)).toContain("Line 3 has 3 fields");

  // Cancels as soon as a share has been read, which no outside click could be sure to do.
  await panelOf(page).evaluate(({ shadowRoot }) => {
    const cancel = () => shadowRoot.querySelector("progress[value] + button")?.click();
    new MutationObserver(cancel).observe(shadowRoot, { subtree: true, attributes: true });
  });
  await pick(page, `y,score\n${"0,0.25\n1,0.75\n".repeat(500_000)}`);
  await expect.poll(() => panelOf(page).locator("progress, section").count()).toBe(0);
  expect((await dataOf(page)).name).toBe("first.csv");
  expect(await resultOf(page, "cutoff-threshold")).toMatchObject(counts);
});

test("a workbook is read where workers are blocked", async () => {
  const files = { "index.html": readFileSync(projectPath("dist/cutoff-lab.html")) };
  const origin = await serve(files, { "content-security-policy": "worker-src 'none'" });
  const page = await openUrl(`${origin}/#/data?lang=en`, { origins: [origin], allow: [/worker/i] });
  const rows = Array.from({ length: 20_000 }, (_, row) => [row % 2, row / 20_000]);
  await pick(page, workbook({ Data: [["label", "score"], ...rows] }), "lab.xlsx");
  expect(await summaryOf(page)).toContain("20,000 rows");
});

test.each(["light", "dark"])(
  "the panel is accessible and fits a phone, in %s",
  async (colorScheme) => {
    const page = await openPanel({ colorScheme, width: 360 }, "fr");
    for (const file of [
      "id;y;x\n1;Oui;1,234\n2;non;5\n3;oui;NA",
      referenceBytes("files/missing-values.csv"),
    ]) {
      await pick(page, file, `${file.length}.csv`);
      await panelOf(page)
        .getByRole("heading", { name: `${file.length}.csv` })
        .waitFor();
      expect(await accessibilityProblems(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  },
);

test("a wide table's columns are listed in parts, and a choice holds in any of them", async () => {
  const names = Array.from({ length: 120 }, (_, at) => `x${at}`);
  const line = (row) => [
    ...names.map((_, at) => (at === 110 ? 7 : ((row * (at + 3)) % 127) + 2.5)),
    row % 2,
  ];
  const page = await openPanel();
  await pick(
    page,
    [[...names, "label"], ...Array.from({ length: 30 }, (_, row) => line(row))].join("\n"),
  );
  const boxes = panelOf(page).locator("[name=input]");
  await boxes.first().uncheck();
  expect(await boxes.count()).toBe(50);

  await panelOf(page).locator("[name=part]").selectOption({ label: "101 (x100) – 121 (label)" });
  await panelOf(page).locator("[value=x119][name=input]").uncheck();
  expect(await boxes.count()).toBe(21);
  expect(await panelOf(page).locator("tr:has([value=x110]) .note").count()).toBe(1);
  await press(page, "Use this data");
  const dropped = ["x0", "x110", "x119"];
  expect((await dataOf(page)).names).toEqual(names.filter((name) => !dropped.includes(name)));
});
