import {
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  Filler,
  Legend,
  type LegendItem,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type Scale,
} from "chart.js";
import type { Vector } from "../../engine/calls.ts";
import type { Look } from "../look.ts";
import { fontFamily } from "../theme/font.ts";
import { translucent } from "../theme/palette.ts";
import type { Axis, Line, Plot, Point, Points, Series } from "./spec.ts";

/** A plot, with what it takes to draw it. `em` is the font size in pixels. */
export interface Scene {
  plot: Plot;
  look: Look;
  em: number;
}

/** Points, with what the painter keeps of them until they or the chart's layout change. */
export interface Dots {
  points: Points;
  painted?: boolean;
  layer?: HTMLCanvasElement;
}

export type Dataset = ChartDataset<"line", Point[]> & { dots?: Dots };

export const fontSize = ({ em }: Scene) => Math.ceil(em * 0.875 - 0.01);
/** Sizes in a plot are given for a 16-pixel font, and grow with it. */
export const scaled = ({ em }: Scene, pixels: number) => (pixels * em) / 16;

export function registerChartParts(): void {
  Chart.register(
    LineController,
    LineElement,
    PointElement,
    LinearScale,
    LogarithmicScale,
    Filler,
    Legend,
  );
}

function writeTick(look: Look, axis: Axis, value: number): string {
  if (axis.format) return axis.format(value);
  if (!axis.percent) return look.format.number(value, 8);
  const decimals = String(Number((value * 100).toFixed(4))).split(".")[1]?.length ?? 0;
  return look.format.percent(value, decimals);
}

/** A canvas cannot draw a line to a point millions of pixels away, so those are brought nearer. */
function pointsOf({ plot }: Scene, x: Vector, y: Vector): Point[] {
  const { min, max } = plot.y;
  const far = 20 * (max - min);
  const near = (value: number) => Math.max(min - far, Math.min(max + far, value));
  return Array.from(x, (value, index) => ({ x: value, y: near(y[index] as number) }));
}

function datasetsOf(scene: Scene, series: Series): Dataset[] {
  if (series.kind === "boxes" || series.kind === "area") return [];
  // The painter draws points when the turn of this empty dataset comes.
  if (series.kind === "points") return [{ data: [], dots: { points: series } }];
  const solid = scene.look.palette[series.colour];
  const colour = translucent(solid, series.opacity ?? 1);
  const base = { data: pointsOf(scene, series.x, series.y), borderColor: colour, pointRadius: 0 };
  switch (series.kind) {
    case "band": {
      const backgroundColor = translucent(solid, series.opacity ?? 0.16);
      const upper = { ...base, borderWidth: 0, data: pointsOf(scene, series.x, series.high) };
      return [{ ...base, borderWidth: 0, backgroundColor, fill: "-1" }, upper];
    }
    case "line":
      return [
        {
          ...base,
          borderWidth: scaled(scene, series.width ?? 3.5),
          borderDash: series.dashed ? [scaled(scene, 7), scaled(scene, 5)] : [],
          borderJoinStyle: "round",
          // Chart.js names a step by where the rise falls, not the level.
          stepped: series.step
            ? ({ before: "after", after: "before" } as const)[series.step]
            : false,
          fill: series.shaded ? "start" : false,
          backgroundColor: translucent(solid, 0.14),
          pointBackgroundColor: colour,
          pointStyle: series.shape ?? "circle",
          pointRadius: series.shape ? scaled(scene, 4.5) : 0,
        },
      ];
  }
}

const mostLinesLabelled = 4;

/** The lines that carry their own names. More than a few would hide each other, and get a legend. */
export function labelledLines({ series, legend }: Plot): Line[] {
  const lines = series.filter((each): each is Line => each.kind === "line" && Boolean(each.label));
  return legend !== undefined || lines.length > mostLinesLabelled ? [] : lines;
}

function legendOf(scene: Scene): LegendItem[] {
  const { plot, look } = scene;
  const labelled: Series[] = labelledLines(plot);
  return plot.series.flatMap((series): LegendItem[] => {
    if (!series.label || plot.legend === false || labelled.includes(series)) return [];
    const solid = look.palette[series.colour];
    const item = { text: series.label, fontColor: look.palette.ink, strokeStyle: solid };
    if (series.kind === "line") {
      const lineDash = series.dashed ? [4, 3] : [];
      const pointStyle = series.shape ?? "line";
      return [{ ...item, fillStyle: solid, lineWidth: scaled(scene, 3), lineDash, pointStyle }];
    }
    if (series.kind === "points") {
      const fillStyle = series.hollow ? "transparent" : solid;
      return [{ ...item, fillStyle, lineWidth: 1.5, pointStyle: series.shape ?? "circle" }];
    }
    const opacity = series.opacity ?? (series.kind === "band" ? 0.16 : 1);
    return [{ ...item, fillStyle: translucent(solid, opacity), lineWidth: 1, pointStyle: "rect" }];
  });
}

function scaleOf(scene: Scene, axis: Axis) {
  const { palette } = scene.look;
  const font = { family: fontFamily, size: fontSize(scene) };
  const { ticks } = axis;
  const { x, y } = scene.plot;
  return {
    type: axis.scale === "log" ? ("logarithmic" as const) : ("linear" as const),
    min: axis.min,
    max: axis.max,
    reverse: axis.reverse ?? false,
    title: { display: axis.label !== "", text: axis.label, color: palette.ink, font, padding: 2 },
    grid: { color: translucent(palette.grid, 0.6), tickLength: 6 },
    border: { color: palette.border, display: [x, y].some((each) => each.ticks?.length !== 0) },
    ticks: {
      color: palette.muted,
      font,
      maxRotation: 0,
      includeBounds: false,
      autoSkipPadding: 10,
      maxTicksLimit: ticks ? 40 : 7,
      callback: (value: number | string) => writeTick(scene.look, axis, Number(value)),
    },
    afterBuildTicks(scale: Scale) {
      if (ticks) scale.ticks = ticks.map((value) => ({ value }));
    },
  };
}

export function allDatasetsOf(scene: Scene): Dataset[] {
  // Chart.js draws its first dataset on top.
  return scene.plot.series.flatMap((series) => datasetsOf(scene, series)).reverse();
}

export function configOf(scene: Scene) {
  const legend = legendOf(scene);
  // A lone series of points is named by the title.
  const hasLegend = legend.length > 1;
  const font = { family: fontFamily, size: fontSize(scene) };
  return {
    type: "line",
    data: { datasets: allDatasetsOf(scene) },
    options: {
      animation: false,
      responsive: false,
      maintainAspectRatio: false,
      parsing: false,
      events: [],
      clip: scaled(scene, 7),
      layout: {
        autoPadding: false,
        padding: { top: scaled(scene, hasLegend ? 0 : 10), right: scaled(scene, 16) },
      },
      scales: { x: scaleOf(scene, scene.plot.x), y: scaleOf(scene, scene.plot.y) },
      plugins: {
        legend: {
          display: hasLegend,
          position: "top",
          labels: {
            font,
            usePointStyle: true,
            boxHeight: scaled(scene, 9),
            padding: scaled(scene, 8),
            generateLabels: () => legend,
          },
        },
      },
    },
  } satisfies ChartConfiguration<"line", Point[]>;
}
