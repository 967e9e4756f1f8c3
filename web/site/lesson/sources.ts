import type { Look } from "../../ui/look.ts";
import type { Attributes } from "../../ui/share/link.ts";
import { fingerprint } from "../../work/ids.ts";
import { type Beat, isSheet, type Lesson } from "../../work/lesson.ts";
import { sheetName } from "../../work/lesson-work.ts";
import { browserStore, type Store } from "../../work/store.ts";
import { SceneElement } from "../scene/element.ts";
import { StageSettings } from "../scene/settings.ts";
import { BlockWidget } from "./block-widget.ts";
import { keepSettingsInTab } from "./kept-settings.ts";
import type { Fill } from "./markdown.ts";

/** A block's widget or scene, which the texts under it take their figures from. */
export interface Source {
  element: HTMLElement | undefined;
  /** A scene's pictures. */
  stages?: StageSettings;
  /** A scene gives those of its last beat, unless it is asked for another. */
  fill(look: Look, beat?: Beat, stage?: string): Fill | undefined;
}

/** The nearest at or above a block's position, or else the first. */
export const sourceAt = (sources: ReadonlyArray<Source | undefined>, position: number) =>
  sources.slice(0, position + 1).findLast(Boolean) ?? sources.find(Boolean);

/** Makes a lesson's widgets and scenes. One whose setup is unchanged is kept, so a change of language loses nothing. */
export class Sources {
  #kept = new Map<string, unknown>();
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** By the position of the block. */
  of(lesson: Lesson, store: Store, sheetSettings: Attributes): Array<Source | undefined> {
    const before = this.#kept;
    this.#kept = new Map();
    const keep = <Value>(identity: unknown[], create: (key: string) => Value): Value => {
      const key = JSON.stringify([lesson.id, ...identity]);
      this.#kept.set(key, before.get(key) ?? create(key));
      return this.#kept.get(key) as Value;
    };
    return lesson.blocks.map((block) => {
      if (block.type === "scene") {
        const element = keep([block.id], () => new SceneElement());
        const settings = keep(
          [block.id, block.scene, block.cases],
          () => new StageSettings(block, this.#redraw),
        );
        const last = block.beats.at(-1);
        element.block = block;
        return {
          element,
          stages: settings,
          fill: (look, beat = last, stage) => beat && settings.fill(look, beat, stage),
        };
      }
      if (!("widget" in block)) return undefined;
      const sheet = isSheet(block) && { sheet: sheetName(lesson, block), ...sheetSettings };
      const setup = { widget: block.widget, settings: { ...block.settings, ...sheet } };
      const widget = keep([block.id, setup], (key) => {
        const made = new BlockWidget(setup, this.#redraw);
        // New data resets a widget, so it comes before the settings that were kept.
        made.giveData(lesson.data);
        if (made.element && !sheet && store === browserStore)
          keepSettingsInTab(made.element, String(fingerprint(key)), setup.settings);
        return made;
      });
      if (sheet && widget.element) Object.assign(widget.element, { store });
      widget.giveData(lesson.data);
      return widget;
    });
  }
}
