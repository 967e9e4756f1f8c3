import { expect, test } from "vitest";
import { listsToHold } from "../../../web/engine/long-lists.ts";
import { runInPool } from "../../../web/engine/pool.ts";

const cases = { labels: [0, 1], scores: [0.2, 0.7] };

test("a quick computation does not wait for every batch of a long one", async () => {
  const finished = [];
  const run = (name, owner) => runInPool("sweep", cases, owner).then(() => finished.push(name));
  const long = {};
  const batches = Array.from({ length: 10 }, () => run("long", long));
  await Promise.all([...batches, run("quick", {})]);
  expect(finished.indexOf("quick")).toBe(1);
});

test("cancelling one computation leaves the others", async () => {
  const cancelled = new AbortController();
  const runs = [runInPool("sweep", cases, {}, cancelled.signal), runInPool("sweep", cases, {})];
  cancelled.abort();
  expect(await Promise.allSettled(runs)).toMatchObject([
    { status: "rejected" },
    { status: "fulfilled", value: { auc: 1 } },
  ]);
});

test("a worker keeps a list that every step needs, and lets go of those of past steps", () => {
  const data = new Float64Array(1e6);
  let held = listsToHold([data], []);
  for (let step = 0; step < 100; step++) {
    held = listsToHold([new Float64Array(1e5)], held);
    expect(held.includes(data)).toBe(true);
    held = listsToHold([data], held);
  }
  expect(held.length).toBeLessThan(30);
});
