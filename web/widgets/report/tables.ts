import { html, nothing, type TemplateResult } from "lit";
import type { Estimate, GroupShare } from "../../engine/calls.ts";
import type { Table } from "../../ui/export/table.ts";
import {
  figuresByClass,
  isDecidedInFolds,
  type ManyClassOutcome,
  type ReportView,
  type TwoClassOutcome,
} from "./compute.ts";
import type { Mistakes } from "./mistakes.ts";
import { valueAlone } from "./two-classes.ts";
import { fewestCases } from "./verdicts.ts";
import { classNames, exactly, levelName, nameOf, ownScore, partsOf } from "./write.ts";

type Two = ReportView<TwoClassOutcome>;

export const decisionFigures = {
  recall: "share",
  specificity: "share",
  precision: "share",
  npv: "share",
  accuracy: "share",
  balancedAccuracy: "share",
  f1: "decimal",
  mcc: "decimal",
  positiveLikelihoodRatio: "decimal",
  negativeLikelihoodRatio: "decimal",
} as const;

export type DecisionFigure = keyof typeof decisionFigures;

function tableOf(title: string, headings: readonly string[], rows: unknown[][]): TemplateResult {
  const heading = (label: string) =>
    label ? html`<th scope="col">${label}</th>` : html`<td></td>`;
  const row = ([name, ...cells]: unknown[]) =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="estimates" tabindex="0" role="group" aria-label=${title}><table><caption>${title}</caption>
    <thead><tr>${headings.map(heading)}</tr></thead><tbody>${rows.map(row)}</tbody></table></div>`;
}

function cellOf(view: ReportView, estimate: Estimate | null, scale: "share" | "decimal") {
  const { value, interval } = partsOf(view, estimate, scale);
  return html`<b>${value}</b>${interval ? html` <small>(${interval})</small>` : nothing}`;
}

/** The honest figures, each beside the optimistic one if the threshold was chosen. */
export function decisionTable(view: Two, names: readonly DecisionFigure[]): unknown {
  const { judgement, ranking } = view.outcome;
  if (!judgement?.honest) return nothing;
  const { honest } = judgement;
  const text = view.text.tables;
  const optimistic: Partial<Record<DecisionFigure, number | null>> | null =
    judgement.choice.optimistic;
  const rows = names.map((name) => {
    const scale = decisionFigures[name];
    const isRough = ranking.isFew && scale === "decimal";
    const flattering = optimistic?.[name];
    const beside = flattering === undefined ? "" : partsOf(view, exactly(flattering), scale).value;
    const estimate = isRough ? valueAlone(honest[name]) : honest[name];
    return [text.figures[name], cellOf(view, estimate, scale), ...(optimistic ? [beside] : [])];
  });
  const headings = optimistic ? [text.honest, text.optimistic] : [text.estimate];
  return tableOf(text.atThreshold, ["", ...headings], rows);
}

/** The figures that need no threshold. */
export function scoreFigures(view: Two) {
  const { judgement, ranking } = view.outcome;
  const briefly = (estimate: Estimate | null = null) =>
    ranking.isFew ? valueAlone(estimate) : estimate;
  return {
    auc: ranking.auc,
    averagePrecision: briefly(judgement?.averagePrecision),
    calibrationIntercept: briefly(judgement?.study?.calibrationIntercept),
    calibrationSlope: briefly(judgement?.study?.calibrationSlope),
    brier: briefly(judgement?.brier),
  };
}

export type ScoreFigure = keyof ReturnType<typeof scoreFigures>;

export function scoreTable(view: Two): unknown {
  const text = view.text.tables;
  const figures = Object.entries(scoreFigures(view))
    .filter(([, estimate]) => estimate)
    .map(([name, estimate]) => [
      text.figures[name as ScoreFigure],
      cellOf(view, estimate, "decimal"),
    ]);
  return figures.length > 0 ? tableOf(text.ofScores, ["", text.estimate], figures) : nothing;
}

export function rivalTable(view: Two, most = Infinity): unknown {
  const { judgement, cases } = view.outcome;
  const text = view.text.tables;
  const rows = (judgement?.rivals ?? [])
    .slice(0, most)
    .map(({ name, auc, gap }) => [
      name,
      cellOf(view, exactly(auc), "decimal"),
      cellOf(view, gap, "decimal"),
    ]);
  const headings = ["", text.figures.auc, text.lead(cases.column)];
  return rows.length > 0 ? tableOf(text.otherModels, headings, rows) : nothing;
}

export function classTable(view: ReportView<ManyClassOutcome>): unknown {
  const text = view.text.tables;
  const names = classNames(view);
  const { scored } = view.outcome.judgement;
  const all = view.outcome.cases.labels.length;
  const rows = figuresByClass(view.outcome).map(({ cases, recall, precision, auc }, code) => {
    const isFew = Math.min(cases, all - cases) < fewestCases;
    return [
      names[code],
      view.format.count(cases),
      cellOf(view, recall, "share"),
      cellOf(view, precision, "share"),
      ...(scored ? [cellOf(view, isFew ? valueAlone(auc) : auc, "decimal")] : []),
    ];
  });
  const { recall, precision, auc } = view.words.metrics;
  const headings = ["", view.words.scores.cases, recall.name, precision.name];
  return tableOf(text.byClass, scored ? [...headings, auc.name] : headings, rows);
}

export function groupTable(view: ReportView, most = Infinity): unknown {
  const groups = view.outcome.mistakes?.groups;
  if (!groups) return nothing;
  const text = view.text.tables;
  const isTwo = view.outcome.kind === "two";
  const names = isTwo ? (["recall", "specificity", "precision"] as const) : (["accuracy"] as const);
  const shareCell = ({ count, total, share }: GroupShare) =>
    html`${total < fewestCases ? html`<i>${text.tooSmall}</i>` : cellOf(view, share, "share")}
      <small class="counts">${text.outOf(count, total)}</small>`;
  const aucCell = ({ auc, recall, specificity }: (typeof groups.figures)[number]) =>
    Math.min(recall.total, specificity.total) < fewestCases
      ? html`<i>${text.tooSmall}</i>`
      : cellOf(view, auc, "decimal");
  const shown =
    groups.figures.length > most
      ? groups.figures.toSorted((a, b) => b.accuracy.total - a.accuracy.total).slice(0, most)
      : groups.figures;
  const rows = shown.map((group) => [
    html`${levelName(view, group.level)} <small class="counts">${text.cases(group.accuracy.total)}</small>`,
    ...names.map((name) => shareCell(group[name])),
    ...(isTwo ? [aucCell(group)] : []),
  ]);
  const headings = [...names, ...(isTwo ? (["auc"] as const) : [])];
  const left = groups.figures.length - shown.length;
  return html`${tableOf(
    text.byGroup(nameOf(view, groups.name)),
    ["", ...headings.map((name) => view.words.metrics[name].name)],
    rows,
  )}${left > 0 ? html`<p class="note">${text.moreGroups(left)}</p>` : nothing}`;
}

/** `draw` gives what a cell holds. */
export function matrixTable(
  view: ReportView,
  { confusion }: Mistakes,
  draw: (count: string, truth: number, called: number) => unknown,
): TemplateResult {
  const text = view.text.tables;
  const names = classNames(view);
  const calls = view.outcome.kind === "two" ? text.calls : names.map(text.called);
  const rows = confusion.map((row, truth) => [
    names[truth],
    ...Array.from(row, (count, called) => draw(view.format.count(count), truth, called)),
  ]);
  const title = isDecidedInFolds(view) ? text.matrixInFolds : view.words.scores.matrix;
  return tableOf(title, [view.words.scores.actual, ...calls], rows);
}

/** Some judged cases, named as the user's file names them. */
function caseColumns(view: ReportView): Array<[label: string, cell: (at: number) => string]> {
  const { cases, mistakes } = view.outcome;
  const text = view.text.tables;
  const { lines, identifiers } = cases.facts;
  const rowOf = (at: number) => Number(cases.rows[at]);
  const groups = mistakes?.groups;
  const columns: ReturnType<typeof caseColumns> = [
    [lines ? text.line : text.row, (at) => String(lines?.[rowOf(at)] ?? rowOf(at) + 1)],
  ];
  if (identifiers) columns.push([identifiers.name, (at) => identifiers.values[rowOf(at)] ?? ""]);
  if (groups) {
    const levelOf = (at: number) => levelName(view, groups.levels[Number(groups.codes[at])]);
    columns.push([nameOf(view, groups.name), levelOf]);
  }
  return columns;
}

export function cellTable(view: ReportView, { cell }: Mistakes): Table {
  const { rows, scores, truth, called } = cell;
  const text = view.text.tables;
  const names = classNames(view);
  const columns = caseColumns(view);
  const call =
    view.outcome.kind === "two" ? text.calls[called] : text.called(names[called] as string);
  const cellsOf = (at: number) => [
    ...columns.map(([, write]) => write(at)),
    ...(scores ? [ownScore(view, Number(scores[at]))] : []),
  ];
  return {
    title: text.cell(names[truth] as string, call as string, rows.length),
    columns: [...columns.map(([label]) => label), ...(scores ? [view.words.scores.score] : [])],
    rows: { length: rows.length, at: (place) => cellsOf(Number(rows[place])) },
  };
}

/** Every judged case, for a saved report that is asked to hold them. */
export function* allCases(view: ReportView): Generator<Array<string | number>> {
  const { cases, mistakes } = view.outcome;
  const { actual, predicted, score } = view.words.scores;
  const names = classNames(view);
  const columns = caseColumns(view);
  const scores = "scores" in cases ? [cases.scores] : (cases.probabilities ?? []);
  const scoreNames = "scores" in cases ? [score] : names.slice(0, scores.length);
  yield [...columns.map(([label]) => label), actual, predicted, ...scoreNames];
  for (let at = 0; at < cases.labels.length; at++) {
    yield [
      ...columns.map(([, write]) => write(at)),
      ...[cases.labels, mistakes?.predicted].map((codes) => names[Number(codes?.[at])] ?? ""),
      ...scores.map((column) => ownScore(view, Number(column[at]))),
    ];
  }
}
