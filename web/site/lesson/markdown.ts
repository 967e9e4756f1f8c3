import { html, nothing } from "lit";
import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { withWholeEquations } from "../../i18n/language.ts";
import { embeddedPicture } from "../../work/lesson.ts";
import { type Figure, figureOf, figurePattern } from "./figures.ts";
import { type FormulaToken, formula, formulas } from "./formula.ts";
import { term } from "./term.ts";

// Tokens become Lit templates, so no text is ever parsed as HTML.

/** `onMissing` is called for a figure that has turned out not to exist. */
export type Fill = (figure: Figure, typed: string, onMissing?: () => void) => unknown;

const outsideLink = /^(https?:\/\/|mailto:)/i;
const marked = new Marked({ extensions: [formulas] });
const mostKept = 500;
const lexed = new Map<string, Token[]>();

function lex(source: string): Token[] {
  try {
    return marked.lexer(source);
  } catch {
    // Nested too deeply to read: it is shown as it was typed.
    return [{ type: "html", raw: source, block: true }];
  }
}

export function tokensOf(source: string): Token[] {
  if (lexed.size > mostKept) lexed.clear();
  if (!lexed.has(source)) lexed.set(source, lex(source));
  return lexed.get(source) as Token[];
}

/** A class's mark takes its colour, as on a stage. */
const withMarks = (text: string): unknown[] =>
  text
    .split(/( ?[▲●])/)
    .map((piece, at) =>
      at % 2
        ? html`<span class=${piece.endsWith("▲") ? "positive" : "negative"}>${piece.replace(" ", "\u00a0")}</span>`
        : piece,
    );

function withFigures(text: string, fill: Fill): unknown[] {
  let end = 0;
  const pieces = [...text.matchAll(figurePattern)].flatMap((match) => {
    const before = text.slice(end, match.index);
    end = match.index + match[0].length;
    return [withMarks(before), fill(figureOf(match), match[0])];
  });
  return [...pieces, withMarks(text.slice(end))];
}

/** Code is shown as it was typed, unless its fence says `live`: then its figures are filled in. */
function code({ text, lang }: Tokens.Code, fill: Fill): unknown {
  const inCode: Fill = (figure, typed) => fill({ ...figure, inCode: true }, typed);
  return html`<pre tabindex="0"><code>${lang?.endsWith(" live") ? withFigures(text, inCode) : text}</code></pre>`;
}

function link(href: string, label: unknown): unknown {
  if (href.startsWith("term:")) return term(href.slice("term:".length), label);
  if (href.startsWith("#/")) return html`<a href=${href}>${label}</a>`;
  return outsideLink.test(href)
    ? html`<a href=${href} target="_blank" rel="noopener noreferrer">${label}</a>`
    : label;
}

function table({ header, rows }: Tokens.Table, fill: Fill): unknown {
  const cell = ({ tokens }: Tokens.TableCell) => renderAll(tokens, fill);
  return html`<table><thead><tr>${header.map((each) => html`<th scope="col">${cell(each)}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((each) => html`<td>${cell(each)}</td>`)}</tr>`)}</tbody></table>`;
}

function render(token: MarkedToken | FormulaToken, fill: Fill): unknown {
  const inside = "tokens" in token && token.tokens && renderAll(token.tokens, fill);
  switch (token.type) {
    case "space":
    case "def":
      return nothing;
    case "paragraph":
      return html`<p>${inside}</p>`;
    case "heading":
      // The lesson's title is the only first-level heading.
      return token.depth > 2 ? html`<h3>${inside}</h3>` : html`<h2>${inside}</h2>`;
    case "strong":
      return html`<strong>${inside}</strong>`;
    case "em":
      return html`<em>${inside}</em>`;
    case "del":
      return html`<del>${inside}</del>`;
    case "blockquote":
      return html`<blockquote class="callout">${inside}</blockquote>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "code":
      return code(token, fill);
    case "formula":
      return formula(token);
    case "br":
      return html`<br>`;
    case "hr":
      return html`<hr>`;
    case "list": {
      const items = token.items.map((item) => html`<li>${renderAll(item.tokens, fill)}</li>`);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "table":
      return table(token, fill);
    case "link":
      return link(token.href, inside);
    case "image":
      return embeddedPicture.test(token.href)
        ? html`<img src=${token.href} alt=${token.text}>`
        : link(token.href, token.text || token.href);
    case "escape":
      return token.text;
    case "text":
      return inside || withFigures(withWholeEquations(token.text), fill);
    case "html":
      return token.block
        ? html`<p>${withFigures(token.raw, fill)}</p>`
        : withFigures(token.raw, fill);
    default:
      return token.raw;
  }
}

function renderAll(tokens: Token[], fill: Fill): unknown[] {
  return tokens.map((token) => render(token as MarkedToken, fill));
}

export function formulasIn(source: string): FormulaToken[] {
  const found: FormulaToken[] = [];
  marked.walkTokens(tokensOf(source), (token) => {
    if (token.type === "formula") found.push(token as FormulaToken);
  });
  return found;
}

export const asTyped: Fill = (_, typed) => typed;

export function markdown(source: string, fill = asTyped): unknown {
  return source ? html`<div class="prose">${renderAll(tokensOf(source), fill)}</div>` : nothing;
}

/** For a label, which may hold emphasis and figures but no paragraph or list. */
export function inlineMarkdown(source: string, fill: Fill): unknown {
  const [first, ...others] = tokensOf(source) as MarkedToken[];
  const isOneLine = first?.type === "paragraph" && others.length === 0;
  return isOneLine ? renderAll(first.tokens, fill) : withFigures(source, fill);
}
