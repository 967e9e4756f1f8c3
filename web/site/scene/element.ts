import { html, nothing, type PropertyValues } from "lit";
import { guard } from "lit/directives/guard.js";
import { nextTask } from "../../engine/tasks.ts";
import type { Setting } from "../../scenes/index.ts";
import { StageElement, type Touch } from "../../scenes/stage/element.ts";
import { BaseElement, defineOnce } from "../../ui/base-element.ts";
import { baseStyles } from "../../ui/theme/base-styles.ts";
import type { Beat, SceneBlock } from "../../work/lesson.ts";
import type { LessonWork, StepWork } from "../../work/lesson-work.ts";
import { fillFrom } from "../lesson/fill.ts";
import { meetsGoal } from "../lesson/goal.ts";
import { pixelsPast } from "../lesson/place.ts";
import { proseStyles, questionStyles } from "../lesson/styles.ts";
import { beatContent, solvedStage, stageProblem } from "./beat.ts";
import { StageSettings } from "./settings.ts";
import { sceneStyles } from "./styles.ts";

// A beat takes the stage once it has climbed this share of the room for text.
const takeOverShare = 0.55;
const announceAfterMs = 500;

/** One pinned stage, and the beats of text that set it as they pass. */
export class SceneElement extends BaseElement {
  static override styles = [baseStyles, proseStyles, questionStyles, sceneStyles];
  static override properties = {
    block: { attribute: false },
    work: { attribute: false },
    closing: { attribute: false },
  };

  declare block: SceneBlock;
  declare work: LessonWork;
  /** Shown after the text of the last beat. */
  declare closing: unknown;
  /** The beat on stage and its facts, once they are drawn. */
  result: { beat: string; facts: object } | undefined;

