import { html, nothing } from "lit";
import type { ReportView, TwoClassOutcome } from "../compute.ts";
import { goalFindings, optimism, sentences, usefulness } from "../findings.ts";
import { decisionPlot } from "../plots.ts";
import { decisionTable } from "../tables.ts";
import { percent } from "../write.ts";

import { chart, further, hint, type Screen, tile } from "./parts.ts";

type Two = ReportView<TwoClassOutcome>;

function goalControls(view: Two): unknown {
  const { ranking, cases } = view.outcome;
  if (ranking.nature === "decisions") return nothing;
  const { goal } = view.wanted;
  const edges = Array.from(ranking.histogram.edges, (edge) => (cases.isLowMarker ? -edge : edge));
  const [min, max] = [Math.min(...edges), Math.max(...edges)];
  const span = { min, max, step: 10 ** Math.floor(Math.log10((max - min) / 50)) };
  const target = () => {
    if (goal === "f1" || goal === "youden") return nothing;
    if (goal === "fixed") return view.control("threshold", { span });
    return view.control(goal === "cost" ? "missCost" : goal);
  };
  return [view.control("goal", { menu: true }), target()];
}

function perThousand(view: Two): unknown {
  const expected = view.outcome.judgement?.expected?.model;
  if (!expected) return nothing;
  const text = view.text.thousand;
  const { count } = view.format;
  const { tp, fp, fn, precision } = expected;
  return html`${view.control("prevalence")}
    <dl class="tiles">${tile(text.caught, count(tp), "", "positive")}${tile(text.missed, count(fn), "", "positive")}${tile(text.falseAlarms, count(fp), "", "negative")}</dl>
    ${precision === null ? nothing : html`<p class="note">${text.precision(percent(view, precision))}</p>`}`;
}

export function goalStep(view: Two): Screen {
  const { hints } = view.text;
  const { judgement } = view.outcome;
  const last = judgement?.goal.rule === "youden" ? "balancedAccuracy" : "f1";
  const decision = decisionPlot(view);
  const isTyped = view.settings.goal === "fixed" && view.outcome.ranking.nature !== "decisions";
  const flattery = isTyped ? hints.fixed : optimism(view);
  return {
    side: [goalControls(view), further(goalFindings(view)), flattery ? hint(flattery) : nothing],
    exhibits: html`<div class="beside">
      <div class="stack tight">${decisionTable(view, ["recall", "specificity", "precision", last])}${perThousand(view)}</div>
      ${decision ? html`<div>${chart(view, decision)}<p class="note">${sentences(hints.netBenefit, usefulness(view)).join(" ")}</p></div>` : nothing}</div>`,
  };
}
