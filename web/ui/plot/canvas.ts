import { Chart } from "chart.js";
import { html, noChange, nothing, render } from "lit";
import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";
import { equal } from "../../engine/equal.ts";
import { nextTask } from "../../engine/tasks.ts";
import type { Look } from "../look.ts";
import { allDatasetsOf, configOf, type Dataset, registerChartParts, type Scene } from "./config.ts";
import { followKey, followPointer } from "./gestures.ts";
import { clamp, painter, pixelOf } from "./painter.ts";
import type { Handle, Plot } from "./spec.ts";
import { makeInTurn } from "./turns.ts";

/** Equal but for functions, which are made anew at each drawing. */
const alike = (first: unknown, second: unknown) =>
  equal(first, second, (each) => typeof each === "function");

/** What Chart.js has to lay out again if it changes: all but the series' coordinates. */
function layoutOf({ plot, look, em }: Scene) {
  const series = plot.series.map((each) =>
    ["boxes", "area"].includes(each.kind)
      ? each.label
      : { ...each, x: 0, y: 0, high: 0, size: 0, counts: 0 },
  );
  const tickText = [plot.x, plot.y].map((axis) => axis.format && axis.ticks?.map(axis.format));
  return [plot.x, plot.y, tickText, series, plot.legend, look.language, look.theme, em];
}

const coordinatesOf = ({ plot }: Scene) =>
  plot.series.filter(({ kind }) => ["line", "band", "points"].includes(kind));

const pictureOf = ({ plot: { series, guides, marks } }: Scene) => [series, guides, marks];

/** Keeps one Chart.js chart, and its handles, in step with a plot and with the element's size. */
class PlotCanvas extends AsyncDirective {
  #element!: HTMLElement;
  #scene!: Scene;
  #chart: Chart<"line"> | undefined;
  #layout: unknown;
  #coordinates: unknown;
  #picture: unknown;
  #sizes: ResizeObserver | undefined;
  /** As it was last given, whatever axes a drag holds. */
  #given!: Plot;
  #heldAxes: Pick<Plot, "x" | "y"> | undefined;

  render(_look: Look, _plot: Plot): typeof noChange {
    return noChange;
  }

