import { css } from "lit";

export const sceneStyles = css`
  .scene { --top: var(--header, 0px); --room: calc(100svh - var(--top) - var(--above, 0px)); }
  .pinned { position: sticky; top: var(--top); z-index: 1; display: grid; background: var(--surface); }
  .pinned .problem { align-self: center; }
  .beat { position: relative; outline: 0; color: var(--muted); transition: color 0.3s; }
  .beat.active { color: var(--ink); }
  .beat:focus-visible h2 { outline: 3px solid var(--accent); outline-offset: 3px; border-radius: 0.2em; }
  .words { display: flex; flex-direction: column; }
  .words h2 { font-weight: 750; line-height: 1.15; letter-spacing: -0.015em; }
  .action { align-self: start; padding: 0.5em 1.1em; border-radius: 2em; background: var(--ink); color: var(--surface); font-weight: 700; text-decoration: none; }
  .control { top: 0; min-height: 0; padding: 0; }
  .task { padding: 0.55em 0.8em; border-left: 4px solid var(--accent); border-radius: 0 var(--radius) var(--radius) 0; background: color-mix(in srgb, var(--accent) 9%, var(--surface)); transition: background 0.3s; }
  .task.met { border-color: var(--green); background: color-mix(in srgb, var(--green) 9%, var(--surface)); }
  .to-do .prose, .to-do p:last-child { display: inline; }
  .to-do { line-height: 1.36; }
  button.show-me { display: inline; min-height: 0; padding: 0.3em 0.2em; margin-block: -0.3em; border: 0; background: none; color: var(--accent); text-decoration: underline; white-space: nowrap; }
  .task.met .to-do { display: none; }
  .task.met .done p:first-child > strong:first-child { color: var(--green); }

  /* A phone: the stage above, and one beat at a time beneath it. */
  @media screen {
    @container (max-width: 35.99em) {
      .scene { --stage: clamp(284px, 47svh, 28em); }
      .pinned { height: var(--stage); border-bottom: 1px solid var(--grid); }
      .beat { min-height: calc(var(--room) - var(--stage) - 2.6em); padding: 0.6em 0.8em 1.2em; scroll-margin-top: calc(var(--top) + var(--stage)); font-size: clamp(0.9375em, 2.3svh, 1.0625em); }
      .beat:last-child { min-height: calc(var(--room) - var(--stage)); }
      .words { gap: 0.45em; }
      .words h2 { font-size: 1.2em; }
      .prose { line-height: 1.36; }
      .prose > :not(:first-child) { margin-top: 0.4em; }
      .task { padding-block: 0.4em; }
      .ask, .options { gap: 0.3em; }
      .ask .choice { min-height: 2.15em; padding-block: 0.15em; }
      .choice.other { display: none; }
    }
    @container (min-width: 36em) {
      .scene { display: grid; grid-template-columns: minmax(15em, 2fr) minmax(22em, 3.2fr); column-gap: 3%; }
      .pinned { grid-area: 1 / 2; align-self: start; align-items: center; height: var(--room); }
      cutoff-stage { height: min(var(--room) - 2vh, 49cqw + 2em); }
      .beats { grid-area: 1 / 1; }
      .beat { min-height: calc(0.8 * var(--room)); padding: calc(0.11 * var(--room)) 0 1em; scroll-margin-top: var(--top); font-size: clamp(0.9375em, min(1.6cqw, 2.6svh), 1.25em); }
      .beat:last-child { min-height: var(--room); }
      .words { gap: 0.8em; }
      .words h2 { font-size: 1.6em; }
    }
  }
  @media print {
    .pinned, .control, button.show-me { display: none; }
    .beat { display: grid; grid-template-columns: 1fr 1fr; gap: 0.3em 1.2em; padding-block: 0.5em; border-top: 1px solid var(--grid); color: var(--ink); font-size: 0.8em; break-inside: avoid; }
    .beat > svg { justify-self: center; max-height: 5.6cm; }
    .beat:has(svg + svg) .words { grid-column: 1 / -1; }
    .words { gap: 0.45em; }
    .words h2 { font-size: 1.25em; }
  }
`;
