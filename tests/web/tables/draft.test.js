import { expect, test } from "vitest";
import { Draft } from "../../../web/site/import/draft.ts";

const distinct = 6000;
const copied = 900;

// Long enough for the searches to go to the pool. `verdict` is the outcome under another name, and
// the last rows are copies of the first.
function longTable() {
  const rows = Array.from({ length: distinct }, (_, row) => {
    const measures = [1, 2, 3, 4, 5].map((at) => (100 * Math.sin(at * row + at)).toFixed(5));
    const isIll = row % 3 === 0;
    return [...measures, isIll ? "treated" : "sent home", isIll ? "yes" : "no"];
  });
  return ["a,b,c,d,e,verdict,outcome", ...rows, ...rows.slice(0, copied)].join("\n");
}

/** `onPause` is called between any two tasks, until the preview has caught up. */
async function readWithPauses(draft, onPause) {
  let isRead = false;
  const reading = draft.readColumnsAs([], {}).then(() => {
    isRead = true;
  });
  while (!isRead || draft.isBehind) {
    onPause();
    await new Promise(setImmediate);
  }
  await reading;
}

test("a long table's leak and copies are found between pauses", async () => {
  const draft = new Draft("table.csv", longTable(), () => {});
  let pauses = 0;
  await readWithPauses(draft, () => pauses++);
  expect(pauses).toBeGreaterThan(2);
  expect(draft.preview.understood).toMatchObject({
    outcome: "outcome",
    leaks: [{ column: "verdict", kind: "determines" }],
    questions: [{ kind: "copies", count: copied, line: distinct + 2 }],
  });
  expect(draft.preview.understood.rows).toHaveLength(distinct);
});

test("a choice that is made while the table is read again is kept", async () => {
  const draft = new Draft("table.csv", longTable(), () => {});
  await draft.readAs({});
  const before = draft.preview.table;
  // Each round makes its choice one pause later than the last.
  for (let chosenAt = 0; chosenAt < 12; chosenAt++) {
    const positive = chosenAt % 2 ? "yes" : "no";
    let pauses = 0;
    await readWithPauses(draft, () => pauses++ === chosenAt && draft.choose({ positive }));
    if (pauses > chosenAt) expect(draft.preview.understood.positive, chosenAt).toBe(positive);
  }
  expect(draft.preview.table).not.toBe(before);
});

test("a choice about a long table is worked out between pauses, and the last one wins", async () => {
  const draft = new Draft("table.csv", longTable(), () => {});
  await draft.readAs({});
  draft.choose({ positive: "no" });
  draft.choose({ copies: "keep" });
  expect([draft.isBehind, draft.progress]).toEqual([true, undefined]);
  await expect.poll(() => draft.isBehind).toBe(false);
  expect(draft.preview.understood.positive).toBe("no");
  expect(draft.preview.understood.rows).toHaveLength(distinct + copied);
});
