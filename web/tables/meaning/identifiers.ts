import type { Column, Table } from "../table.ts";
import { keywordsOf } from "../words.ts";
import { isUsable, levelCount } from "./categories.ts";

/** Why a column is not offered by default. */
export type Reservation = "identifier" | "manyLevels" | "constant" | "sparse";

const identifierName =
  /(^| )(id|uid|uuid|identifier|identifiant|matricule)( |$)|^(unnamed \d+|rownames?|row (names?|number))$/;
// These also name measurements ("body mass index"), so they need a value for each row as well.
const counterName =
  /^(no|nr|num|numero|number|index|idx|row|ligne|obs|observation|case|cas|code|patient|subject|sujet|sample|individu|etudiant|student|)( (number|no|num|patient|dossier|etudiant))?$/;
const firstRows = 2000;

/** Whether the values are whole numbers or words that never come twice. */
function isOnePerRow({ values }: Column): boolean {
  const seen = new Set<unknown>();
  for (let row = 0; row < Math.min(values.length, firstRows); row++) {
    const value = values[row];
    if (seen.has(value) || !(typeof value === "string" || Number.isInteger(value))) return false;
    seen.add(value);
  }
  return true;
}

function countsUp({ values }: Column): boolean {
  const start = values[0];
  return (start === 0 || start === 1) && values.every((value, row) => value === start + row);
}

// Using it would leave most rows out.
function isMostlyMissing({ values }: Column): boolean {
  const stride = Math.ceil(values.length / firstRows);
  let lead = 0;
  for (let row = 0; row < values.length; row += stride) lead += isUsable(values[row]) ? -1 : 1;
  return lead > 0;
}

function isIdentifier(column: Column, table: Table): boolean {
  const name = keywordsOf(column.name);
  if (identifierName.test(name) && levelCount(column) > 2) return true;
  if (table.lines.length < 4 || !isOnePerRow(column)) return false;
  const rowNames = !column.named && table.headerLine > 0 && column === table.columns[0];
  // In a table of two columns, 1, 2, 3… is more likely the x of a line.
  const counter = table.columns.length > 2 && countsUp(column);
  const named = counterName.test(name) || /^n°/i.test(column.name);
  return rowNames || counter || named || column.type === "text";
}

export function reservationAbout(column: Column, table: Table): Reservation | null {
  const asked = table.questions.some((open) => "column" in open && open.column === column.name);
  if (asked) return identifierName.test(keywordsOf(column.name)) ? "identifier" : null;
  if (levelCount(column) < 2) return "constant";
  if (isIdentifier(column, table)) return "identifier";
  if (isMostlyMissing(column)) return "sparse";
  if (column.type === "number") return null;
  const levels = levelCount(column);
  return levels > Math.max(10, table.lines.length / 2) ? "manyLevels" : null;
}
