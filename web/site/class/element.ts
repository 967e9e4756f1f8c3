import { html, nothing } from "lit";
import { loadCore } from "../../engine/core.ts";
import { equal } from "../../engine/equal.ts";
import { nextTask, TimeSlice } from "../../engine/tasks.ts";
import { BaseElement, defineOnce } from "../../ui/base-element.ts";
import { controlStyles } from "../../ui/controls/styles.ts";
import { folded } from "../../ui/folded.ts";
import { baseStyles } from "../../ui/theme/base-styles.ts";
import { Drafts } from "../../work/drafts.ts";
import type { Lesson } from "../../work/lesson.ts";
import { Quoter } from "../assignment/answer-table.ts";
import { homeworkStyles } from "../assignment/styles.ts";
import { button, checkField, menuField } from "../builder/fields.ts";
import { proseStyles } from "../lesson/styles.ts";
import { type Candidate, candidatesIn } from "./assignments.ts";
import { dropListener, dropZone } from "./drop-zone.ts";
import { examplePile } from "./example.ts";
import type { Piece } from "./intake.ts";
import { marksSection, markText } from "./marks.ts";
import { emptyPile, keepPile, keptPile, type Pile } from "./pile.ts";
import { difficulties, rankings } from "./ranking.ts";
import { contentOf, registerOf, type Submission, underOtherRules } from "./register.ts";
import { Marker, type Results } from "./results.ts";
import { rosterSection, setAsideSection } from "./set-aside.ts";
import { classStyles } from "./styles.ts";
import { classText } from "./text.ts";
import type { PileView } from "./view.ts";
import { writtenSection } from "./written.ts";

/** Marking pauses this often, to let the page draw. */
const sliceMs = 30;
/** Of the time that a class takes, the part that goes into decoding its work. */
const readingShare = 0.2;

interface Sorted extends ReturnType<typeof registerOf> {
  candidates: Candidate[];
  shown: Candidate | undefined;
  results: Results | undefined;
}

/** The class page. It holds names in memory alone, unless the teacher asks it to keep them. */
export class ClassElement extends BaseElement {
  static override styles = [baseStyles, controlStyles, proseStyles, homeworkStyles, classStyles];

  readonly #ownLesson: Lesson | undefined;
  readonly #quoter = new Quoter(() => this.requestUpdate());
  #pile: Pile;
  #isExample = false;
  #keeping: "off" | "kept" | "refused";
  /** The class that was last cleared, until another takes its place. */
  #cleared: Pile | undefined;
  #marker: Marker | undefined;
  #sorted: Sorted | undefined;
  /** The share of the work that is marked, while that takes time. */
  #progress: number | undefined;

  /** `ownLesson` is the one that this file was saved with. */
  constructor(ownLesson: Lesson | undefined) {
    super();
    this.#ownLesson = ownLesson;
    const kept = keptPile();
    this.#keeping = kept ? "kept" : "off";
    this.#pile = kept ?? emptyPile;
    if (kept) this.#sort();
    // Files can be dropped again, but the teacher's own points would be lost.
    const hasUnkeptPoints = () =>
      this.#keeping !== "kept" && Object.keys(this.#pile.awarded).length > 0;
    addEventListener("beforeunload", (event) => hasUnkeptPoints() && event.preventDefault());
  }

