import { html, nothing, type TemplateResult } from "lit";
import type { Metrics, Question } from "../../engine/calls.ts";
import { formula } from "../../ui/math.ts";
import { type MatrixMetric, metricFormula } from "../../ui/scores/metrics.ts";
import { answerArea } from "./answers.ts";
import { type Scene, writeNumber } from "./scene.ts";

type Write = (value: number | null | undefined) => string;

function metricLines(scene: Scene, { blanks }: Question, values: Metrics): unknown[] {
  return blanks.map(({ name }) => {
    const metric = name as MatrixMetric;
    return html`<div class="row"><span>${scene.words.metrics[metric].name}</span>${metricFormula(scene, metric, values)}</div>`;
  });
}

function scoreLines({ sheet }: Scene, n: Write): unknown[] {
  const { coefficients, values, intercept } = sheet.patient;
  const signed = (value = 0) => (value < 0 ? `(${n(value)})` : n(value));
  const answers = sheet.answers("1a");
  const products = Array.from(coefficients, (w, at) => `+ ${signed(w)} × ${signed(values[at])}`);
  const terms = answers.slice(0, -1).map((term) => `+ ${signed(term)}`);
  return [
    html`<p>z = ${n(intercept)} ${products.join(" ")}</p>`,
    html`<p>z = ${n(intercept)} ${terms.join(" ")} = ${n(answers.at(-1))}</p>`,
  ];
}

function lossLines({ sheet, text }: Scene, n: Write): unknown[] {
  const { labels, scores } = sheet.predictions;
  return sheet.answers("2b").map((loss, row) => {
    const truth = labels[row] === 1 ? n(scores[row]) : `1 − ${n(scores[row])}`;
    return html`<div class="row"><span>${text.terms.patient} ${row + 1}</span>${formula(`−ln(${truth}) = ${n(loss)}`)}</div>`;
  });
}

function rareLines({ sheet, words }: Scene, n: Write): unknown[] {
  const { screened, ill, accuracy, recall } = sheet.rare;
  const [tp, fn, tn, fp] = sheet.answers("6b").map(n);
  const { cells } = words;
  return [
    `${cells.tp.short} = ${n(recall)} × ${n(ill)} = ${tp}`,
    `${cells.fn.short} = ${n(ill)} − ${tp} = ${fn}`,
    `${cells.tn.short} = ${n(accuracy)} × ${n(screened)} − ${tp} = ${tn}`,
    `${cells.fp.short} = ${n(screened)} − ${n(ill)} − ${tn} = ${fp}`,
  ].map((line) => formula(line));
}

function lineWorking({ sheet }: Scene, id: string, n: Write): unknown[] {
  const { ages, weights } = sheet.growth;
  const [meanX = 0, meanY = 0, products, squares, slope, intercept, predicted, residual] = [
    "9a",
    "9b",
    "9c",
    "9d",
  ].flatMap(sheet.answers);
  const term = (value = 0) => (value < 0 ? `(${n(value)})` : n(value));
  const mean = (values: Float64Array) => ({
    over: Array.from(values, n).join(" + "),
    under: n(values.length),
  });
  const dx = Array.from(ages, (age) => term(age - meanX));
  const dy = Array.from(weights, (weight) => term(weight - meanY));
  const lines: Record<string, unknown[]> = {
    "9a": [
      formula(["x̄ =", mean(ages)], `= ${n(meanX)}`),
      formula(["ȳ =", mean(weights)], `= ${n(meanY)}`),
    ],
    "9b": [
      html`<p>${dx.map((x, at) => `${x} × ${dy[at]}`).join(" + ")} = ${n(products)}</p>`,
      html`<p>${dx.map((x) => `${x}²`).join(" + ")} = ${n(squares)}</p>`,
    ],
    "9c": [
      formula(["a =", { over: n(products), under: n(squares) }], `= ${n(slope)}`),
      formula(`b = ${n(meanY)} − ${n(slope)} × ${n(meanX)} = ${n(intercept)}`),
    ],
    "9d": [
      formula(`ŷ = ${n(slope)} × ${n(ages.at(-1))} + ${term(intercept)} = ${n(predicted)}`),
      formula(`y − ŷ = ${n(weights.at(-1))} − ${n(predicted)} = ${n(residual)}`),
    ],
  };
  return lines[id] ?? [];
}

/** The calculation, line by line; nothing where the filled-in answers say it better. */
function working(scene: Scene, question: Question): unknown[] | undefined {
  const { sheet } = scene;
  const n: Write = (value) => writeNumber(scene, value);
  const [first, second, third] = sheet.answers(question.id).map(n);
  switch (question.id) {
    case "1a":
      return scoreLines(scene, n);
    case "1b":
      return [formula(`p = σ(${n(sheet.answers("1a").at(-1))}) = ${first}`)];
    case "2b":
      return lossLines(scene, n);
    case "2c": {
      const losses = sheet.answers("2b").map(n);
      return [formula({ over: losses.join(" + "), under: n(losses.length) }, `≈ ${first}`)];
    }
    case "3c":
      return metricLines(scene, question, sheet.usual());
    case "4c":
      return metricLines(scene, question, sheet.lower());
    case "5d": {
      const { tp, fp, fn, tn } = sheet.usual();
      return [
        formula(`${n(tp + fn)} × ${n(fp + tn)} = ${first}`),
        formula(["AUC =", { over: `${first} − ${second}`, under: `${first}` }], `= ${third}`),
      ];
    }
    case "6a":
      return metricLines(scene, question, sheet.alwaysHealthy());
    case "6b":
      return rareLines(scene, n);
    case "9a":
    case "9b":
    case "9c":
    case "9d":
      return lineWorking(scene, question.id, n);
    default:
      return undefined;
  }
}

export function solution(scene: Scene, question: Question): TemplateResult {
  const lines = working(scene, question);
  // A filled-in table needs its method, which the last hint gives.
  const { hints, why = lines ? undefined : hints.at(-1) } = scene.textOf(question);
  return html`${lines ?? answerArea(scene, question, "key")}${why ? html`<p>${why}</p>` : nothing}`;
}