  override update(part: ElementPart, [look, plot]: [Look, Plot]): typeof noChange {
    const isNew = !this.#element;
    this.#element = part.element as HTMLElement;
    this.#given = plot;
    this.#scene = { plot: { ...plot, ...this.#heldAxes }, look, em: this.#scene?.em ?? 16 };
    if (isNew) this.#watch();
    // Drawing text makes the browser work out styles: once for all charts, when Lit has finished.
    if (this.#chart) queueMicrotask(() => this.#draw());
    return noChange;
  }

  protected override reconnected(): void {
    // A page that is shown again brings back all its charts at once: each gets a task of its own.
    nextTask().then(() => this.#watch());
  }

  #watch(): void {
    if (this.#sizes || !this.isConnected) return;
    const resize = () => this.#resize();
    this.#sizes = new ResizeObserver(() => (this.#chart ? resize() : makeInTurn(resize)));
    this.#sizes.observe(this.#element);
    makeInTurn(resize);
  }

  protected override disconnected(): void {
    this.#sizes?.disconnect();
    const canvas = this.#chart?.canvas;
    this.#chart?.destroy();
    // A page that is kept for later would otherwise keep the pixels of all its charts.
    if (canvas) canvas.width = 0;
    this.#sizes = this.#chart = undefined;
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.#element;
    if (!this.isConnected || width === 0) return;
    if (this.#chart?.width === width && this.#chart.height === height) return;
    this.#scene.em = Number.parseFloat(getComputedStyle(this.#element).fontSize);
    if (this.#chart) {
      this.#draw([width, height]);
    } else {
      const canvas = Object.assign(this.#element.firstElementChild as HTMLCanvasElement, {
        width,
        height,
      });
      canvas.style.cssText = "";
      registerChartParts();
      this.#chart = new Chart<"line">(canvas, {
        ...configOf(this.#scene),
        plugins: [painter(() => this.#scene)],
      });
      this.#layout = layoutOf(this.#scene);
      this.#coordinates = coordinatesOf(this.#scene);
      this.#picture = pictureOf(this.#scene);
      canvas.onpointerdown = (event) => this.#follow(event);
      this.#draw();
    }
  }

  #draw(newSize?: [width: number, height: number]): void {
    const chart = this.#chart;
    if (!chart) return;
    const layout = layoutOf(this.#scene);
    const coordinates = coordinatesOf(this.#scene);
    const isLaidOut = !newSize && alike(layout, this.#layout);
    if (!isLaidOut || !alike(coordinates, this.#coordinates)) {
      // Chart.js keeps the elements of a dataset that stays the same object.
      chart.data.datasets = allDatasetsOf(this.#scene).map((dataset, index) => {
        const kept = chart.data.datasets[index] as Dataset | undefined;
        if (isLaidOut && kept?.dots && alike(dataset.dots?.points, kept.dots.points)) return kept;
        const sameKind = kept && String(Object.keys(kept)) === String(Object.keys(dataset));
        return sameKind ? Object.assign(kept, dataset) : dataset;
      });
      for (const { controller } of isLaidOut ? chart.getSortedVisibleDatasetMetas() : []) {
        controller.buildOrUpdateElements();
        controller.update("resize");
      }
    }
    const picture = pictureOf(this.#scene);
    if (!isLaidOut) {
      chart.options = configOf(this.#scene).options;
      if (newSize) chart.resize(...newSize);
      else chart.update("resize");
    } else if (!alike(picture, this.#picture)) {
      chart.draw();
    }
    this.#picture = picture;
    this.#layout = layout;
    this.#coordinates = coordinates;
    const handles = this.#scene.plot.handles?.map((handle, index) =>
      this.#handle(chart, handle, index),
    );
    render(handles, this.#element.lastElementChild as HTMLElement);
  }

  #follow(event: PointerEvent, handle?: number): void {
    if (!this.#chart) return;
    followPointer(event, this.#chart, () => this.#scene.plot, handle);
    const { x, y, holdsAxes } = this.#scene.plot;
    if (!holdsAxes || handle === undefined) return;
    this.#heldAxes = { x, y };
    const release = () => {
      this.#heldAxes = undefined;
      this.#scene.plot = this.#given;
      this.#draw();
    };
    event.currentTarget?.addEventListener("lostpointercapture", release, { once: true });
  }

  #handle(chart: Chart, handle: Handle, index: number) {
    const { plot } = this.#scene;
    const { left, right, top, bottom } = chart.chartArea;
    const { x, y } = pixelOf(chart, handle);
    const axis = handle.axis === "y" ? "y" : "x";
    const place = `translate:${clamp(x, left, right)}px ${clamp(y, top, bottom)}px`;
    return html`<div class="handle ${handle.axis} ${handle.ring ? "ring" : ""}" role="slider"
      tabindex=${handle.disabled ? -1 : 0} aria-disabled=${handle.disabled ? "true" : nothing}
      aria-label=${handle.label} aria-valuetext=${handle.valueText} aria-valuenow=${handle[axis]}
      aria-valuemin=${plot[axis].min} aria-valuemax=${plot[axis].max}
      aria-orientation=${axis === "y" ? "vertical" : nothing}
      .style=${`${place};color:var(--${handle.colour ?? "accent"})`}
      @pointerdown=${(event: PointerEvent) => this.#follow(event, index)}
      @keydown=${(event: KeyboardEvent) => followKey(event, handle, plot)}></div>`;
  }
}

/** For an element that holds a canvas and then an empty layer for the handles. */
export const plotCanvas = directive(PlotCanvas);
