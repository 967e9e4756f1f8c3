import { html, nothing } from "lit";
import { dataTable } from "../../../ui/export/table.ts";
import { isDecidedInFolds, type ReportView } from "../compute.ts";
import { groupFindings } from "../group-findings.ts";
import { cellTable, groupTable, matrixTable } from "../tables.ts";
import { nameOf } from "../write.ts";

import { further, hint, type Screen } from "./parts.ts";

export function groupsStep(view: ReportView): Screen {
  const { mistakes, cases } = view.outcome;
  if (!mistakes) return { side: nothing, exhibits: nothing };
  const { cell, groups } = mistakes;
  const options = cases.groupings.map(({ name }) => ({ value: name, label: nameOf(view, name) }));
  const button = (count: string, truth: number, called: number) =>
    html`<button type="button" class=${truth === called ? "cell" : "cell wrong"} aria-pressed=${truth === cell.truth && called === cell.called}
      @click=${() => view.set({ cell: [truth, called] })}>${count}</button>`;
  return {
    side: [
      groups && options.length > 1
        ? view.control("group", { options, value: groups.name, menu: true })
        : nothing,
      further(groupFindings(view)),
      isDecidedInFolds(view) ? html`<p>${view.text.findings.groups.inFolds}</p>` : nothing,
      hint(view.text.hints.cells),
    ],
    exhibits: html`${groupTable(view)}
      <div class="beside listed">${matrixTable(view, mistakes, button)}${dataTable(view, cellTable(view, mistakes))}</div>`,
  };
}
