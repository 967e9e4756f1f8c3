import { html } from "lit";
import type { Blank, QuestionMarks, QuestionRecord } from "../../engine/calls.ts";
import type { Look } from "../../ui/look.ts";
import { isStatement } from "../../widgets/exercise/checking.ts";
import { optionLabel } from "../../widgets/exercise/scene.ts";
import type { Lesson } from "../../work/lesson.ts";
import type { Verdict } from "../../work/questions.ts";
import { type Quote, withPremise } from "../assignment/answer-table.ts";
import {
  askedIn,
  type Item,
  isOnSheet,
  type SheetItem,
  type StepItem,
} from "../assignment/marking.ts";
import { sheetScene } from "../assignment/text.ts";
import { chapters } from "../course/index.ts";
import { statementHomes } from "../course/statements.ts";
import { type Cure, curesByQuestion, type Family, families } from "./cures.ts";
import { classText } from "./text.ts";

// A misconception's name is that of its family; or, for one wrong option, that option followed by a
// space and the id of its record.

const familyOf = new Map(
  Object.entries(families).flatMap(([family, { mistakes = [family] }]) =>
    mistakes.map((mistake) => [mistake, family]),
  ),
);

function nameOf({ question, record }: SheetItem, blank: Blank, mistake: string): string {
  if (question.id in curesByQuestion) return `${mistake} ${record.id}`;
  if (blank.name !== "metric") return familyOf.get(mistake) as string;
  const confused = [mistake, blank.options[blank.answer as number]].sort().join();
  return (
    { "precision,recall": "precisionAndRecall", "accuracy,precision": "accuracyAndPrecision" }[
      confused
    ] ?? "metricMeaning"
  );
}

function sheetSuspects(item: SheetItem, { blanks }: QuestionMarks): string[][] {
  return blanks.flatMap(({ verdict, mistakes }, at) => {
    if (verdict !== "wrong") return [];
    const blank = item.question.blanks[at] as Blank;
    if (isStatement(item.question)) {
      return [[`${blank.options[1 - Number(blank.answer)]} ${item.record.id}`]];
    }
    return [[...new Set(mistakes.map((mistake) => nameOf(item, blank, mistake)))]];
  });
}

/** The item's record, with the misconceptions that its wrong answers point to. */
export function diagnosed(item: Item): QuestionRecord {
  const { record } = item;
  if (isOnSheet(item)) {
    return {
      ...record,
      firstMistakes: sheetSuspects(item, item.first),
      lastMistakes: sheetSuspects(item, item.last),
    };
  }
  const suspects = ({ slip }: Verdict) => (slip === undefined ? [] : [[`${slip} ${record.id}`]]);
  return { ...record, firstMistakes: suspects(item.first), lastMistakes: suspects(item.last) };
}

export interface Described {
  /** What the students did, to follow "61 of 148". */
  did: unknown;
  /** The question, where `did` makes no sense without it. */
  question?: unknown;
  /** The teacher's own reply, for a question that no chapter holds. */
  reply?: unknown;
  cure?: Cure | undefined;
  /** Students could try again, so there is a first answer and a last. */
  canMend: boolean;
  isGuess: boolean;
}

/** Where the course asks the same question. A guess is settled by its own picture. */
function cureOfStep({ block }: StepItem, { language }: Lesson): Cure | undefined {
  for (const { id: chapter, text } of chapters) {
    const asked = text[language].blocks
      .flatMap(askedIn)
      .find((each) => each.block.question === block.question);
    if (!asked) continue;
    const { id } = asked.block;
    const home = Object.values(statementHomes).find(
      (each) => each.chapter === chapter && each.quiz === id,
    );
    return [chapter, home?.beat ?? id];
  }
  return undefined;
}

function describeStep(
  look: Look,
  quote: Quote,
  lesson: Lesson,
  item: StepItem,
  slip: number,
): Described {
  const { block, isGuess } = item;
  const { answered, guessed } = classText[look.language].ranking;
  const chosen = block.type === "quiz" && {
    value: block.choices[slip],
    reply: block.replies[slip],
  };
  const { value = "", reply = "" } =
    chosen || (block.type === "numeric" && block.slips[slip]) || {};
  const cure = cureOfStep(item, lesson);
  return {
    did: html`${isGuess ? guessed : answered} <q>${quote(item, value)}</q>`,
    question: withPremise(quote, item),
    reply: cure || !reply ? undefined : quote(item, reply),
    cure,
    canMend: block.type === "numeric",
    isGuess,
  };
}

function describeOption(look: Look, { sheet, question }: SheetItem, option: string): Described {
  const scene = sheetScene(look, sheet);
  const home = statementHomes[question.id];
  const label = optionLabel(scene, question, question.blanks[0] as Blank, option);
  return {
    did: html`${classText[look.language].ranking.answered} <q>${label.replace(/\.$/, "")}</q>`,
    question: `${question.id}. ${scene.textOf(question).ask}`,
    cure: home ? [home.chapter, home.beat] : curesByQuestion[question.id],
    canMend: !home,
    isGuess: false,
  };
}

/** `items` are those of any one student. */
export function describe(
  look: Look,
  quote: Quote,
  lesson: Lesson,
  items: readonly Item[],
  name: string,
): Described {
  const [, option = "", id] = /^(\S+) (.*)$/s.exec(name) ?? [];
  const item = items.find(({ record }) => record.id === id);
  if (item)
    return isOnSheet(item)
      ? describeOption(look, item, option)
      : describeStep(look, quote, lesson, item, Number(option));
  const did = classText[look.language].misconceptions[name as Family];
  return { did, cure: families[name as Family].cure, canMend: true, isGuess: false };
}
