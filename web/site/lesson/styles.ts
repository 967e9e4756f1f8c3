import { css } from "lit";
import { formulaStyles } from "./formula.ts";

export const proseStyles = css`
  ${formulaStyles}
  h1 { margin: 0; font-size: clamp(1.75em, 3.4cqw, 2.4em); line-height: 1.2; letter-spacing: -0.015em; }
  .prose { max-width: 44em; line-height: 1.55; }
  .prose > :not(:first-child), .prose blockquote > * + * { margin-top: 0.75em; }
  .prose h2 { font-size: var(--text-xl); line-height: 1.25; }
  .prose > h2:not(:first-child) { margin-top: var(--space-4); }
  .prose h3 { font-size: var(--text-l); }
  .prose :is(ul, ol, blockquote, hr) { margin: 0; }
  .prose :is(ul, ol) { padding-left: var(--space-4); }
  .prose li + li { margin-top: var(--space-1); }
  .prose :is(th, td) { text-align: start; vertical-align: top; overflow-wrap: anywhere; }
  .guide .prose { max-width: 58em; }
  .guide .prose :is(th, td) { overflow-wrap: normal; hyphens: auto; }
  .prose p { position: relative; }
  .prose :is(.positive, .negative) { font-size: 1.15em; line-height: 0; }
  .prose .positive { color: var(--positive); }
  .prose .negative { color: var(--negative); }
  .prose pre { max-height: none; line-height: 1.5; white-space: pre-wrap; overflow-wrap: break-word; text-indent: 2em hanging each-line; font-size: min(var(--text-s), 3.4cqw); }
  .figure { font-weight: 650; white-space: nowrap; }
  .figure.missing { color: var(--alert); white-space: normal; }
  .term { text-decoration: underline dotted var(--accent) 2px; text-underline-offset: 0.22em; cursor: pointer; }
  .term:hover, .term[aria-expanded="true"] { color: var(--accent); }
  .definition:not(:empty) { position: absolute; z-index: 2; left: 0; width: min(100%, 26em); margin-top: 1.6em; padding: 0.6em 0.8em; border: 2px solid var(--accent); border-radius: var(--radius); background: var(--surface); color: var(--ink); box-shadow: 0 0.3em 1em #0003; font-weight: 400; line-height: 1.35; }
  .picture img { display: block; max-width: 100%; max-height: 75svh; border-radius: var(--radius); background: #fff; }
  .picture figcaption { margin-top: var(--space-2); color: var(--muted); }
  .prose img { max-width: 100%; }
  .prose :not(pre) > code { padding: 0.1em 0.3em; border-radius: 0.3em; background: var(--panel); font: var(--text-s) ui-monospace, monospace; overflow-wrap: anywhere; }
  .stage { border: 1px solid var(--grid); border-radius: var(--radius); }
  @container (max-width: 30em) {
    .stage { margin-inline: calc(-1 * var(--gutter, 0px)); border-inline: 0; border-radius: 0; }
  }
`;

export const questionStyles = css`
  .ask, .options { display: flex; flex-direction: column; gap: 0.5em; }
  .asked p:first-child > strong:first-child { color: var(--accent); }
  .choice { display: flex; align-items: center; gap: 0.6em; min-height: 2.5em; padding-inline: 0.5em; line-height: 1.2; text-align: start; }
  .letter { flex: none; display: grid; place-items: center; width: 1.5em; height: 1.5em; border-radius: 50%; background: var(--panel); color: var(--accent); font-weight: 700; }
  .choice[aria-pressed="true"] .letter { background: var(--accent); color: var(--surface); }
  .checked .choice { cursor: default; }
  .ask .choice.right { border-color: var(--green); box-shadow: inset 0 0 0 1px var(--green); }
  .ask .choice.right .letter { background: var(--green); color: var(--surface); }
  .ask .choice.wrong { border-color: var(--alert); box-shadow: none; }
  .ask .choice.wrong .letter { background: var(--alert); color: var(--surface); }
  .choice.other { border-color: var(--grid); color: var(--muted); }
  .check { align-self: start; padding-inline: 1.4em; border-radius: 2em; }
  .check[aria-disabled="true"] { border-color: var(--grid); color: var(--muted); cursor: not-allowed; }
  input.typed { width: 10em; }
  textarea.typed { min-height: 6em; font: inherit; resize: vertical; field-sizing: content; }
  .ask .typed.right { border-color: var(--green); box-shadow: inset 0 0 0 1px var(--green); }
  .ask .typed.wrong { border-color: var(--alert); }
  .reply { outline: 0; scroll-margin-bottom: 0.6em; }
  .reply:not(:has(p)) { position: absolute; }
  @media screen {
    .on-paper { display: none; }
  }
  @media print {
    .check, .reply { display: none; }
    .ask { gap: 0.3em; break-inside: avoid; }
    .ask .choice { min-height: 0; padding: 0; border: 0; box-shadow: none; }
    .options { gap: 0.1em; }
    .key > :last-child { font-weight: 700; }
    .key::after { content: "✓"; }
  }
`;

export const lessonStyles = css`
  [data-place] { scroll-margin-top: calc(var(--header, 0px) + var(--space-3)); }
  .scene-block { scroll-margin-top: var(--header, 0px); }
  .text-block, .quiz-block, .numeric-block, .written-block { font-size: clamp(1em, 1.6cqw, 1.125em); }
  .lesson > h1 + .text-block { margin-top: calc(-1 * var(--space-3)); }
  .lesson > * + * + * + .text-block:has(h2) { margin-top: var(--space-4); }
  .quiz-block, .numeric-block, .written-block { max-width: 44em; padding: var(--space-3); border: 1px solid var(--grid); border-radius: var(--radius); }
  .asked { font-weight: 600; }
  @container (max-width: 37em) {
    .scene-block { margin-inline: calc(-1 * var(--gutter, 0px)); }
  }
  @media print {
    .text-block, .quiz-block, .numeric-block, .written-block { font-size: 0.85em; }
    .widget-block, .picture, .prose pre { break-inside: avoid; }
    .prose h2 { break-after: avoid; }
  }
  .lesson { display: flex; flex-direction: column; gap: var(--space-4); }
  .end { margin-top: calc(-1 * var(--space-4)); }
  .notice { position: sticky; bottom: var(--space-2); background: var(--surface); }
  .experiment, :has(> .experiment) + div:has(> .prose) { padding-top: var(--space-4); border-top: 1px solid var(--grid); }
  .step { display: flex; align-items: center; gap: var(--space-2); color: var(--accent); }
  .step span { padding: 0.15em 0.75em; border-radius: 1em; background: var(--accent); color: var(--surface); }
  h3.step { margin-block: var(--space-2) calc(-1 * var(--space-2)); }
  .question { font-size: var(--text-l); }
  q:lang(fr) { quotes: "«\u00a0" "\u00a0»"; }
  .choices { gap: var(--space-2); }
  .choices button { padding: var(--space-2) var(--space-3); text-align: start; }
  .choices button[aria-disabled="true"] { cursor: default; }
  .choices button[aria-pressed="true"] { background: var(--panel); }
  .choices .right strong { color: var(--green); white-space: nowrap; }
  .experiment > .callout { padding: var(--space-3); }
`;
