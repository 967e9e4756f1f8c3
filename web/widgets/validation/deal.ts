import { html, nothing } from "lit";
import { encodedWidth } from "../../datasets/dataset.ts";
import type { Confusion } from "../../engine/calls.ts";
import { figures } from "../../ui/figures.ts";
import { figure } from "../../ui/plot/figure.ts";
import type { Mark } from "../../ui/plot/spec.ts";
import type { Layout } from "../../ui/widget/definition.ts";
import { fromDataset } from "../../ui/widget/provenance.ts";
import { dealScript } from "./scripts/index.ts";
import {
  loadSetup,
  train,
  trainingShare,
  type ValidationPart,
  type ValidationRun,
  type ValidationView,
} from "./setup.ts";
import {
  type Case,
  caseMarks,
  nextButton,
  setupBasis,
  setupControls,
  withSetup,
} from "./shared.ts";

const setNames = ["training", "validation", "test"] as const;
// Learning by heart compares every pair of cases, on every column: this many take a second or two.
const mostComparisons = 2e9;
const mostMarks = 600;

async function compute(run: ValidationRun) {
  const { job, settings } = run;
  const setup = await loadSetup(run);
  const { x, levels, y } = setup.dataset;
  const { seed } = settings;
  const share = trainingShare(run, setup, 3);
  const training = Math.floor(share * y.length);
  const validation = Math.floor((y.length - training) / 2);
  const rows = await job.run("deal", { y, training, validation, seed });

  const canLearnByHeart = y.length ** 2 * encodedWidth(setup.dataset) <= mostComparisons;
  const byHeart = settings.byHeart && canLearnByHeart;
  const { scores } = await (byHeart
    ? job.run("learnByHeart", { x, levels, y, rows: rows.training })
    : train(run, setup, rows.training));
  const judge = async (name: (typeof setNames)[number]) => {
    const judged = await job.run("judgeRows", { labels: y, scores, rows: rows[name] });
    const { tp, fp, fn, tn, accuracy } = judged;
    return { size: judged.rows.length, tp, fp, fn, tn, accuracy: Number(accuracy) };
  };
  const sets = {
    training: await judge("training"),
    validation: await judge("validation"),
    test: await judge("test"),
  };
  const { tp, tn, size } = sets.test;
  return {
    setup,
    sets,
    interval: job.core.wilsonInterval({ count: tp + tn, total: size }),
    canLearnByHeart,
    provenance: fromDataset(setup.dataset, { model: setup.preset, training: share, byHeart, seed }),
  };
}

export type Dealt = Awaited<ReturnType<typeof compute>>;
type DealView = ValidationView<Dealt>;

/** One set's marks, with its mistakes together in the middle. */
function pileOf(counts: Confusion, casesPerMark: number) {
  const cells = [
    ["tn", 0, false],
    ["fp", 0, true],
    ["fn", 1, true],
    ["tp", 1, false],
  ] as const;
  return cells.flatMap(([cell, label, isWrong]) =>
    Array.from({ length: Math.ceil(counts[cell] / casesPerMark) }, () => ({ label, isWrong })),
  );
}

/** 1, 2, 5, 10, 20… */
function casesPerMarkFor(cases: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(cases / mostMarks)));
  return power * ([1, 2, 5].find((each) => cases <= mostMarks * power * each) ?? 10);
}

/** The three sets as piles of marks, one under another. A unit of either axis is one mark. */
function piles(view: DealView): unknown {
  const { text, words, format, outcome } = view;
  const total = outcome.setup.dataset.y.length;
  const casesPerMark = casesPerMarkFor(total);
  const across = Math.ceil(Math.sqrt((2.3 * total) / casesPerMark));
  const heading = across / 14;
  const cases: Case[] = [];
  const marks: Mark[] = [];
  let top = 0;
  for (const name of setNames) {
    const set = outcome.sets[name];
    const pile = pileOf(set, casesPerMark);
    const rows = Math.ceil(pile.length / across);
    marks.push({
      x: 0,
      y: top + 0.6 * heading,
      text: text.sized(text.sets[name], set.size),
      bold: true,
    });
    top += heading;
    for (const [at, mark] of pile.entries()) {
      cases.push({ ...mark, x: Math.floor(at / rows) + 0.8, y: top + (at % rows) + 0.5 });
    }
    top += rows;
  }
  // Each pile may end in a part row. Room for that keeps the marks' size still during a drag.
  const usualDepth = Math.ceil(total / casesPerMark / across) + 2 + 3 * heading;
  const cells = ["tp", "fp", "fn", "tn"] as const;
  const title = text.deal.title(casesPerMark);
  return figure(view, {
    title,
    summary: setNames
      .map((name) => text.deal.summary(text.sets[name], outcome.sets[name]))
      .join(" "),
    x: { label: "", min: 0, max: across + 0.6, ticks: [] },
    y: { label: "", min: 0, max: Math.max(top, usualDepth), ticks: [], reverse: true },
    series: caseMarks(view, cases, { x: 1, y: 1 }),
    marks,
    table: () => ({
      title,
      columns: [
        "",
        ...cells.map((cell) => words.cells[cell].short),
        { label: words.metrics.accuracy.name, format: format.percent },
      ],
      rows: setNames.map((name) => [
        text.sets[name],
        ...([...cells, "accuracy"] as const).map((field) => outcome.sets[name][field]),
      ]),
    }),
  });
}

function layout(view: DealView): Layout {
  const { text, format, control } = view;
  const { sets, interval, canLearnByHeart } = view.outcome;
  const accuracies = setNames.map(
    (name) =>
      [
        text.short[name],
        format.percent(sets[name].accuracy),
        view.words.metrics.accuracy.name,
      ] as const,
  );
  return withSetup(view, {
    picture: piles(view),
    figures: figures(...accuracies),
    controls: html`${control("training")}
      <div class="row">${canLearnByHeart ? control("byHeart") : nothing}${nextButton(view, "seed", text.dealAgain)}</div>
      <p class="note">${interval && text.deal.interval(sets.test.size, interval)}</p>`,
  });
}

export const deal: ValidationPart<Dealt> = {
  compute,
  report: ({ sets, interval }) => ({ ...sets, interval }),
  sentence: ({ text, settings, outcome: { sets } }) =>
    text.deal[settings.byHeart ? "byHeart" : "sentence"](
      sets.training.accuracy,
      sets.test.accuracy,
    ),
  layout,
  more: (view) => setupControls(view),
  basis: (view) => [
    ...setupBasis(view, view.settings.byHeart ? view.text.deal.nearestNeighbour : undefined),
    view.text.atHalf,
    view.text.dealtWith(view.settings.seed),
  ],
  python: (view) => dealScript(view, view.outcome.setup, view.outcome.sets.training.size),
};
