import type { Curve } from "../../engine/calls.ts";
import type { Colour } from "../../ui/theme/palette.ts";
import type { Canvas } from "../stage/canvas.ts";
import type { Area, Line, Point, Shape } from "../stage/picture.ts";
import { bottom, columns, middle, pointIn, right, rows } from "./geometry.ts";
import { type LabelStyle, label, wrapped } from "./labels.ts";

export interface Axis {
  name: string;
  /** Shown in bold beside the name. */
  value?: string | undefined;
  colour?: Colour;
}

export interface Axes {
  across: Axis;
  up: Axis;
  /** Its width over its height. */
  aspect: number;
  /** Room between the plot and the names, on the left and below. */
  margin?: number;
  /** What is written at the start and at the end of the axes. */
  ends?: { across: readonly string[]; up: readonly string[] } | undefined;
}

/** The largest plot of that shape in an area, with the names of its axes. */
export function plot(canvas: Canvas, area: Area, axes: Axes): { frame: Area; shapes: Shape[] } {
  const { em, widthOf } = canvas;
  const { across, up, aspect, ends, margin = 0.3 * em } = axes;
  const upName = wrapped(canvas, up.name, 5 * em);
  const left = Math.max(widthOf(upName), 4.3 * em) + margin + 0.3 * em;
  const below = margin + 1.5 * em;
  const height = Math.min(area.height - below - 0.5 * em, (area.width - left - em) / aspect);
  // The plot itself is centred, where there is room for that.
  const balance = Math.min(left, area.width - left - height * aspect);
  const [, band] = rows(area, [0.5 * em, height, below]);
  const [, frame] = columns(band, [left, height * aspect, balance]);
  const centre = middle(frame);
  const x = frame.x - margin - 0.3 * em;
  const y = bottom(frame) + margin + 0.8 * em;
  const lines = upName.split("\n").length;
  const quiet: LabelStyle = { colour: "muted" };
  const acrossName = across.value ? `${across.name} = ${across.value}` : across.name;
  const hasRoom = frame.width > widthOf(acrossName) + 5 * em;
  const shapes: Shape[] = [
    { kind: "box", key: "plot", ...frame, outline: 1.5, colour: "border" },
    label(
      canvas,
      "up-name",
      upName,
      { x, y: centre.y - (up.value ? 0.6 * em : 0) },
      { anchor: "end", bold: true, colour: up.colour ?? "ink" },
    ),
    label(
      canvas,
      "across-name",
      acrossName,
      { x: centre.x, y },
      { bold: true, colour: across.colour ?? "ink" },
    ),
  ];
  if (up.value) {
    shapes.push(
      label(
        canvas,
        "up-value",
        `= ${up.value}`,
        { x, y: centre.y + 0.6 * em * lines },
        { anchor: "end", bold: true, colour: up.colour ?? "ink" },
      ),
    );
  }
  if (ends) {
    shapes.push(
      label(
        canvas,
        "up-end:0",
        ends.up[0],
        { x, y: bottom(frame) - 0.4 * em },
        { ...quiet, anchor: "end" },
      ),
      label(
        canvas,
        "up-end:1",
        ends.up[1],
        { x, y: frame.y + 0.3 * em },
        { ...quiet, anchor: "end" },
      ),
    );
    // A long name pushes the last end outwards, and leaves no room for the first.
    const [name, end] = [acrossName, ends.across[1]].map((text) => widthOf(text) / 2);
    const last = Math.max(right(frame), centre.x + name + end + 0.3 * em);
    // Right after "= 25%", an end would read as part of that figure.
    const isClear = !across.value || right(frame) - end > centre.x + name + em;
    if (hasRoom)
      shapes.push(label(canvas, "across-end:0", ends.across[0], { x: frame.x, y }, quiet));
    if (isClear && last + end < right(area) + 0.5 * em)
      shapes.push(label(canvas, "across-end:1", ends.across[1], { x: last, y }, quiet));
  }
  return { frame, shapes };
}

/** The ends of two axes that run from 0 to 100%. */
export function wholeShares({ format }: Canvas): Axes["ends"] {
  const ends = [format.count(0), format.percent(1, 0)];
  return { across: ends, up: ends };
}

export function curve(
  key: string,
  frame: Area,
  { x, y }: Pick<Curve, "x" | "y">,
  style: Partial<Line> = {},
): Line {
  const points = Array.from(x, (across, at) => pointIn(frame, across, y[at]));
  return { kind: "line", key, points, width: 3, ...style };
}

/** A point on a curve. */
export function dot(
  { em }: Canvas,
  key: string,
  { x, y }: Point,
  colour: Colour = "accent",
): Shape {
  const radius = 0.48 * em;
  return {
    kind: "box",
    key,
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
    radius,
    colour,
    raised: true,
  };
}

export function spokenPoint({ text }: Canvas, { across, up }: Pick<Axes, "across" | "up">): string {
  return text.spoken.point(`${across.name} = ${across.value}`, `${up.name} = ${up.value}`);
}
