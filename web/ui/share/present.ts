import { html } from "lit";
import type { Look } from "../look.ts";
import { shareText } from "./text.ts";

const smallestPixels = 16;
// Two columns need 52 em; any larger type would stack them.
const narrowestEms = 54;
const step = 1.1;

function setSize(screen: HTMLElement, pixels: number): void {
  screen.style.setProperty("--cutoff-font-size", `${pixels}px`);
}

/** The largest type at which the charts, figures and controls are in sight. Notes may scroll. */
function fit(screen: HTMLElement): void {
  const essentials = screen.querySelector(".plot")
    ? [...screen.querySelectorAll(":is(figure, .figures, table, .control):not(details *)")]
    : [];
  const overflows = (part: Element) =>
    part.getBoundingClientRect().bottom + screen.scrollTop > screen.clientHeight;
  // By bisection, since each size tried is laid out.
  let [fitting, largest] = [smallestPixels, Math.floor(screen.clientWidth / narrowestEms)];
  while (fitting < largest) {
    const pixels = essentials.length > 0 ? Math.ceil((fitting + largest) / 2) : largest;
    setSize(screen, pixels);
    if (essentials.some(overflows)) largest = pixels - 1;
    else fitting = pixels;
  }
  setSize(screen, fitting);
}

// A modal dialog covers the page even inside a slide, and where full screen is not allowed.
function present({ currentTarget }: Event): void {
  const button = currentTarget as HTMLElement;
  const root = button.closest(".root") as HTMLElement;
  const gap = document.createElement("div");
  const dialog = gap.appendChild(document.createElement("dialog"));
  const screen = dialog.appendChild(document.createElement("div"));
  gap.style.height = `${root.offsetHeight}px`;
  dialog.className = "presentation";
  dialog.setAttribute("aria-label", button.title);
  root.replaceWith(gap);
  screen.append(root);
  dialog.showModal();

  const sizes = new ResizeObserver(() => (screen.isConnected ? fit(screen) : leave()));
  const leave = () => {
    sizes.disconnect();
    gap.replaceWith(root);
    button.focus({ preventScroll: true });
  };
  sizes.observe(screen, { box: "border-box" });
  dialog.onclose = leave;
  // Each view has its own height. `input` comes before the `change` that has the view drawn.
  screen.oninput = ({ target }) => {
    if ((target as HTMLInputElement).name !== "view") return;
    const { host } = screen.getRootNode() as ShadowRoot;
    host.addEventListener("cutoff-change", () => fit(screen), { once: true });
  };
  screen.onfullscreenchange = () => document.fullscreenElement || dialog.close();
  if (document.fullscreenEnabled) screen.requestFullscreen().catch(() => {});
}

const screenOf = ({ currentTarget }: Event) =>
  (currentTarget as Element).closest(".presentation > div") as HTMLElement;

const zoom = (factor: number) => (event: Event) => {
  const screen = screenOf(event);
  const pixels = Number.parseFloat(screen.style.getPropertyValue("--cutoff-font-size"));
  setSize(screen, Math.min(96, Math.max(12, pixels * factor)));
};
const smaller = zoom(1 / step);
const larger = zoom(step);
const stop = (event: Event) => screenOf(event).closest("dialog")?.close();

export function presentButtons({ language, words }: Look): unknown {
  const text = shareText[language];
  return html`<button type="button" class="quiet present" title=${text.presentTitle} @click=${present}>${text.present}</button><button
    type="button" class="quiet presenting" title=${text.smaller} @click=${smaller}>A−</button><button
    type="button" class="quiet presenting" title=${text.larger} @click=${larger}>A+</button><button
    type="button" class="quiet presenting" @click=${stop}>${words.close}</button>`;
}
