import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { NumericBlock, WrittenBlock } from "../../work/lesson.ts";
import { markAnswer, readingsOf } from "../../work/questions.ts";
import { markdown } from "./markdown.ts";
import { type QuestionView, revealReply } from "./question.ts";

type View<Asked> = Omit<QuestionView, "asked" | "lead"> & { asked: Asked };

const longestAnswer = 2000;

const typing =
  ({ advance }: View<unknown>) =>
  ({ target }: Event) => {
    const field = target as HTMLInputElement;
    field.setCustomValidity("");
    advance({ written: field.value, checked: false });
  };

/** A number, which can be tried again until it is right. A text that is no number is not an attempt. */
export function numericQuestion(view: View<NumericBlock>): unknown {
  const { asked, step, text, fill, advance } = view;
  const { written = "", checked } = step;
  const { right, reply = "" } = markAnswer(asked, step);
  const check = ({ currentTarget }: Event) => {
    if (readingsOf(written).length > 0) {
      revealReply(currentTarget as Element);
      return advance({ checked: true });
    }
    const field = (currentTarget as Element).closest(".ask")?.querySelector("input");
    field?.setCustomValidity(text.notANumber);
    field?.reportValidity();
  };
  return html`<div class="ask"><div class="asked">${markdown(asked.question, fill)}</div>
    <div class="row"><input type="text" class="typed ${checked ? (right ? "right" : "wrong") : ""}" aria-label=${text.yourAnswer}
      autocomplete="off" maxlength="40" .value=${live(written)} @input=${typing(view)}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check(event)}>
      <button type="button" class="check ${written && !checked ? "primary" : ""}" @click=${check}>${text.check}</button></div>
    <div class="reply" role="status">${checked ? markdown(`**${right ? text.right : text.wrong}** ${reply}`, fill) : nothing}</div>
    <div class="on-paper">${markdown(`**${text.theAnswer} ${asked.answer}.** ${asked.explanation}`, fill)}</div></div>`;
}

/** It is kept as it is typed, for the teacher to mark. */
export function writtenQuestion(view: View<WrittenBlock>): unknown {
  const { asked, step, text, fill, advance } = view;
  const { written = "", checked } = step;
  const isEmpty = !written.trim();
  return html`<div class="ask"><div class="asked">${markdown(asked.question, fill)}</div>
    <textarea class="typed" rows="4" aria-label=${text.yourAnswer} maxlength=${longestAnswer}
      .value=${live(written)} @input=${typing(view)}></textarea>
    ${written.length > 0.9 * longestAnswer ? html`<p class="note">${text.roomLeft(longestAnswer - written.length)}</p>` : nothing}
    <button type="button" class="check ${isEmpty || checked ? "" : "primary"}" aria-disabled=${isEmpty}
      @click=${() => isEmpty || advance({ checked: true })}>${text.finished}</button>
    <div class="reply" role="status">${checked ? html`<p>${text.teacherMarks}</p>` : nothing}</div></div>`;
}
