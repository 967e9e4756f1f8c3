import { html, nothing } from "lit";
import type { WidgetData } from "../../datasets/data.ts";
import { nextTask } from "../../engine/tasks.ts";
import type { ImportText } from "../../i18n/en/site/import.ts";
import { translations } from "../../i18n/language.ts";
import { understoodData } from "../../tables/meaning/data.ts";
import { BaseElement, defineOnce } from "../../ui/base-element.ts";
import { controlStyles } from "../../ui/controls/styles.ts";
import { baseStyles } from "../../ui/theme/base-styles.ts";
import { Draft } from "./draft.ts";
import { draftSection } from "./preview.ts";
import { importStyles } from "./styles.ts";

const texts = translations<ImportText>(
  import.meta.glob("../../i18n/*/site/import.ts", { eager: true }),
);
const longestTextShown = 20_000;

/** Takes in a user's table. Fires `cutoff-data` when they accept it, and only then. */
export class ImportPanel extends BaseElement {
  static override styles = [baseStyles, controlStyles, importStyles];
  static override properties = { data: { attribute: false } };

  /** The data in use. */
  declare data: WidgetData | null;

  #draft: Draft | undefined;
  #accepted: { preview: Draft["preview"]; data: WidgetData } | undefined;
  #dragging = false;
  #severalFiles = false;

  constructor() {
    super();
    this.data = null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#draft?.progress !== undefined) this.open();
  }

  /** Starts on a new input; with none, forgets the present one. */
  open(
    input?: File | string,
    name = input instanceof File ? input.name : texts[this.look.language].pasted,
  ): void {
    const isTyped = this.renderRoot?.querySelector("textarea")?.matches(":focus");
    this.#draft?.cancel();
    this.#draft = input ? new Draft(name, input, () => this.requestUpdate()) : undefined;
    this.#draft?.readAs({}).then(() => (isTyped ? undefined : this.#reveal()));
    this.#severalFiles = false;
    this.requestUpdate();
  }

  /** On a phone, the first question would lie below the fold. */
  async #reveal(): Promise<void> {
    await this.updateComplete;
    // Laying out a long list of columns takes as long as making it, so each has its own task.
    await nextTask();
    this.renderRoot
      ?.querySelector(".question, .verdict, .problem")
      ?.scrollIntoView({ block: "nearest" });
  }

  /** Takes a file, or text, that was dropped. */
  take(dropped: DataTransfer): void {
    const { files } = dropped;
    const input = files[0] ?? dropped.getData("text");
    if (input && files.length <= 1) this.open(input);
    this.#severalFiles = files.length > 1;
    this.requestUpdate();
  }

  #accept({ name, preview, isBehind }: Draft): void {
    if (!preview || isBehind) return;
    const data = { ...understoodData(preview.table, preview.understood), name };
    this.#accepted = { preview, data };
    this.renderRoot.querySelector("section")?.focus({ preventScroll: true });
    this.data = data;
    this.dispatchEvent(
      new CustomEvent("cutoff-data", { detail: { data }, bubbles: true, composed: true }),
    );
  }

  readonly #drag = (event: DragEvent): void => {
    event.preventDefault();
    this.#dragging = event.type === "dragover";
    this.requestUpdate();
    if (event.type === "drop" && event.dataTransfer) this.take(event.dataTransfer);
  };

  readonly #pick = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.files?.[0]) this.open(field.files[0]);
    // The same file, saved again, must count as a change.
    field.value = "";
  };

  // A pasted table replaces the last one. A long one would freeze the field, and is not shown.
  readonly #paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isTable = /[\r\n]/.test(text.trim()) || text.length > longestTextShown;
    const input = isTable ? text : !text && event.clipboardData?.files[0];
    if (!input) return;
    event.preventDefault();
    (event.target as HTMLTextAreaElement).value = text.length > longestTextShown ? "" : text;
    this.open(input);
  };

  #zone(text: ImportText, progress: unknown): unknown {
    const browse = () => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click();
    const type = ({ target }: Event) => this.open((target as HTMLTextAreaElement).value);
    return html`<div class="zone columns even ${this.#dragging ? "over" : ""}">
      <div class="stack tight">
        <p class="lead">${text.drop}</p>
        <button type="button" class=${this.#draft ? "" : "primary"} @click=${browse}>${text.pick}</button>
        <input type="file" hidden accept=".csv,.tsv,.tab,.txt,.dat,.data,.arff,.xlsx,.xlsm,text/*" @change=${this.#pick}>
        <div class="foot">${progress || html`<p class="note">${text.private}</p>`}</div>
      </div>
      <label class="control"><span>${text.paste}</span>
        <textarea rows="4" spellcheck="false" autocomplete="off" @paste=${this.#paste} @input=${type}></textarea>
      </label>
    </div>`;
  }

  protected content(): unknown {
    const { look, data } = this;
    const text = texts[look.language];
    const draft = this.#draft;
    const reading = draft?.progress !== undefined;
    const used = this.#accepted?.data === data && this.#accepted.preview === draft?.preview;
    const accept = html`<button type="button" class="primary" ?disabled=${used || draft?.isBehind}
      @click=${() => draft && this.#accept(draft)}>${used ? text.inUse : text.use}</button>`;
    const progress = html`<div class="row reading"><span>${text.reading}</span>
      <progress aria-label=${text.reading} value=${draft?.progress ?? nothing}></progress>
      <button type="button" @click=${() => this.open()}>${text.cancel}</button></div>`;
    return html`<div class="stack" @dragover=${this.#drag} @dragleave=${this.#drag} @drop=${this.#drag}>
      ${this.#zone(text, reading && progress)}
      ${this.#severalFiles ? html`<p class="problem" role="alert">${text.oneFile}</p>` : nothing}
      ${draft ? draftSection({ look, text, draft }, accept) : nothing}
    </div>`;
  }
}

defineOnce("cutoff-import", ImportPanel);