  #show(pile: Pile, { isExample = false } = {}): void {
    const isSameWork = equal({ ...pile, roster: "" }, { ...this.#pile, roster: "" });
    this.#pile = pile;
    this.#isExample = isExample;
    if (this.#keeping !== "off" && !isExample) this.#keep(true);
    if (!isSameWork || this.#progress !== undefined) this.#sort();
    this.requestUpdate();
  }

  #keep(isAsked: boolean): void {
    const isKept = keepPile(isAsked ? this.#pile : undefined);
    this.#keeping = isAsked ? (isKept ? "kept" : "refused") : "off";
    this.requestUpdate();
  }

  readonly #add = async (coming: Piece[] | Promise<Piece[]>): Promise<void> => {
    this.#setProgress(0);
    const pieces = await coming;
    const pile = this.#isExample ? emptyPile : this.#pile;
    // The same file, dropped again, is nothing new.
    const fresh = pieces.filter((piece) => !pile.pieces.some((known) => equal(known, piece)));
    this.#cleared = undefined;
    this.#show({ ...pile, pieces: [...pile.pieces, ...fresh] });
  };

  #setProgress(share: number | undefined): void {
    this.#progress = share;
    this.requestUpdate();
  }

  /** `items.map(make)`, while the progress goes `from` one share `to` another. It ends early if the pile changes. */
  async #mapWithPauses<Item, Made>(
    pile: Pile,
    items: readonly Item[],
    make: (item: Item) => Made,
    [from, to]: [number, number],
  ): Promise<Made[]> {
    const made: Made[] = [];
    const slice = new TimeSlice(sliceMs);
    for (const item of items) {
      if (pile !== this.#pile) break;
      made.push(make(item));
      if (!slice.isOver) continue;
      this.#setProgress(from + ((to - from) * made.length) / items.length);
      await slice.renew();
    }
    await nextTask();
    return made;
  }

  async #sort(): Promise<void> {
    const pile = this.#pile;
    this.#progress ??= 0;
    const core = await loadCore();
    await this.#mapWithPauses(pile, pile.pieces, contentOf, [0, readingShare]);
    if (pile !== this.#pile) return;
    const drafts = new Drafts().list().map(({ state }) => state.lesson);
    const atHand = [...(this.#ownLesson ? [this.#ownLesson] : []), ...drafts];
    const candidates = candidatesIn(pile.pieces, atHand, this.look.language);
    const shown = candidates.find(({ id }) => id === pile.shown) ?? candidates[0];
    const lesson = shown?.lesson;
    const register = registerOf(pile.pieces, lesson, pile.chosen);
    const marker = equal(lesson, this.#marker?.lesson)
      ? this.#marker
      : lesson && new Marker(core, lesson);
    this.#marker = marker;
    const mark = (work: Submission) => (marker as Marker).mark(work, pile);
    const students = await this.#mapWithPauses(pile, register.counted, mark, [readingShare, 1]);
    const results = students.length > 0 ? marker?.resultsOf(students, pile) : undefined;
    // For a large class, summing up and drawing would make one long task.
    await nextTask();
    if (pile !== this.#pile) return;
    this.#sorted = pile.pieces.length > 0 ? { ...register, candidates, shown, results } : undefined;
    this.#setProgress(undefined);
  }

  protected content(): unknown {
    const { look } = this;
    const text = classText[look.language];
    const change = (changes: Partial<Pile>) =>
      this.#show({ ...this.#pile, ...changes }, { isExample: this.#isExample });
    const view = { look, text, pile: this.#pile, change };
    const drop = dropListener(text, this.#add);
    const working = html`<p class="row working">${text.working}<progress aria-label=${text.working} .value=${this.#progress ?? 0}></progress></p>`;
    return html`<div class="stack class" aria-busy=${this.#progress !== undefined} @dragover=${drop} @drop=${drop}>
      ${this.#sorted ? this.#classView(view, this.#sorted) : this.#welcome(view)}${this.#progress ? working : nothing}</div>`;
  }

  #welcome({ text }: PileView): unknown {
    const showExample = async () =>
      this.#show(examplePile(await loadCore(), this.look.language), { isExample: true });
    const cleared = this.#cleared;
    return html`${cleared ? html`<p class="callout row" role="status">${text.cleared}${button(text.undo, () => this.#show(cleared))}</p>` : nothing}
      <p class="lead">${text.welcome}</p>${dropZone(text, this.#add)}
      <p class="row">${text.noWorkYet}${button(text.example.show, showExample)}<a href="#/homework">${text.setHomework}</a></p>
      <p class="note">${text.privacy}</p>`;
  }

  #classView(view: PileView, sorted: Sorted): unknown {
    const { look, text, pile } = view;
    const { counted, setAside, shown, results } = sorted;
    const classView = results && {
      ...view,
      ...results,
      quote: this.#quoter.for(look, results.lesson),
    };
    const [mistakes, guesses] = classView ? rankings(classView) : [];
    const markOf = (work: Submission) =>
      this.#marker ? markText(look, this.#marker.mark(work, pile)) : "";
    const otherRules = shown?.lesson ? underOtherRules(pile.pieces, shown.lesson) : [];
    return html`${this.#heading(view, sorted)}
      ${shown && !shown.lesson ? html`<p class="problem" role="alert">${text.needsLesson(shown.title || text.untitled)}</p>` : nothing}
      ${otherRules.length > 0 ? html`<p class="callout">${text.otherRules(otherRules.join(", "))}</p>` : nothing}
      ${results ? folded(text.intake.more, () => dropZone(text, this.#add)) : dropZone(text, this.#add)}
      ${mistakes}${classView && [difficulties(classView), guesses, writtenSection(classView), marksSection(classView)]}
      ${setAsideSection(view, setAside, markOf)}${results ? rosterSection(view, counted) : nothing}
      ${this.#isExample ? nothing : this.#keepingSection(view)}`;
  }

  #heading({ text, change }: PileView, { candidates, shown, counted, setAside }: Sorted): unknown {
    const options = candidates.map(({ id, title }) => ({
      value: id,
      label: title || text.untitled,
    }));
    const goToSetAside = () => this.renderRoot.querySelector<HTMLElement>("#set-aside")?.focus();
    const example = html`<p class="row spread callout example"><b>${text.example.invented}</b>${button(text.example.close, () => this.#show(emptyPile))}</p>`;
    return html`${this.#isExample ? example : nothing}<div class="row fields" role="status">
      ${shown && options.length > 1 ? menuField(text.homework, options, shown.id, (id) => change({ shown: id })) : nothing}
      <p class="lead">${options.length === 1 ? html`<b>${options[0]?.label}</b> · ` : nothing}${text.counted(counted.length)}</p>
      ${setAside.length > 0 ? html`<button type="button" class="warning" @click=${goToSetAside}>${text.setAside.many(setAside.length)}</button>` : nothing}</div>`;
  }

  #keepingSection({ text, pile }: PileView): unknown {
    const clear = () => {
      this.#cleared = pile;
      this.#keep(false);
      this.#show(emptyPile);
    };
    return html`<section class="stack tight"><div class="row spread">
      ${checkField(text.keep, this.#keeping !== "off", (isAsked) => this.#keep(isAsked))}${button(text.clear, clear)}</div>
      ${this.#keeping === "refused" ? html`<p class="problem" role="alert">${text.notKept}</p>` : nothing}
      <p class="note">${text.privacy}</p></section>`;
  }
}

defineOnce("cutoff-class", ClassElement);
