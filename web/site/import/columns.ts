import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Column, entryOf } from "../../tables/table.ts";
import type { Preview } from "./draft.ts";
import { choice, type ImportView } from "./view.ts";

const valuesShown = 5;
// Hundreds of lines at once would hold up the page at each change.
const columnsShown = 50;
export const shortened = (text: string, most = 40) =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

function typeMenu({ text, draft }: ImportView, { name, type }: Column): unknown {
  const current = (type === "number" && entryOf(draft.options.columns, name)?.decimal) || type;
  const change = ({ target }: Event) => {
    const { value } = target as HTMLSelectElement;
    const decimal = value === "." || value === "," ? value : undefined;
    draft.readColumnsAs([name], { type: value === "text" ? "text" : "number", decimal });
  };
  return html`<select aria-label=${text.typeOf(name)} @change=${change}>${Object.entries(
    text.types,
  ).map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === current)}>${label}</option>`,
  )}</select>`;
}

function contents({ look, text, draft }: ImportView, column: Column, reservation: string): unknown {
  const { name, values, missingWords, merged } = column;
  const first = [...values.slice(0, valuesShown)].map((value) => {
    if (value === null || Number.isNaN(value)) return html`<span><i>${text.missing}</i></span>`;
    return html`<span>${typeof value === "string" ? shortened(value) : look.format.number(value, 6)}</span>`;
  });
  const few = (words: string[]) => words.slice(0, 10).map((word) => shortened(word));
  const notes = [
    reservation,
    missingWords.length > 0 ? text.readAsMissing(few(missingWords)) : "",
    ...merged.slice(0, 10).map((group) => text.merged(few(group))),
  ].filter(Boolean);
  const keepCase = entryOf(draft.options.columns, name)?.keepCase ?? false;
  const merging = html`<label class="control flag note"><input type="checkbox" .checked=${live(!keepCase)}
    @change=${() => draft.readColumnsAs([name], { keepCase: !keepCase })}>${text.merge}</label>`;
  return html`<div class="values">${first}</div>
    ${notes.length > 0 ? html`<p class="note">${notes.join(" ")}</p>` : nothing}
    ${keepCase || merged.length > 0 ? merging : nothing}`;
}

function partMenu(view: ImportView, columns: Column[]): unknown {
  const parts = Array.from({ length: Math.ceil(columns.length / columnsShown) }, (_, part) => {
    const first = part * columnsShown;
    const [from, to] = [first, Math.min(first + columnsShown, columns.length) - 1].map(
      (at) => `${at + 1} (${shortened(columns[at]?.name ?? "", 16)})`,
    );
    return [String(part), from === to ? `${from}` : `${from} – ${to}`] as const;
  });
  const control = {
    name: "part",
    label: view.text.columns,
    value: String(view.draft.part),
    menu: true,
  };
  return html`<div class="row fields">${choice(view, control, parts, (part) => view.draft.show(Number(part)))}</div>`;
}

/** One line for each column of the file: whether it is used, its type and what it holds. */
export function columnList(view: ImportView, { table, understood }: Preview): unknown {
  const { text, draft } = view;
  const { outcome, inputs, reservations } = understood;
  const first = draft.part * columnsShown;
  const row = (column: Column, place: number) => {
    const { name } = column;
    const toggle = () => {
      const names = table.columns.map((other) => other.name);
      draft.choose({
        inputs: names.filter((other) => inputs.includes(other) !== (other === name)),
      });
    };
    const isOutcome = name === outcome;
    const reservation = reservations[first + place];
    return html`<tr class=${isOutcome ? "outcome" : ""}>
      <th scope="row"><label class="control flag"><input type="checkbox" name="input" value=${name}
        ?disabled=${isOutcome} .checked=${live(isOutcome || inputs.includes(name))} @change=${toggle}
      ><span>${name}${isOutcome ? html` <span class="note">(${text.outcome.toLowerCase()})</span>` : nothing}</span></label></th>
      <td>${typeMenu(view, column)}</td>
      <td>${contents(view, column, reservation ? text.reservations[reservation] : "")}</td>
    </tr>`;
  };
  return html`${table.columns.length > columnsShown ? partMenu(view, table.columns) : nothing}
  <div class="scroll"><table aria-label=${text.columns}>
    <thead><tr>${text.headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${table.columns.slice(first, first + columnsShown).map(row)}</tbody>
  </table></div>`;
}
