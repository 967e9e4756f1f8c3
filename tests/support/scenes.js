/** Runs in the page, in any browser: scrolls to a beat, waits for its marks to rest, and reports. */
async function lookAt([id, scrolls]) {
  const inside = (root, selector) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      ...(each.matches(selector) ? [each] : []),
      ...(each.shadowRoot ? inside(each.shadowRoot, selector) : []),
    ]);
  const until = async (find) => {
    for (let tries = 0; tries < 1500; tries++) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`The beat ${id} never came to rest.`);
  };
  const beat = await until(() => inside(document, `.beat[data-place="${id}"]`)[0]);
  const scene = beat.getRootNode().host;
  if (scrolls) beat.scrollIntoView({ block: "start" });
  await until(() => scene.result?.beat === id && !beat.querySelector("[aria-busy]"));
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const stage = scene.shadowRoot.querySelector("cutoff-stage");
  const svg = await until(() => stage.shadowRoot.querySelector("svg.still"));
  const boxOf = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
  };
  const shapes = [...svg.querySelectorAll("[data-key]")].map((element) => ({
    key: element.dataset.key,
    kind: element.matches(".mark") ? "mark" : element.tagName,
    text: element.textContent,
    size: Number(element.getAttribute("font-size")),
    ...boxOf(element),
  }));
  const isFigure = (value) => value === null || typeof value !== "object";
  return {
    shapes,
    facts: Object.fromEntries(
      Object.entries(scene.result.facts).filter(([, value]) => isFigure(value)),
    ),
    stage: boxOf(stage),
    // On a phone, a long reply pushes the start of the text under the stage.
    words: boxOf(
      (innerWidth < 576 && beat.querySelector(".ask.checked")) || beat.querySelector(".words"),
    ),
    missing: [...beat.querySelectorAll(".figure.missing")].map((figure) => figure.title),
    screen: { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight },
  };
}

export const goToBeat = (page, id) => page.evaluate(lookAt, [id, true]);

/** As `goToBeat`, for a beat that should already be in place. */
export const beatInSight = (page, id) => page.evaluate(lookAt, [id, false]);

export const beatOn = (page, id) => page.locator(`.beat[data-place="${id}"]`);

export const beatsOf = ({ text }, language = "en") =>
  text[language].blocks.flatMap((block) => block.beats ?? []);

export const shapeOf = (shapes, wanted) => shapes.find(({ key }) => key === wanted);

// A text's box is taller than its letters.
const slack = 3;

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

const holds = (outer, inner, by = 1) =>
  inner.left >= outer.left - by &&
  inner.right <= outer.right + by &&
  inner.top >= outer.top - by &&
  inner.bottom <= outer.bottom + by;

const labelsOf = (shapes) => shapes.filter(({ kind, text }) => kind === "text" && text.trim());
const name = ({ key, text }) => text.trim() || key;

/** Shapes that leave the stage, and labels that lie on one another or on a mark. */
export function drawingProblems({ shapes, stage }) {
  const labels = labelsOf(shapes);
  const marks = shapes.filter(({ kind }) => kind === "mark");
  return [
    ...(marks.length + labels.length > 2 ? [] : ["the stage is empty"]),
    ...[...labels, ...marks]
      .filter((each) => !holds(stage, each, slack))
      .map((each) => `cut off: ${name(each)}`),
    ...labels.flatMap((label, at) =>
      [...labels.slice(at + 1), ...marks]
        .filter((other) => overlap(label, other))
        .slice(0, 1)
        .map((other) => `${name(label)} overlaps ${name(other)}`),
    ),
  ];
}
/** What would keep a reader from seeing a beat's text, control and picture together. */
export function sightProblems({ shapes, stage, words, screen, missing }) {
  return [
    ...(holds(screen, stage) ? [] : ["the stage is off the screen"]),
    ...(holds(screen, words)
      ? []
      : [`the text is off the screen by ${Math.round(words.bottom - screen.bottom)} px`]),
    ...(overlap(stage, words) ? ["the stage covers the text"] : []),
    ...missing.map((figure) => `no figure for ${figure}`),
    ...labelsOf(shapes)
      .filter(({ size }) => size < 14)
      .map((label) => `too small: ${name(label)}`),
    ...drawingProblems({ shapes, stage }),
  ];
}
