import { css } from "lit";

/** The tables of estimates, on screen and on paper, and the two pages. */
export const paperStyles = css`
  .estimates { min-width: 0; overflow: auto; }
  .estimates :is(th, td) { padding-block: 0.15em; }
  .estimates tbody th { font-weight: 400; }
  .estimates :is(small, i) { color: var(--muted); font-size: var(--text-s); }
  .estimates small { white-space: nowrap; }
  .estimates .counts { display: block; }

  .paper { color: var(--ink); font-size: 9pt; line-height: 1.33; overflow-wrap: anywhere; }
  .paper .page { max-width: 210mm; margin: 0 auto 1em; padding: min(13mm, 4%) min(15mm, 4%); background: var(--surface); box-shadow: 0 0 0.4em #0003; }
  .paper h1 { margin: 0; font-size: 1.9em; line-height: 1.15; }
  .paper :is(h2, caption) { margin-top: 0.7em; padding: 0; color: var(--accent); font-size: 1.1em; font-weight: 650; break-after: avoid; }
  .paper .byline { margin: 0.2em 0 0.5em; padding-bottom: 0.4em; border-bottom: 2px solid var(--accent); }
  .paper .methods { font-size: 0.92em; }
  .paper .own { white-space: pre-line; }
  .paper .plates { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 55mm), 1fr)); gap: 0.6em 0.4em; margin-top: 1em; }
  .paper .picture { break-inside: avoid; text-align: center; }
  .paper .picture > svg { display: block; width: 100%; }
  .paper .legend { font-size: 0.8em; }
  .paper .legend span { display: inline-block; margin-inline: 0.3em; }
  .paper .pair { display: flex; flex-wrap: wrap; gap: 0 1.5em; }
  .paper .pair > * { flex: 1 1 22em; }
  @container (min-width: 34em) {
    .paper .pair td { white-space: nowrap; }
  }
  .paper .estimates { max-height: none; margin-bottom: 0.4em; overflow-wrap: break-word; }
  .paper .estimates :is(th, td) { padding: 0.1em 0.3em; line-height: 1.2; }
  .annex { max-width: 210mm; margin: 0 auto; }
  @media print {
    .paper .page { max-width: none; margin: 0; padding: 0; box-shadow: none; }
    /* Not a break: what overflows the first page must share the second. */
    .paper .page:first-child { min-height: 268mm; }
    .paper .estimates { overflow: visible; }
    .annex { display: none; }
  }
`;

export const screenStyles = css`
  /* The first line of the sentence is the step's question. */
  .sentence { max-width: 62em; font-weight: 400; white-space: pre-line; }
  .sentence::first-line { font-size: 1.1em; font-weight: 700; line-height: 1.6; }
  .screen { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3) 2em; }
  .words, .exhibits { display: flex; flex-direction: column; gap: 0.6em; min-width: 0; }
  .beside { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: var(--space-2) var(--space-4); align-items: start; }
  .beside > figure:only-child { max-width: 28em; }
  .hint { padding: var(--space-2) 0.75em; border-left: 3px solid var(--accent); background: color-mix(in srgb, var(--accent) 7%, var(--surface)); font-size: var(--text-s); }
  .tiles { display: flex; flex-wrap: wrap; gap: var(--space-1) var(--space-4); }
  .explained { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-2) var(--space-4); }
  .explained > .note { flex: 1 1 16em; }
  .tiles dt { font-size: var(--text-s); }
  .tiles .value { font-size: 1.75em; font-weight: 700; line-height: 1.1; }
  .exhibits > .estimates { max-height: 20em; }
  .listed .scroll { max-height: 11.5em; }
  .listed .estimates { max-height: 20em; }
  .cell { width: 100%; min-width: 2.5em; border-color: transparent; background: var(--panel); font-size: var(--text-l); font-weight: 700; }
  .cell.wrong { color: var(--alert); }
  pre { padding: var(--space-2); white-space: pre-wrap; }
  .words textarea { font: inherit; }
  .preview { max-height: 70vh; overflow: auto; padding: var(--space-2); border-radius: var(--radius); background: var(--panel); }
  .ways-out { gap: var(--space-2); }
  .ways-out > button:first-child, .ways-out > button:first-child:hover { border-color: var(--accent); background: var(--accent); color: var(--surface); font-weight: 600; }
  .path > button { min-height: 2.4em; }
  .path > .primary { margin-left: auto; }
  .example { align-self: start; border-color: var(--accent); color: var(--accent); }
  ::slotted(a), ::slotted([slot=notice]) { color: var(--accent); }
  ::slotted(p) { margin: 0; }
  ::slotted(button) { min-height: 2em; padding-inline: 0.75em; border: 1px solid var(--border); border-radius: var(--radius); background: none; color: inherit; font: inherit; cursor: pointer; }
  @container (min-width: 34em) {
    .sentence::first-line { font-size: 1.4em; }
  }
  /* In one column, a control stands just above what it moves. */
  @container (width < 52em) {
    .words > p { order: -1; }
  }
  @container (min-width: 52em) {
    .screen { grid-template-columns: minmax(17em, 1fr) minmax(0, 2.6fr); min-height: 24em; }
    .preview { max-height: 26em; }
    .screen:not(:has(.preview)) + .path { position: sticky; bottom: 0; padding-block: var(--space-1); background: var(--surface); }
  }
  /* A slide has each question's verdict, controls and pictures. The file and the paper are desk work. */
  .verdicts,
  :host([slide]) :is(.words > p, .exhibits :is(.note, .tiles, .control, details), .exhibits > :not(:first-child), .listed > :last-child, .path),
  :host([slide]) :is(slot, details:not(.tools), .example, .even button, .screen:has(.preview), .said:has(~ * .preview)) { display: none; }
  :host([slide]) .verdicts { display: grid; grid-template-columns: 1fr 1fr; gap: var(--space-3) 2em; padding-top: var(--space-2); }
  .verdicts h3 { color: var(--accent); }
  :host([slide]) pre { font-size: var(--text-s); }
  :host([slide]) .screen { grid-template-columns: minmax(0, 1fr); gap: var(--space-1); min-height: 0; }
  :host([slide]) .words { flex-direction: row; gap: 2em; }
  :host([slide]) .words > * { flex: 0 1 20em; }
  :host([slide]) .beside { grid-auto-flow: column; grid-template-columns: none; grid-auto-columns: minmax(0, 1fr); }
  :host([slide]) figure > figcaption { padding: 0; }
  :host([slide]) .plot { height: 12em; }
  :host([slide]) .screen:not(:has(.control)) .plot { height: 15.5em; }
  :host([slide]) .estimates { font-size: var(--text-s); }
  :host([slide]) .estimates * { font-size: inherit; }
  @media print {
    .widget:has(.paper) :not(:has(.paper), .paper, .paper *), .path { display: none; }
    .widget:has(.paper), .screen:has(.paper), .preview { display: block; max-height: none; overflow: visible; padding: 0; background: none; }
  }
`;
