import { complementMark } from "../../datasets/data.ts";
import { shippedTerm } from "../../datasets/naming.ts";
import type { Estimate } from "../../engine/calls.ts";
import type { ReportView, TwoClassOutcome } from "./compute.ts";

type Scale = "share" | "decimal";

/** No more digits than the interval supports, yet never 0% or 100% for what is neither. */
function digitsOf({ value, low, high }: Estimate, scale: Scale): number {
  const isNarrow = low !== null && high !== null && high - low < 0.02;
  const isBounded = Number(low) >= 0 && Number(high) <= 1;
  const isNearEnd = isBounded && value > 0 && value < 1 && (value < 0.005 || value >= 0.995);
  // Whether an interval holds 0 is the very thing that a reader looks for.
  const grazesZero = [low, high].some((end) => end && Math.abs(end) < 0.005);
  if (scale === "decimal") return isNarrow || isNearEnd || grazesZero ? 3 : 2;
  return isNarrow || isNearEnd ? 1 : 0;
}

/** A figure and its interval, apart. The interval is empty where there is none. */
export function partsOf(view: ReportView, estimate: Estimate | null, scale: Scale) {
  const { format, words, text } = view;
  if (!estimate) return { value: words.undefined, interval: "" };
  const digits = digitsOf(estimate, scale);
  const write = (value: number) =>
    scale === "share" ? format.percent(value, digits) : format.decimal(value, digits);
  const { value, low, high } = estimate;
  const interval = low === null || high === null ? "" : text.between(write(low), write(high));
  return { value: write(value), interval };
}

/** "90% (84% to 94%)" */
export function written(
  view: ReportView,
  estimate: Estimate | null,
  scale: Scale = "share",
): string {
  const { value, interval } = partsOf(view, estimate, scale);
  return interval ? `${value} (${interval})` : value;
}

export const exactly = (value: number | null): Estimate | null =>
  value === null ? null : { value, low: null, high: null };

export const percent = (view: ReportView, share: number | null) => written(view, exactly(share));

/** With the digits that set it apart from the target: 89.98% falls short of 90%, where 90.0% would not. */
export function percentBeside({ format }: ReportView, share: number, target: number): string {
  const differs = (digits: number) =>
    format.percent(share, digits) !== format.percent(target, digits);
  return format.percent(share, share < target ? [1, 2, 3, 4, 5].find(differs) : 1);
}

/** A column, a class or a level. A user's own names are left as they are. */
export const nameOf = (view: ReportView, term: string): string =>
  view.provenance.source === "own" ? term : shippedTerm(view, term);

export function classNames(view: ReportView): string[] {
  const { classes } = view.outcome.cases;
  return classes?.map((name) => nameOf(view, name)) ?? view.words.scores.classes;
}

export const levelName = (view: ReportView, level: string | undefined): string =>
  level === undefined ? view.text.groups.unknown : nameOf(view, level);

/** A score in the user's own unit. */
export const ownScore = ({ outcome }: ReportView, score: number): number =>
  outcome.kind === "two" && outcome.cases.isLowMarker ? 0 - score : score;

export function scoreName({ outcome, words, text }: ReportView<TwoClassOutcome>): string {
  if (outcome.ranking.nature === "probabilities") return text.plots.predicted;
  return outcome.cases.column === "score" ? words.scores.score : outcome.cases.column;
}

/** The user's own column, where the scores are 1 minus its values. */
export function complementedColumn({ outcome: { cases } }: ReportView): string | undefined {
  const isComplement = "column" in cases && cases.column.startsWith(complementMark);
  return isComplement ? cases.column.slice(complementMark.length) : undefined;
}
