import { expect, test } from "vitest";
import { text as en } from "../../../web/i18n/en/widgets/exercise.ts";
import { formats } from "../../../web/i18n/explain.ts";
import { text as fr } from "../../../web/i18n/fr/widgets/exercise.ts";
import { words } from "../../../web/i18n/words.ts";
import { labelledSlots, layoutOf } from "../../../web/widgets/exercise/layouts.ts";
import { explainMistake, optionLabel, sceneOf } from "../../../web/widgets/exercise/scene.ts";
import { sheetOf } from "../../../web/widgets/exercise/sheet.ts";
import { core } from "../../support/core.js";
import { reference } from "../../support/data.js";
import { runPython } from "../../support/peers.js";

const plain = (value) =>
  JSON.parse(JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? [...item] : item)));

// Students' saved work and teachers' printed keys depend on these.
test("released variants keep their numbers, blanks and options", () => {
  const { variants, blanks } = reference("stored/exercise-variants");
  for (const pinned of variants) {
    expect(plain(core.exerciseSheet({ variant: pinned.variant }))).toMatchObject(pinned);
  }
  const shape = core
    .exerciseSheet({ variant: 1 })
    .questions.map(({ id, blanks }) => [
      id,
      blanks.map(({ name, options }) => options.join("|") || name).join(" "),
    ]);
  expect(Object.fromEntries(shape)).toMatchObject(blanks);
});

const ownCases = [
  "fraud: 0.9 0.6 0.3 | honest: 0.7 0.2",
  "a: 0.99 0.5 0.41 0.06 0.02 | b: 0.8 0.7 0.45 0.3 0.01",
  "a: 0.9 0.55 | b: 0.7 0.03",
];

test("the answers of other variants, and on a teacher's cases, are scikit-learn's", async () => {
  const sheets = Array.from({ length: 25 }, (_, at) => sheetOf(core, 1 + at * 39_916_801));
  sheets.push(...ownCases.map((cases) => sheetOf(core, 0, cases)));
  const printed = await runPython(
    `import json, numpy as np
from scipy.special import expit
from sklearn import metrics as m
def at(c, t):
    y, called = c["labels"], np.array(c["scores"]) >= t
    tn, fp, fn, tp = m.confusion_matrix(y, called).ravel().tolist()
    return [tp, fp, fn, tn, m.precision_score(y, called), m.recall_score(y, called), m.f1_score(y, called)]
def line(ages, weights):
    a, b = np.polyfit(ages, weights, 1)
    return [a, b, a * ages[-1] + b, weights[-1] - a * ages[-1] - b]
def answers(s):
    p, c = s["patient"], s["screening"]["cases"]
    fpr, tpr, _ = m.roc_curve(c["labels"], c["scores"], drop_intermediate=False)
    return [expit(p["intercept"] + np.dot(p["coefficients"], p["values"])),
            m.log_loss(s["predictions"]["labels"], s["predictions"]["scores"]),
            *at(c, 0.5), *at(c, s["screening"]["lowerThreshold"]),
            *np.c_[tpr, fpr][1:].ravel(), m.roc_auc_score(c["labels"], c["scores"]), *line(**s["growth"])]
print(json.dumps([answers(s) for s in json.load(open("sheets.json"))]))`,
    { "sheets.json": JSON.stringify(plain(sheets)) },
  );
  const ours = sheets.map(({ answers }) => [
    ...["1b", "2c", "3b"].flatMap(answers),
    ...answers("3c").slice(1),
    ...["4b", "4c", "5a"].flatMap(answers),
    answers("5d")[2],
    ...["9c", "9d"].flatMap(answers),
  ]);
  expect(ours).toBeNear(JSON.parse(printed));
});

test.each(Object.entries({ en, fr }))(
  "a teacher's cases are not patients in %s",
  (language, text) => {
    const look = { language, words: words[language], format: formats[language] };
    const scene = sceneOf(look, text, sheetOf(core, 7, ownCases[0]));
    const questions = scene.sheet.questions.filter(({ id }) => /^[345]/.test(id));
    const mistakes = questions.flatMap((question) =>
      question.blanks.flatMap((blank) =>
        blank.mistakes.map(({ name }) => explainMistake(scene, question, name)),
      ),
    );
    const said = JSON.stringify([
      [3, 4, 5].map((number) => scene.intros[number]),
      questions.map(scene.textOf),
      mistakes,
    ]);
    expect(said).toContain("fraud");
    expect(said).not.toMatch(/patient|\bill\b|health|malaria|malade|\bsaine?s?\b|paludisme/);
  },
);

test("on a teacher's cases, the lower threshold changes a decision, and too many are refused", () => {
  const lower = ownCases.map((cases) => sheetOf(core, 0, cases).screening.lowerThreshold);
  expect(lower).toEqual([0.3, 0.3, 0.01]);
  const labels = [0, 1, 1, 1, 1, 1, 1];
  const cases = { labels, scores: labels.map((_, row) => 0.9 - row / 10) };
  expect(() => core.exerciseSheet({ cases })).toThrow(/cases/);
});

test.each(Object.entries({ en, fr }))("everything has its words in %s", (language, text) => {
  const look = { language, words: words[language], format: formats[language] };
  const named = new Set(["rounding", "percentSign", "notUndefined"]);
  for (let variant = 0; variant < 40; variant++) {
    const scene = sceneOf(look, text, sheetOf(core, variant));
    for (const question of scene.sheet.questions) {
      const { ask, hints, why = "" } = scene.textOf(question);
      const said = [ask, ...hints];
      expect(hints.length).toBeLessThan(3);
      for (const blank of question.blanks) {
        const labels = blank.options.map((option) => optionLabel(scene, question, blank, option));
        expect(new Set(labels).size).toBe(labels.length);
        said.push(...labels);
        for (const { name } of blank.mistakes) {
          named.add(name);
          said.push(explainMistake(scene, question, name));
        }
      }
      const layout = layoutOf(scene, question);
      if (layout) {
        const slots = labelledSlots(layout);
        expect(new Set([...slots.keys()].map(({ blank }) => blank)).size).toBe(
          question.blanks.length,
        );
        expect(new Set(slots.values()).size).toBe(slots.size);
      }
      expect(said.filter((words) => !words)).toEqual([]);
      expect([...said, why].join(" ")).not.toMatch(/NaN|\$\{|= undefined/);
    }
  }
  expect(Object.keys(text.mistakes).filter((name) => !named.has(name))).toEqual([]);
});

test("a sheet without its mistakes is otherwise the same", () => {
  const whole = core.exerciseSheet({ variant: 7 });
  const blanks = whole.questions.flatMap((question) => question.blanks);
  expect(blanks.flatMap(({ mistakes }) => mistakes).length).toBeGreaterThan(50);
  for (const blank of blanks) blank.mistakes = [];
  expect(core.exerciseSheet({ variant: 7, mistakes: false })).toEqual(whole);
});
