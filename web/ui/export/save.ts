import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { ref } from "lit/directives/ref.js";
import { folded } from "../folded.ts";
import type { Look } from "../look.ts";

type Content = string | Blob | HTMLCanvasElement;

export interface SavedFile {
  name: string;
  content(): Content | Promise<Content>;
  /** Whatever changes when the content does, where the name alone may not. */
  edition?: unknown;
}

async function download(name: string, content: Content): Promise<void> {
  const blob =
    content instanceof HTMLCanvasElement
      ? await new Promise<Blob>((resolve) => content.toBlob((png) => resolve(png as Blob)))
      : new Blob([content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  const safeName = name.replace(/[\p{Cc}\\/:*?"<>|\s]+/gu, "-");
  Object.assign(document.createElement("a"), { href, download: safeName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function textToCopy({ words }: Look, text: string): TemplateResult {
  const select = (area?: Element) => queueMicrotask(() => (area as HTMLTextAreaElement)?.select());
  return html`<label class="fallback">${words.save.copyByHand}<textarea readonly rows="6" .value=${text} ${ref(select)}></textarea></label>`;
}

/** A button, followed by what its last press left to say, until its `subject` changes. */
class Action extends AsyncDirective {
  #aftermath: unknown = nothing;
  #subject: unknown;

  render(label: string, act: () => Promise<unknown>, subject?: unknown): TemplateResult {
    if (subject !== this.#subject) this.#aftermath = nothing;
    this.#subject = subject;
    const press = async () => {
      this.#aftermath = await act();
      this.setValue(this.render(label, act, subject));
    };
    return html`<button type="button" @click=${press}>${label}</button>${this.#aftermath}`;
  }
}

export const actionButton = directive(Action);

/** A sandbox blocks downloads silently, so every one is followed by an offer to show the content. */
export function saveButton(look: Look, label: string, file: SavedFile): unknown {
  const { words } = look;
  const save = async () => {
    const content = await file.content();
    await download(file.name, content);
    const offer = folded(words.save.nothingSaved, () => {
      if (typeof content === "string") return textToCopy(look, content);
      return content instanceof Blob
        ? html`<p>${words.save.openAlone}</p>`
        : html`<p>${words.save.copyPicture}</p>${content}`;
    });
    return html`<div class="fallback note">${offer}</div>`;
  };
  return actionButton(label, save, file.edition ?? file.name);
}

/** Shows the text, selected, where the clipboard is blocked. */
export function copyButton(look: Look, label: string, text: () => string): unknown {
  return actionButton(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      return html`<span class="note" role="status">${look.words.save.copied}</span>`;
    } catch {
      return textToCopy(look, text());
    }
  });
}
