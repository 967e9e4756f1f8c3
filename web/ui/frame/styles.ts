import { css } from "lit";

export const widgetStyles = css`
  .widget {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: 0.75em;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .widget > .callout { font-size: var(--text-s); }
  .widget.empty { min-height: 36em; }
  .heading { flex-wrap: nowrap; gap: var(--space-1); margin-bottom: -0.4em; }
  .heading h2 { min-width: 0; color: var(--muted); line-height: 1.15; }
  .actions { display: flex; flex: none; align-items: center; margin-left: auto; font-size: var(--text-s); }
  .actions > button { padding-inline: var(--space-2); }
  .actions > :disabled { opacity: 0.45; }
  .tools { position: relative; }
  .tools > summary { padding: 0.45em var(--space-2); list-style: none; white-space: nowrap; }
  .tools > summary::-webkit-details-marker { display: none; }
  .tools > summary::after { content: ""; display: inline-block; margin-left: 0.4em; border: 0.3em solid transparent; border-top-color: currentColor; border-bottom: 0; vertical-align: middle; }
  /* A press anywhere else falls on the summary, and so shuts the menu. */
  .tools[open] > summary::before { content: ""; position: fixed; inset: 0; z-index: 2; cursor: default; }
  .items { position: absolute; right: 0; z-index: 2; display: grid; padding: var(--space-1); border: 1px solid var(--grid); border-radius: var(--radius); background: var(--surface); box-shadow: 0 0.5em 1.5em #0003; font-size: calc(1em / 0.875); }
  .items > button { min-height: 2.5em; color: var(--ink); text-align: start; white-space: nowrap; }
  .sentence { font-weight: 600; }
  .footer { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 var(--space-3); }
  .origin { min-width: 0; }
  .origin:empty { display: none; }
  @container (min-width: 34em) {
    .widget { padding-inline: var(--space-3); }
    .sentence { font-size: var(--text-l); line-height: 1.3; }
  }
  progress { flex: 1; max-width: 24em; accent-color: var(--accent); }
  .stale canvas { opacity: 0.4; }
  .stale :is(table, .figures, .metrics) { filter: grayscale(1); color: var(--muted); }
  .titled > .row > button { min-height: 1.75em; padding-block: 0; border: 0; color: var(--accent); font-size: var(--text-s); }
  .fallback { flex-basis: 100%; }
  .fallback canvas { width: 100%; }
  math { font-family: inherit; }
  mfrac > * { padding-block: 0.2em; }
  @media print {
    .widget.empty, .actions, .titled > .row > button { display: none; }
    .method::details-content { content-visibility: visible; }
  }
`;
