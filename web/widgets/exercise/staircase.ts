import { html, nothing, svg, type TemplateResult } from "lit";
import type { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";

// A path is a text of steps: 1 goes up, and 0 goes right.
const [up, right] = ["1", "0"];

// In the picture's own units.
const side = 240;
const margin = { left: 52, top: 12, right: 16, bottom: 46 };

type Node = readonly [across: number, height: number];

function nodeAfter(path: string): Node {
  const height = [...path].filter((step) => step === up).length;
  return [path.length - height, height];
}

/** Keeps as much of `path` as can lead to the node, and goes on to it. */
function pathTo(path: string, [across, height]: Node): string {
  const [x, y] = nodeAfter(path);
  if (x > across || y > height) return pathTo(path.slice(0, -1), [across, height]);
  return path + up.repeat(height - y) + right.repeat(across - x);
}

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, index) => index);
const fraction = (part: number, whole: number) =>
  part % whole === 0 ? String(part / whole) : `${part}/${whole}`;

function grid({ text }: Scene, [columns, rows]: Node, path: string, moveTo?: (node: Node) => void) {
  const x = (across: number) => margin.left + (side * across) / columns;
  const y = (height: number) => margin.top + side * (1 - height / rows);
  const corners = upTo(path.length).map((steps) => nodeAfter(path.slice(0, steps)));
  const [endX, endY] = nodeAfter(path);
  const node = (across: number, height: number) =>
    svg`<circle class="node" cx=${x(across)} cy=${y(height)} r="22" @click=${() => moveTo?.([across, height])} />`;
  return html`<svg aria-hidden="true" viewBox="0 0 ${margin.left + side + margin.right} ${margin.top + side + margin.bottom}">
    ${upTo(columns).map(
      (across) => svg`<path d="M${x(across)} ${y(0)}V${y(rows)}" />
        <text x=${x(across)} y=${y(0) + 22}>${fraction(across, columns)}</text>`,
    )}
    ${upTo(rows).map(
      (height) => svg`<path d="M${x(0)} ${y(height)}H${x(columns)}" />
        <text x=${x(0) - 21} y=${y(height) + 5}>${fraction(height, rows)}</text>`,
    )}
    <text x=${x(columns / 2)} y=${y(0) + 42}>${text.terms.fpr}</text>
    <text transform="translate(13 ${y(rows / 2)}) rotate(-90)">${text.terms.tpr}</text>
    <polyline points=${corners.map(([across, height]) => `${x(across)},${y(height)}`).join(" ")} />
    ${moveTo ? svg`<circle class="end" cx=${x(endX)} cy=${y(endY)} r="7" />` : nothing}
    ${moveTo ? upTo(columns).map((across) => upTo(rows).map((height) => node(across, height))) : nothing}
  </svg>`;
}

/** The ROC grid, with `path` drawn on it. With a pen, the student draws. */
export function staircase(scene: Scene, path: string, pen?: Pen): TemplateResult {
  const { tp, fp, fn, tn } = scene.sheet.usual();
  const size: Node = [fp + tn, tp + fn];
  const words = scene.text.staircase;
  const where = ([across, height]: Node) =>
    words.at(fraction(across, size[0]), fraction(height, size[1]));
  if (!pen || pen.locked) {
    const corners = upTo(path.length).map((steps) => where(nodeAfter(path.slice(0, steps))));
    return html`<div class="staircase" role="img" aria-label=${corners.join(". ")}>${grid(scene, size, path)}</div>`;
  }

  const draw = (next: string) => {
    const [across, height] = nodeAfter(next);
    if (next !== path && across <= size[0] && height <= size[1]) pen.write(0, next);
  };
  const back = path.slice(0, -1);
  const moves: Record<string, string> = {
    ArrowUp: path + up,
    ArrowRight: path + right,
    ArrowDown: back,
    ArrowLeft: back,
    Backspace: back,
  };
  const press = (event: KeyboardEvent) => {
    const next = moves[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    draw(next);
  };
  const button = (label: string, next: string) =>
    html`<button type="button" @click=${() => draw(next)}>${label}</button>`;
  return html`<div class="row">
    <div class="staircase" role="application" tabindex="0" aria-label="${words.name}. ${words.keys}" @keydown=${press}>
      ${grid(scene, size, path, (node) => draw(pathTo(path, node)))}</div>
    <div class="stack tight beside"><p class="note">${words.keys}</p>
      <div class="row">${button(words.up, path + up)}${button(words.right, path + right)}${button(words.back, back)}</div>
      <p role="status">${where(nodeAfter(path))}</p></div></div>`;
}
