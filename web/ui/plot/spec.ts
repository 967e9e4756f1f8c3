import type { Vector } from "../../engine/calls.ts";
import type { Table } from "../export/table.ts";
import type { Colour, Shape } from "../theme/palette.ts";

export interface Point {
  x: number;
  y: number;
}

/** Both ends are given, so that an axis stays still during a drag. */
export interface Axis {
  label: string;
  min: number;
  max: number;
  scale?: "log";
  reverse?: boolean;
  percent?: boolean;
  /** Where the ticks go, if not at round numbers. None leaves the axis bare. */
  ticks?: readonly number[];
  format?: (value: number) => string;
}

interface Drawn {
  /** Names the series in the table, and on the chart: a line beside it, others in the legend. */
  label?: string;
  colour: Colour;
  opacity?: number;
}

interface Coordinates extends Drawn {
  x: Vector;
  /** NaN leaves a gap, so one series can hold many segments. */
  y: Vector;
}

export interface Line extends Coordinates {
  kind: "line";
  width?: number;
  dashed?: boolean;
  /** Each y holds over the stretch of x before its point, or after it. */
  step?: "before" | "after";
  /** Shades down to the axis. */
  shaded?: boolean;
  /** Marks each point. */
  shape?: Shape;
}

export interface Points extends Coordinates {
  kind: "points";
  shape?: Shape;
  /** The radius, in pixels at the default font size; or one radius per point. */
  size?: number | Vector;
  /** The space that one point has, in the axes' units. On a small plot it shrinks to fit. */
  room?: Point;
  /** How many cases each point stands for, where that is not always one. */
  counts?: Vector;
  hollow?: boolean;
}

/** The area between `y` and `high`. */
export interface Band extends Coordinates {
  kind: "band";
  high: Vector;
}

/** Rectangles from (x, y) to (toX, toY): bars, squares, zones. */
export interface Boxes extends Coordinates {
  kind: "boxes";
  toX: Vector;
  toY: Vector;
  outlined?: boolean;
  /** As wide on screen as it is high; `toX` only says on which side it lies. */
  square?: boolean;
}

/** A filled polygon. */
export interface Area extends Coordinates {
  kind: "area";
}

export type Series = Line | Points | Band | Boxes | Area;

/** A line across the plot, at `x` or at `y`. */
export interface Guide {
  x?: number;
  y?: number;
  colour?: Colour;
  dashed?: boolean;
  label?: string;
}

/** A marker, some text, or both. Text is kept inside the plot. */
export interface Mark extends Point {
  colour?: Colour;
  shape?: Shape;
  size?: number;
  hollow?: boolean;
  text?: string;
  /** Lists it in the table, for a mark that is part of the data. */
  label?: string;
  /** Where the text lies, from the point. */
  side?: "left" | "right" | "above" | "below" | "centre";
  bold?: boolean;
}

/** Something to drag, by pointer or by keyboard. */
export interface Handle extends Point {
  label: string;
  valueText: string;
  axis: "x" | "y" | "both";
  colour?: Colour;
  /** A ring that leaves the mark under it in sight. */
  ring?: boolean;
  /** No mark lies under it, so an exported picture shows a cross with this text in its place. */
  standsFor?: string;
  /** Also follows a press anywhere else on the plot. */
  main?: boolean;
  disabled?: boolean;
  move(to: Point): void;
  /** An arrow key gives ±1, with Shift or a page key ±10. By default a step is 1% of the axis. */
  nudge?(steps: Point): void;
  /** Home and End. By default they go to the ends of the axis. */
  jump?(end: "min" | "max"): void;
  remove?(): void;
}

export interface Plot {
  title: string;
  /** What the chart shows, for those who cannot see it. */
  summary: string;
  /** In em. A laboratory's stage gives a chart its own height, but no less than `leastHeight`. */
  height?: number;
  leastHeight?: number;
  x: Axis;
  y: Axis;
  /** Later ones lie on top. Series whose arrays are the same objects as before cost no update. */
  series: readonly Series[];
  guides?: readonly Guide[];
  marks?: readonly Mark[];
  handles?: readonly Handle[];
  /** For axes that follow what is dragged: they stay as they were until the drag ends. */
  holdsAxes?: boolean;
  /** True names the lines in a legend too. False leaves the series unnamed on the chart. */
  legend?: boolean;
  /** A click or tap, with the point under it if there is one. True keeps the main handle still. */
  pick?(at: Point, hit: { series: Points; index: number } | undefined): boolean | undefined;
  /** By default, the coordinates of the labelled series and marks. */
  table?(): Table;
}
