import { CutoffError } from "../engine/error.ts";
import { refuseUnknownOptions } from "../engine/options.ts";
import { checkpointsFor } from "./checkpoint.ts";
import { requireList, requireOneOf } from "./choice.ts";
import { doubtfulSpellings, numberColumn, textColumn } from "./column.ts";
import { loadTableCore } from "./core.ts";
import { layoutOf, uniqueNames } from "./layout.ts";
import { noteRows, removeRows } from "./notes.ts";
import { type Plan, planOf } from "./plan.ts";
import { type RawColumn, scan } from "./scan.ts";
import { chooseSheet } from "./sheets.ts";
import { openSheets } from "./source/open.ts";
import type { Sheet } from "./source/source.ts";
import { type Column, entryOf, type ReadOptions, type Table, type TableInput } from "./table.ts";

function requireValid({ columns = {} }: ReadOptions, names: string[]): void {
  for (const [name, { type, decimal, notMissing }] of Object.entries(columns)) {
    if (!names.includes(name)) throw new CutoffError("noSuchColumn", "columns", { name });
    requireOneOf(["number", "text"], type, "type");
    requireOneOf([".", ","], decimal, "decimal");
    requireList(notMissing, "notMissing");
  }
}

// The first reading takes every cell that could be a number for one, with its mark as a decimal.
const needsSecondReading = ({ style }: Plan, { numbers }: RawColumn) =>
  numbers.length > 0 && (!style || style.pointGroups || style.commaGroups || style.percent);

/** Reads one of the sheets that `openSheets` gave. */
export async function readSheet(sheets: Sheet[], options: ReadOptions): Promise<Table> {
  const core = await loadTableCore();
  const checkpoint = checkpointsFor(options);
  const sheet = chooseSheet(sheets, options.sheet);
  const layout = await layoutOf(core, sheet, options, checkpoint);
  await checkpoint();
  const { delimiter, header, headerLine } = layout;
  const names = uniqueNames(header);
  requireValid(options, names);
  const optionsOf = (name: string) => ({
    ...(sheet.declared?.categories.includes(name) && { type: "text" as const }),
    ...entryOf(options.columns, name),
  });

  let raw = await scan(
    core,
    sheet.text,
    layout,
    header.map(() => ({})),
    checkpoint,
  );
  const notes = noteRows(raw, header);
  const skipped = [...layout.skipped, ...removeRows(raw, notes)];
  const rawAt = (at: number) => raw.columns[at] as RawColumn;
  const file = { examples: raw.columns.map(({ examples }) => examples), delimiter };
  const plans = names.map((name, at) => planOf(name, rawAt(at), optionsOf(name), file));
  if (plans.some((plan, at) => needsSecondReading(plan, rawAt(at)))) {
    raw.columns = [];
    raw = await scan(
      core,
      sheet.text,
      layout,
      plans.map(({ style }) => style),
      checkpoint,
    );
    removeRows(raw, notes);
  }
  if (raw.lines.length === 0) throw new CutoffError("noRows", "file");

  const columns: Column[] = [];
  const questions = [...layout.questions, ...plans.flatMap(({ question }) => question ?? [])];
  for (const [at, name] of names.entries()) {
    const naming = { name, named: header[at] !== "" };
    const blank = rawAt(at).numbers.length === 0 && !rawAt(at).words.some(Boolean);
    if (blank && !naming.named) continue;
    const chosen = optionsOf(name);
    const column = plans[at]?.style
      ? numberColumn(naming, rawAt(at), raw.lines.length)
      : textColumn(naming, rawAt(at), chosen);
    const spellings = chosen.keepCase === undefined && doubtfulSpellings(column);
    if (spellings)
      questions.push({ kind: "keepCase", column: name, example: spellings.join(", ") });
    columns.push(spellings ? textColumn(naming, rawAt(at), { ...chosen, keepCase: true }) : column);
    await checkpoint();
  }
  return {
    columns,
    lines: raw.lines,
    shortLines: raw.shortLines,
    skipped,
    questions,
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: sheet.name,
    delimiter,
    headerLine,
    hiddenRows: sheet.contents?.hiddenRows ?? 0,
    declaredOutcome: sheet.declared?.outcome ?? names[layout.markedOutcome] ?? null,
  };
}

/** Reads CSV, TSV, pasted text or an .xlsx workbook into columns of numbers or of text. */
export async function readTable(input: TableInput, options: ReadOptions = {}): Promise<Table> {
  refuseUnknownOptions(options, {
    sheet: true,
    delimiter: true,
    headerLine: true,
    columns: true,
    signal: true,
    onProgress: true,
  });
  for (const column of Object.values(options.columns ?? {})) {
    refuseUnknownOptions(column, {
      type: true,
      decimal: true,
      percent: true,
      keepCase: true,
      notMissing: true,
    });
  }
  return readSheet(await openSheets(input, options.signal), options);
}