  readonly #stage = new StageElement();
  #settings: StageSettings | undefined;
  #active = 0;
  /** Beats are computed one after another, once the one in sight has been drawn. */
  #ready = 0;
  #isDragging = false;
  #onPaper = false;
  #announcement: ReturnType<typeof setTimeout> | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super();
    this.#stage.addEventListener("cutoff-touch", (event) => {
      const section = this.places[this.#active];
      section.querySelector<HTMLElement>(".control")?.focus({ preventScroll: true });
      // A pointer needs no ring, but the arrow keys now carry on from where it stopped.
      this.#stage.toggleAttribute("focused", false);
      this.#touch(this.block.beats[this.#active], (event as CustomEvent<Touch>).detail);
    });
  }

  get places(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>(".beat")];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const listen = (type: string, listener: () => void) =>
      addEventListener(type, listener, { signal: this.#connection?.signal, passive: true });
    for (const type of ["scroll", "resize"]) listen(type, () => this.#follow());
    for (const type of ["beforeprint", "afterprint"]) {
      listen(type, () => {
        this.#onPaper = type === "beforeprint";
        this.requestUpdate();
      });
    }
    this.updateComplete.then(() => this.#follow());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    clearTimeout(this.#announcement);
  }

  #follow(): void {
    const { places } = this;
    if (places.length === 0 || this.#onPaper) return;
    const room = innerHeight - Number.parseFloat(getComputedStyle(places[0]).scrollMarginTop);
    const reached = places.findLastIndex((beat) => pixelsPast(beat) > -(1 - takeOverShare) * room);
    if (Math.max(0, reached) === this.#active) return;
    this.#active = Math.max(0, reached);
    this.#isDragging = false;
    this.requestUpdate();
  }

  /** A beat that the keyboard enters comes into place. */
  #enter({ target, currentTarget }: FocusEvent, index: number): void {
    const isByKey = (target as Element).matches(":focus-visible");
    this.#stage.toggleAttribute("focused", isByKey && (target as Element).matches(".control"));
    if (isByKey && (index !== this.#active || target === currentTarget)) {
      (currentTarget as Element).scrollIntoView({ block: "start", behavior: "instant" });
    }
  }

  #stageOf({ id, stage, question }: Beat): string {
    const isSettled = this.#onPaper || this.work.step(id).checked;
    return (isSettled && question?.settled) || stage;
  }

  async #change(beat: Beat, changes: string, isDragging: boolean): Promise<void> {
    const settings = this.#settings as StageSettings;
    const setting = await settings.touch(beat, this.#stageOf(beat), changes);
    if (!setting) return;
    this.#isDragging = isDragging;
    const isDone = beat.task && meetsGoal(setting.facts, beat.task.goal);
    if (isDone && !this.work.step(beat.id).done) this.#advance(beat, { done: true });
  }

  #touch(beat: Beat, { setting, value }: Touch): void {
    const isSlider = this.places[this.#active].querySelector("input.control") !== null;
    this.#change(beat, `${setting}=${value}`, isSlider);
  }

  #solve(beat: Beat, index: number): void {
    // The button is about to go, and the focus must not be lost with it.
    this.places[index].querySelector<HTMLElement>(".control")?.focus({ preventScroll: true });
    this.#change(beat, beat.task?.solved ?? "", false);
  }

  #advance({ id }: Beat, changes: StepWork): void {
    this.work.updateStep(id, changes);
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { beats } = this.block;
    if (!this.#settings?.isFor(this.block))
      this.#settings = new StageSettings(this.block, () => this.requestUpdate());
    this.#active = Math.max(0, Math.min(this.#active, beats.length - 1));
  }

  #settingOf(index: number) {
    const beat = this.block.beats[index];
    const isWanted = beat && (index === this.#active || index < this.#ready);
    return isWanted ? this.#settings?.live(beat, this.#stageOf(beat)) : undefined;
  }

  #solved(beat: Beat) {
    const settings = this.#settings as StageSettings;
    const stage = solvedStage(beat);
    const awaited = stage ? settings.fixed(stage) : undefined;
    if (!awaited || !("value" in awaited)) return undefined;
    return { setting: awaited.value, fill: settings.fill(this.look, beat, stage) };
  }

  #beat(beat: Beat, index: number): unknown {
    const { look, work } = this;
    const awaited = this.#settingOf(index);
    const setting = awaited && "value" in awaited ? awaited.value : undefined;
    const closing = index === this.block.beats.length - 1 ? this.closing : undefined;
    const content = () =>
      beatContent({
        beat,
        look,
        step: work.step(beat.id),
        setting,
        fill: awaited
          ? (this.#settings as StageSettings).fill(look, beat, this.#stageOf(beat))
          : fillFrom(look, () => undefined),
        solved: this.#onPaper ? this.#solved(beat) : undefined,
        onPaper: this.#onPaper,
        closing,
        advance: (changes) => {
          this.#isDragging = false;
          this.#advance(beat, changes);
        },
        touch: (touch) => this.#touch(beat, touch),
        solve: () => this.#solve(beat, index),
      });
    // A drag redraws the beat on stage, and leaves the others as they are.
    const { arrivals } = this.#settings as StageSettings;
    const inputs: unknown[] = [
      this.#settings,
      beat,
      look,
      work.reading.steps,
      setting,
      closing,
      arrivals,
      this.#onPaper,
    ];
    if (index === this.#active) inputs.push({});
    return html`<div class="beat ${index === this.#active ? "active" : ""}" data-place=${beat.id} tabindex="0"
      role="group" aria-label=${beat.title || nothing} @focusin=${(event: FocusEvent) => this.#enter(event, index)}
      @focusout=${() => this.#stage.toggleAttribute("focused", false)}>${guard(inputs, content)}</div>`;
  }

  protected content(): unknown {
    const awaited = this.#settingOf(this.#active);
    return html`<div class="scene">
      <div class="pinned">${stageProblem(this.look, awaited) ?? this.#stage}</div>
      <div class="beats">${this.block.beats.map((beat, index) => this.#beat(beat, index))}</div>
      <p class="unseen announcement" aria-live="polite"></p></div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const awaited = this.#settingOf(this.#active);
    if (!awaited) return;
    if ("value" in awaited) this.#show(awaited.value);
    const ready = this.#ready;
    if (ready >= this.block.beats.length || (ready > 0 && !this.#settingOf(ready - 1))) return;
    nextTask().then(() => {
      if (this.#ready !== ready || !this.isConnected) return;
      // Printing cannot wait, so the stage of each answer is computed ahead.
      const beat = this.block.beats[this.#ready++];
      const answered = beat && (beat.question?.settled ?? solvedStage(beat));
      if (answered) this.#settings?.fixed(answered);
      this.requestUpdate();
    });
  }

  async #show({ drawing, facts }: Setting): Promise<void> {
    if (facts === this.result?.facts && this.result.beat === this.block.beats[this.#active].id)
      return;
    const isFirst = !this.result;
    this.result = { beat: this.block.beats[this.#active].id, facts };
    this.#stage.show(drawing, this.#isDragging ? "drag" : "beat");
    clearTimeout(this.#announcement);
    if (!isFirst) this.#announcement = setTimeout(() => this.#announce(), announceAfterMs);
    await this.#stage.updateComplete;
    this.dispatchEvent(
      new CustomEvent("cutoff-change", { detail: this.result, bubbles: true, composed: true }),
    );
  }

  #announce(): void {
    const summary = this.places[this.#active]?.querySelector(".summary")?.textContent ?? "";
    (this.renderRoot.querySelector(".announcement") as Element).textContent = summary;
  }
}

defineOnce("cutoff-scene", SceneElement);
