import { nextTask } from "../../engine/pool.ts";
import type { Choices } from "../../tables/meaning/choices.ts";
import { atOnce, type Steps, withPauses } from "../../tables/meaning/steps.ts";
import { understandInSteps } from "../../tables/meaning/understand.ts";
import type { Understanding } from "../../tables/meaning/understanding.ts";
import { readSheet } from "../../tables/read.ts";
import { openSheets } from "../../tables/source/open.ts";
import type { Sheet } from "../../tables/source/source.ts";
import { type ColumnOptions, entryOf, type ReadOptions, type Table } from "../../tables/table.ts";

export interface Preview {
  table: Table;
  understood: Understanding;
}

/** The choices that mean nothing for another outcome. */
const noClassChoices = {
  outcomeType: undefined,
  classNames: undefined,
  positive: undefined,
  withoutClasses: undefined,
  highMeans: undefined,
};

type ByColumn = "roles" | "highMeans" | "missing" | "classNames";

/** A file on its way in, and what has been chosen about it. Nothing here touches the data in use. */
export class Draft {
  readonly name: string;
  sheets: Sheet[] = [];
  options: ReadOptions = {};
  choices: Choices = {};
  preview: Preview | undefined;
  error: unknown;
  /** Undefined when nothing is being read, and null while the share is unknown. */
  progress: number | null | undefined;
  /** Which part of a long list of columns is shown. */
  part = 0;

  readonly #input: Blob | string;
  readonly #changed: () => void;
  /** The choices as they last stood for each outcome, in case the user comes back to it. */
  readonly #byOutcome = new Map<string, Choices>();
  /** How things stood before each answer. */
  readonly #earlier: Array<{ options: ReadOptions; choices: Choices }> = [];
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
      const table = await readSheet(this.sheets, { ...options, signal, onProgress });
      await nextTask();
      await withPauses(this.#understand(table), signal);
      // With many columns, this and drawing the preview would make one long task.
      await nextTask();
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
      this.preview = undefined;
    }
    onProgress(undefined);
  }

  *#understand(table: Table): Steps<void> {
    // A class that was chosen may have gone with a change of type, of rows or of groups.
    const forgotten = [{}, { positive: undefined }, noClassChoices];
    const asked = this.choices;
    for (const without of forgotten) {
      const choices = { ...asked, ...without };
      try {
        const understood = yield* understandInSteps(table, choices);
        // The last preview stays on show during a pause, and its controls still work.
        if (this.choices !== asked) return yield* this.#understand(table);
        this.preview = { table, understood };
        this.choices = choices;
        this.error = undefined;
        return;
      } catch (error) {
        this.error = error;
      }
    }
    this.preview = undefined;
  }

  /** Another sheet, separator or header gives other columns, so every guess starts again. */
  readAs(layout: ReadOptions): Promise<void> {
    this.choices = {};
    this.#byOutcome.clear();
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
    this.choices = { ...this.choices, ...change };
    if (this.preview) atOnce(this.#understand(this.preview.table));
    this.#changed();
  }

  /** Changes one entry of a choice that goes by name. */
  chooseFor<Field extends ByColumn>(
    field: Field,
    name: string,
    value: NonNullable<Choices[Field]>[string],
  ): void {
    this.choose({ [field]: { ...this.choices[field], [name]: value } });
  }

  /** What was said of the other columns still holds. */
  predict(outcome: string): void {
    this.#byOutcome.set(this.preview?.understood.outcome ?? "", this.choices);
    const { outcomeType, classNames, positive, withoutClasses, highMeans } =
      this.#byOutcome.get(outcome) ?? {};
    this.choose({ outcome, outcomeType, classNames, positive, withoutClasses, highMeans });
  }

  /** Gives an answer that `takeBack` can undo. */
  answer(give: () => void): void {
    this.#earlier.push({ options: this.options, choices: this.choices });
    give();
  }

  get canTakeBack(): boolean {
    return this.#earlier.length > 0;
  }

  takeBack(): void {
    const { options = this.options, choices = {} } = this.#earlier.pop() ?? {};
    this.choices = choices;
    if (options === this.options) this.choose({});
    else this.#read(options);
  }
}
