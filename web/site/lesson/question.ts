import { html, nothing } from "lit";
import type { QuizBlock } from "../../work/lesson.ts";
import type { StepWork } from "../../work/lesson-work.ts";
import type { SiteText } from "../text.ts";
import { type Fill, inlineMarkdown, markdown } from "./markdown.ts";

export interface QuestionView {
  asked: Pick<QuizBlock, "question" | "choices" | "replies" | "answer">;
  /** A few words before the question. */
  lead?: string;
  step: StepWork;
  text: SiteText["lesson"];
  fill: Fill;
  advance(changes: StepWork): void;
}

export const letterOf = (choice: number) => String.fromCharCode(65 + choice);

function choices({ asked, step, text, fill, advance }: QuestionView): unknown {
  return asked.choices.map((choice, index) => {
    const isGuess = step.guess === index;
    const verdict = index === asked.answer ? "right" : isGuess ? "wrong" : "other";
    const sign = { right: "✓", wrong: "✗", other: undefined }[verdict];
    const letter = letterOf(index);
    return html`<button type="button" class="choice ${step.checked ? verdict : ""} ${index === asked.answer ? "key" : ""}"
      aria-pressed=${isGuess} aria-disabled=${step.checked === true} @click=${() => step.checked || advance({ guess: index })}
      ><span class="letter" aria-hidden="true">${(step.checked && sign) || letter}</span
      ><span>${inlineMarkdown(choice, fill)}${step.checked && verdict === "right" ? html`<span class="unseen"> (${text.answer})</span>` : nothing}</span></button>`;
  });
}

/** Finds the reply of the question that holds `control`, and brings it into sight once it is written. */
export function revealReply(control: Element): HTMLElement | null | undefined {
  const reply = control.closest(".ask")?.querySelector<HTMLElement>(".reply");
  requestAnimationFrame(() => reply?.scrollIntoView({ block: "nearest" }));
  return reply;
}

/** A guess that can be changed until it is checked, and then gets its own reply. */
export function question(view: QuestionView): unknown {
  const { asked, lead, step, text, fill, advance } = view;
  const { guess, checked } = step;
  const check = ({ currentTarget }: Event) => {
    if (guess === undefined) return;
    // The button is about to go, and the focus must not be lost with it.
    revealReply(currentTarget as Element)?.focus({ preventScroll: true });
    advance({ checked: true });
  };
  const verdict = guess === asked.answer ? text.right : text.wrong;
  const replyTo = (choice: number | undefined) => asked.replies[choice ?? asked.answer] ?? "";
  return html`<div class="ask ${checked ? "checked" : ""}">
    <div class="asked">${markdown(`${lead ? `**${lead}** ` : ""}${asked.question}`, fill)}</div>
    <div class="options" role="group" aria-label=${text.yourGuess}>${choices(view)}</div>
    ${checked ? nothing : html`<button type="button" class="check ${guess === undefined ? "" : "primary"}" aria-disabled=${guess === undefined} @click=${check}>${text.check}</button>`}
    <div class="reply" role="status" tabindex="-1">${checked ? markdown(`**${verdict}** ${replyTo(guess)}`, fill) : nothing}</div>
    <div class="on-paper">${markdown(replyTo(asked.answer), fill)}</div>
  </div>`;
}
