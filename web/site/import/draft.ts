import { nextTask } from "../../engine/pool.ts";
import {
  type Choices,
  type Understanding,
  understandTable,
} from "../../tables/meaning/understand.ts";
import { readSheet } from "../../tables/read.ts";
import { openSheets } from "../../tables/source/open.ts";
import type { Sheet } from "../../tables/source/source.ts";
import { type ColumnOptions, entryOf, type ReadOptions, type Table } from "../../tables/table.ts";

export interface Preview {
  table: Table;
  understood: Understanding;
}

/** A file on its way in, and what has been chosen about it. Nothing here touches the data in use. */
export class Draft {
  readonly name: string;
  sheets: Sheet[] = [];
  options: ReadOptions = {};
  preview: Preview | undefined;
  error: unknown;
  /** Undefined when nothing is being read, and null while the share is unknown. */
  progress: number | null | undefined;
  /** Which part of a long list of columns is shown. */
  part = 0;

  readonly #input: Blob | string;
  readonly #changed: () => void;
  #choices: Choices = {};
  #reading = new AbortController();

  constructor(name: string, input: Blob | string, changed: () => void) {
    this.name = name;
    this.#input = input;
    this.#changed = changed;
  }

  cancel(): void {
    this.#reading.abort();
  }

  async #read(options: ReadOptions): Promise<void> {
    this.cancel();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const onProgress = (share: number | null | undefined) => {
      if (signal.aborted) return;
      this.progress = share;
      this.#changed();
    };
    this.options = options;
    onProgress(null);
    try {
      if (this.sheets.length === 0) this.sheets = await openSheets(this.#input, signal);
      this.#understand(await readSheet(this.sheets, { ...options, signal, onProgress }));
      // With many columns, this and drawing the preview would make one long task.
      await nextTask();
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
      this.preview = undefined;
    }
    onProgress(undefined);
  }

  #understand(table: Table): void {
    let understood: Understanding;
    try {
      understood = understandTable(table, this.#choices);
    } catch {
      // A class that was chosen has gone with a change of type or of rows.
      this.#choices = { ...this.#choices, positive: undefined, withoutClasses: undefined };
      understood = understandTable(table, this.#choices);
    }
    this.preview = { table, understood };
    this.error = undefined;
  }

  /** Another sheet, separator or header gives other columns, so every guess starts again. */
  readAs(layout: ReadOptions): Promise<void> {
    this.#choices = {};
    this.part = 0;
    return this.#read({ ...this.options, columns: {}, ...layout });
  }

  readColumnsAs(names: string[], change: ColumnOptions): Promise<void> {
    const { columns } = this.options;
    const changed = names.map((name) => [name, { ...entryOf(columns, name), ...change }]);
    return this.#read({ ...this.options, columns: { ...columns, ...Object.fromEntries(changed) } });
  }

  show(part: number): void {
    this.part = part;
    this.#changed();
  }

  choose(change: Choices): void {
    this.#choices = { ...("outcome" in change ? {} : this.#choices), ...change };
    if (this.preview) this.#understand(this.preview.table);
    this.#changed();
  }
}
