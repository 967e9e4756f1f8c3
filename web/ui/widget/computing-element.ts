import type { PropertyValues } from "lit";
import { isFeatures, kindsOf, type WidgetData } from "../../datasets/data.ts";
import { type Dataset, loadDataset } from "../../datasets/dataset.ts";
import { CutoffError } from "../../engine/error.ts";
import type { Job } from "../../engine/job.ts";
import { releaseIdleWorkers } from "../../engine/pool.ts";
import { computeOnce, Scheduler } from "../../engine/scheduler.ts";
import { nextTask } from "../../engine/tasks.ts";
import { type Reading, writeSettings } from "../parameters/attributes.ts";
import type { Declarations, NumberParameter, Settings } from "../parameters/declare.ts";
import { type DataLimits, type Limits, valueWithin } from "../parameters/range.ts";
import { chartsMade } from "../plot/turns.ts";
import type { Run } from "./definition.ts";
import { fromExample, type Provenance, type Sourced } from "./provenance.ts";
import { SettingsElement } from "./settings-element.ts";

export interface Computed {
  outcome: unknown;
  provenance: Provenance;
  asked: Reading;
  /** What was asked for, but for what the data or the view decided otherwise. */
  used: Settings<Declarations>;
  limits: DataLimits;
  data: WidgetData | undefined;
  /** Drawn, but neither announced nor kept as the element's `result`. */
  isPreview?: boolean;
}

export type Trouble = { error: unknown; dataset: Dataset | undefined } | "stopped";

/** Computes once near the screen, and again on each change; keeps the last good result. */
export abstract class ComputingElement extends SettingsElement {
  /** What is on screen, as plain data. */
  result: object | undefined;

  protected computed: Computed | undefined;
  protected trouble: Trouble | undefined;
  protected shareDone: number | null = null;

  #started = false;
  #announced: Computed | undefined;
  #latestDataset: Dataset | undefined;
  #controlFrame: number | undefined;

  readonly #scheduler = new Scheduler<Computed>({
    outcome: (computed) => this.#show({ computed, trouble: undefined }),
    error: (error) => this.#show({ trouble: { error, dataset: this.#latestDataset } }),
    progress: (shareDone) => !Object.is(shareDone, this.shareDone) && this.#show({ shareDone }),
  });

  readonly #nearScreen = new IntersectionObserver(
    // Several widgets can come near at once: each starts in a task of its own.
    (entries) =>
      entries.some((entry) => entry.isIntersecting) && nextTask().then(() => this.start()),
    { rootMargin: "600px" },
  );

  /** Starts now, wherever the element lies on the page. */
  start(): void {
    this.#nearScreen.disconnect();
    this.#started = true;
    this.settingsChanged();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#started) this.start();
    else this.#nearScreen.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#nearScreen.disconnect();
    this.#scheduler.reset();
    releaseIdleWorkers();
  }

  protected dataChanged(): void {
    // The same arrays may have been given again with other values in them.
    this.#scheduler.reset();
    this.settingsChanged();
  }

  /** Computes again. A widget with state beyond its settings calls this when that changes. */
  protected settingsChanged(): void {
    if (!this.#started || !this.isConnected) return;
    if (this.trouble === "stopped") this.trouble = undefined;
    // Controls redraw with the result or, if that is not ready, for the next frame.
    this.#controlFrame ??= requestAnimationFrame(() => this.#show({}));
    this.#scheduler.request((job) =>
      this.#computeWith(job, (computed) => this.#show({ computed, trouble: undefined })),
    );
  }

  /** The result for the present settings, without drawing it: the element need not be on a page. */
  async computeResult(): Promise<object> {
    const refuseProblems = (limits: DataLimits) => {
      const [problem] = Object.values(this.problemsWithin(limits));
      if (problem) throw problem;
    };
    refuseProblems({});
    const computed = await computeOnce((job) => this.#computeWith(job));
    refuseProblems(computed.limits);
    return this.#report(computed);
  }

  /** A value that the data does not allow is passed on as the one in use. */
  override get changedAttributes(): Record<string, string> {
    const inUse = Object.keys(this.limits).map((name) => [name, this.computed?.used[name]]);
    const settings = { ...this.settings, ...Object.fromEntries(inUse) };
    return writeSettings(this.definition.parameters, { ...this.reading, settings });
  }

  /** Whether the picture was computed from this data, with this setting as it is now. */
  protected hasCaughtUp(name: string): boolean {
    const { computed, reading } = this;
    if (!computed || computed.data !== this.suitedData) return false;
    const { settings, given } = computed.asked;
    return (
      given.has(name) === reading.given.has(name) &&
      String(settings[name]) === String(reading.settings[name])
    );
  }

  /** Those of the settings that have been computed with. A new value may come with new limits. */
  protected get limits(): DataLimits {
    const known = Object.entries(this.computed?.limits ?? {});
    return Object.fromEntries(known.filter(([name]) => this.hasCaughtUp(name)));
  }

  async #computeWith(job: Job, show?: (preview: Computed) => void): Promise<Computed> {
    const { reading: asked, suitedData: data } = this;
    const { settings } = asked;
    if (this.data && job.derive(kindsOf, this.data).length === 0) {
      throw new CutoffError("unknownData", "data");
    }
    this.#latestDataset = undefined;
    const features: Run<Declarations>["features"] = async (shipped, narrow) => {
      const whole = await loadDataset(job, isFeatures(data) ? data : shipped);
      this.#latestDataset = narrow?.(whole) ?? whole;
      return this.#latestDataset;
    };
    const isSet = (name: string) => asked.given.has(name);
    const limits: Record<string, Limits> = {};
    const inLimits: Record<string, number> = {};
    const within = (name: string, allowed: Limits) => {
      const parameter = this.definition.parameters[name] as NumberParameter;
      const given = isSet(name) ? Number(settings[name]) : undefined;
      limits[name] = allowed;
      inLimits[name] = valueWithin(parameter, allowed, given);
      return inLimits[name];
    };
    const described = (outcome: unknown): Computed => {
      const { provenance = fromExample("invented") } = outcome as Partial<Sourced>;
      const used = { ...settings, ...inLimits, ...provenance.settings };
      return { outcome, provenance, asked, used, limits: { ...limits }, data };
    };
    const preview = (outcome: unknown) => show?.({ ...described(outcome), isPreview: true });
    return described(await this.compute({ settings, isSet, within, job, data, features, preview }));
  }

  #report({ outcome, asked }: Computed): object {
    return { ...this.definition.report(outcome), settings: asked.settings };
  }

  protected compute(run: Run<Declarations>): unknown {
    return this.definition.compute(run);
  }

  protected stop(): void {
    this.#scheduler.interrupt();
    this.#show({ trouble: "stopped" });
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { computed } = this;
    if (!computed || computed.isPreview || computed === this.#announced) return;
    this.#announced = computed;
    // After the microtask in which the charts draw, and after any new ones are made.
    Promise.resolve(chartsMade()).then(() => {
      this.result = this.#report(computed);
      const options = { detail: this.result, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent("cutoff-change", options));
    });
  }

  #show(state: {
    computed?: Computed;
    trouble?: Trouble | undefined;
    shareDone?: number | null;
  }): void {
    cancelAnimationFrame(this.#controlFrame ?? 0);
    this.#controlFrame = undefined;
    Object.assign(this, state);
    this.requestUpdate();
  }
}
