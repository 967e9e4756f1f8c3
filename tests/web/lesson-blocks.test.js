import fc from "fast-check";
import { Lexer } from "marked";
import { describe, expect, test } from "vitest";
import { formulasIn, tokensOf } from "../../web/site/lesson/markdown.ts";
import { lessonFromJson, lessonToJson } from "../../web/work/lesson-json.ts";
import { isOwnQuestion, markAnswer } from "../../web/work/questions.ts";

const lessonOf = (blocks, fields) => ({
  format: "cutoff-lesson",
  version: 2,
  id: "a",
  language: "en",
  title: "",
  blocks,
  ...fields,
});

describe("a teacher's question", () => {
  const quiz = { type: "quiz", choices: ["a", "b"], replies: ["no", "yes"], answer: 1, points: 1 };
  const recall = {
    type: "numeric",
    answer: "3/4",
    tolerance: "0,01",
    explanation: "well done",
    slips: [{ value: "60%", reply: "precision" }],
    points: 1,
  };

  test.each(["0.75", "0,75", "75 %", "30/40", "0.76", "0.74", " = .75"])(
    "takes %s for 3/4",
    (written) =>
      expect(markAnswer(recall, { written })).toEqual({ right: true, reply: "well done" }),
  );

  test.each(["0.7601", "75", "", "three quarters", "0/0", undefined])(
    "does not take %s",
    (written) => expect(markAnswer(recall, { written })).toEqual({ right: false }),
  );

  test("replies to a slip, and to a choice", () => {
    expect(markAnswer(recall, { written: "0.61" })).toEqual({
      right: false,
      slip: 0,
      reply: "precision",
    });
    expect(markAnswer(quiz, { guess: 0 })).toEqual({ right: false, slip: 0, reply: "no" });
    expect(markAnswer(quiz, { guess: 1 })).toEqual({ right: true, reply: "yes" });
    expect(markAnswer({ ...quiz, answer: -1 }, {})).toEqual({ right: false });
    expect(markAnswer({ type: "written" }, { written: "Because." }).right).toBeUndefined();
  });

  test.each([
    ["1500", "1,500"],
    ["1500", "1 500"],
    ["1.5", "1,500"],
    ["1234.5", "1,234.5"],
  ])("takes %s typed as %s", (answer, written) =>
    expect(markAnswer({ ...recall, answer, tolerance: "" }, { written }).right).toBe(true),
  );

  test("is right up to its tolerance and no further, as whole hundredths tell", () => {
    const hundredths = (count) => (count / 100).toFixed(2);
    const near = fc.integer({ min: -6, max: 6 });
    fc.assert(
      fc.property(
        fc.integer({ min: -1e6, max: 1e6 }),
        fc.nat(5),
        near,
        (answer, tolerance, error) => {
          const block = { ...recall, answer: hundredths(answer), tolerance: hundredths(tolerance) };
          const { right } = markAnswer(block, { written: hundredths(answer + error) });
          expect(right).toBe(Math.abs(error) <= tolerance);
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test("counts only with points and a right answer", () => {
    const left = [
      { ...quiz, points: undefined },
      { ...quiz, points: 0 },
      { ...quiz, answer: -1 },
      { ...recall, answer: "" },
    ];
    expect([quiz, recall, ...left].filter(isOwnQuestion)).toEqual([quiz, recall]);
  });
});

describe("dollar signs", () => {
  const latexIn = (text) => formulasIn(text).map(({ latex }) => latex);

  test.each([
    ["Let $a_1 * b_2 * c$ be.", ["a_1 * b_2 * c"]],
    ["$$\n\\frac{a}{b}\n$$", ["\n\\frac{a}{b}\n"]],
    ["**$x$** and $2y$, for $5.", ["x", "2y"]],
    ["It costs $5, and $x$ is the count.", ["x"]],
    ["- $\\$5$", ["\\$5"]],
    ["A test costs $5 and a miss $500.", []],
    ["From $5-$10, or US$5/US$10.", []],
    ["Un test coûte 5 $ et un oubli 500 $.", []],
    ["Entre 5$, 6$ et 7$.", []],
    ["`df$a + df$b` and \\$x\\$", []],
  ])("%j holds the formulas %j", (text, latex) => expect(latexIn(text)).toEqual(latex));

  const shown = (tokens) =>
    tokens
      .map((token) => (token.tokens ? shown(token.tokens) : `${token.text ?? token.raw}`))
      .join("");

  test.each([
    "Let $x$ and $$y$$ be, for \\$5.",
    "$a *b* c$ then `df$a+df$b`",
    "$x$\n\n```r\ndf$a+df$b\n```\n\n    df$a+df$b\n",
    "$x$ at https://example.org/$a$",
  ])("version 1's %j shows as it did", (text) => {
    const [block] = lessonFromJson(
      JSON.stringify(lessonOf([{ type: "text", text }], { version: 1 })),
    ).blocks;
    expect(latexIn(block.text)).toEqual([]);
    expect(shown(tokensOf(block.text))).toBe(shown(Lexer.lex(text)));
  });
});

test("a picture that would be fetched is refused", () => {
  const block = {
    id: "p",
    type: "picture",
    source: "https://example.org/a.png",
    description: "",
    caption: "",
  };
  expect(() => lessonFromJson(JSON.stringify(lessonOf([block])))).toThrow(/blocks\[0\]\.source/);
});

test("a lesson's file holds nothing that names a row", () => {
  const data = { labels: [0, 1], scores: [0.2, 0.9] };
  const named = { ...data, identifiers: ["Patient 1", "Patient 2"], lines: [2, 3] };
  expect(JSON.parse(lessonToJson(lessonOf([], { data: named }))).data).toEqual(data);
});

test.each([
  ["2/3", ["0.67", "0,667", "66.7%", "2/3"], ["0.66", "0.7"]],
  ["2/300", ["0.0067"], ["0.007", "0.01", "0"]],
  ["100/3", ["33.33"], ["33.3"]],
  ["3/4", ["0.75"], ["0.751"]],
  ["7%", ["0.07"], ["0.0701"]],
  ["0", ["0"], ["0.001"]],
])(
  "with no tolerance, %s may be rounded only if its decimals never end",
  (answer, right, wrong) => {
    const block = { type: "numeric", answer, tolerance: "", slips: [] };
    const isRight = (written) => markAnswer(block, { written }).right;
    expect([...right, ...wrong].filter(isRight)).toEqual(right);
  },
);
