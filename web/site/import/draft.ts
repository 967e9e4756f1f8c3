import { nextTask } from "../../engine/tasks.ts";
import type { Choices } from "../../tables/meaning/choices.ts";
import { type Steps, withPauses } from "../../tables/meaning/steps.ts";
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
  /** The preview does not yet follow the latest choices. */
  isBehind = false;
  /** Which part of a long list of columns is shown. */
  part = 0;

  readonly #input: Blob | string;
  readonly #changed: () => void;
  /** The choices as they last stood for each outcome, in case the user comes back to it. */
  readonly #byOutcome = new Map<string, Choices>();
  /** How things stood before each answer. */
  readonly #earlier: Array<{ options: ReadOptions; choices: Choices }> = [];
  #working = new AbortController();
  /** Undefined while the file is being read. */
  #table: Table | undefined;

  constructor(name: string, input: Blob | string, changed: () => void) {
    this.name = name;
    this.#input = input;
    this.#changed = changed;
  }

  cancel(): void {
    this.#working.abort();
  }

  #read(options: ReadOptions): Promise<void> {
    this.options = options;
    this.#table = undefined;
    this.progress = null;
    this.#changed();
    return this.#catchUp();
  }

  async #readTable(signal: AbortSignal): Promise<Table> {
    const onProgress = (share: number) => {
      if (signal.aborted) return;
      this.progress = share;
      this.#changed();
    };
    if (this.sheets.length === 0) this.sheets = await openSheets(this.#input, signal);
    const table = await readSheet(this.sheets, { ...this.options, signal, onProgress });
    await nextTask();
    signal.throwIfAborted();
    return table;
  }

  /** The last preview stays on show meanwhile, and its controls still work. */
  async #catchUp(): Promise<void> {
    this.cancel();
    this.#working = new AbortController();
    const { signal } = this.#working;
    this.isBehind = true;
    // A short table has caught up by then, and is drawn once.
    nextTask().then(() => this.isBehind && this.#changed());
    try {
      this.#table ??= await this.#readTable(signal);
      await withPauses(this.#understand(this.#table), signal);
      // With many columns, this and drawing the first preview would make one long task.
      if (this.progress !== undefined) await nextTask();
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
      this.preview = undefined;
    }
    if (signal.aborted) return;
    this.isBehind = false;
    this.progress = undefined;
    this.#changed();
  }

  *#understand(table: Table): Steps<void> {
    // A class that was chosen may have gone with a change of type, of rows or of groups.
    const forgotten = [{}, { positive: undefined }, noClassChoices];
    for (const without of forgotten) {
      const choices = { ...this.choices, ...without };
      try {
        const understood = yield* understandInSteps(table, choices);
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
    // A reading that is under way takes up the new choices itself.
    if (this.#table) this.#catchUp();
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
