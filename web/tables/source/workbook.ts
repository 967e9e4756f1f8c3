import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { tableLimits } from "../limits.ts";
import { type Opened, refusal, type Sheet } from "./source.ts";
import { isWorkbookPart } from "./unzip.ts";

function unpackedMegabytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isWorkbookPart(name)) total += originalSize;
      return false;
    },
  });
  return Math.ceil(total / 1e6);
}

// The library fills in the whole rectangle, which one far-off cell can make enormous.
function filledExtent(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of strFromU8(xml).matchAll(/ r="([A-Z]+)(\d+)"[^/>]*><[^/]/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
    rows = Number(row);
  }
  return rows * columns;
}

function spansTooManyCells(bytes: Uint8Array): boolean {
  const parts = unzipSync(bytes, { filter: ({ name }) => /worksheets\/[^/]+\.xml$/.test(name) });
  return Object.values(parts).some((xml) => filledExtent(xml) > tableLimits.cells);
}

function fieldOf(cell: unknown): string {
  if (typeof cell === "number") {
    // The added zero shows that 1.234 is not a thousand.
    return String(cell).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, "$&0");
  }
  if (cell instanceof Date) return String(cell.toJSON()).replace(/T00:00:00.000Z|(\.000)?Z/, "");
  // Each row stays on one line, so that line numbers are the sheet's row numbers.
  return cell === null
    ? ""
    : `"${String(cell)
        .replaceAll('"', '""')
        .replace(/\r\n?|\n/g, " ")}"`;
}

function sheetOf(name: string, rows: unknown[][]): Sheet {
  const text = rows.map((row) => row.map(fieldOf).join("\t")).join("\n");
  const isFull = (row: unknown[]) => row.filter((cell) => cell !== null).length > 1;
  const tabular = rows.filter(isFull).length > 1;
  return { name, text, delimiter: "\t", tabular };
}

/** Every sheet, written as text so that one reader serves all formats. */
export async function openWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Opened> {
  try {
    const size = unpackedMegabytes(bytes);
    if (size > tableLimits.unpackedMegabytes) {
      return refusal("workbookTooLarge", { size, limit: tableLimits.unpackedMegabytes });
    }
    if (spansTooManyCells(bytes)) {
      return refusal("tooManyCells", { limit: tableLimits.cells });
    }
    const sheets = await readWorkbook(bytes);
    // A sheet that is a chart has no data.
    return { sheets: sheets.flatMap(({ sheet, data }) => (data ? sheetOf(sheet, data) : [])) };
  } catch {
    return refusal("unreadableWorkbook");
  }
}
