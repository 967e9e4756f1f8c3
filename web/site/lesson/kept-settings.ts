import type { Widget } from "../../ui/frame/widget.ts";
import { type Attributes, linkableSettings } from "../../ui/share/link.ts";
import { recall, remember } from "../../work/storage.ts";

/** A reload finds the widget as the student left it. Reset still leads back to `authored`. */
export function keepSettingsInTab(widget: Widget, name: string, authored: Attributes): void {
  const key = `settings:${name}`;
  const kept = new URLSearchParams(recall(key, "sessionStorage") ?? "");
  const first = linkableSettings(widget);
  for (const [attribute, value] of kept) {
    if (value) widget.setAttribute(attribute, value);
    else widget.removeAttribute(attribute);
  }
  widget.resumeFrom(authored);
  widget.addEventListener("cutoff-change", () => {
    // An empty value stands for a setting that has gone back to its default.
    const now = linkableSettings(widget);
    const changes = Object.keys({ ...first, ...now })
      .filter((attribute) => now[attribute] !== first[attribute])
      .map((attribute) => [attribute, now[attribute] ?? ""]);
    remember(key, String(new URLSearchParams(changes)) || null, "sessionStorage");
  });
}
