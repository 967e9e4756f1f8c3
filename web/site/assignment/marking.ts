import type { Core, Grade, QuestionRecord } from "../../engine/calls.ts";
import { shownExercises } from "../../widgets/exercise/parameters.ts";
import { type MarkedQuestion, markQuestions, recordOf } from "../../widgets/exercise/records.ts";
import { type Sheet, sheetOf } from "../../widgets/exercise/sheet.ts";
import type { Assignment } from "../../work/assignment.ts";
import type { Answers } from "../../work/hand-in.ts";
import {
  type Beat,
  type Block,
  isSheet,
  type Lesson,
  type NumericBlock,
  type QuizBlock,
  type SheetBlock,
  type WrittenBlock,
} from "../../work/lesson.ts";
import { LessonWork, type StepWork, sheetName, skipped } from "../../work/lesson-work.ts";
import { hasRightAnswer, isOwnQuestion, markAnswer, type Verdict } from "../../work/questions.ts";
import { type QuestionWork, sheetEntry, untouched } from "../../work/sheet-work.ts";
import type { Store } from "../../work/store.ts";
import { settingsOf } from "./sheets.ts";

/** A question of a lesson, outside its exercise sheets. */
export interface Asked {
  block: QuizBlock | NumericBlock | WrittenBlock;
  /** It comes before the explanation, so a wrong answer costs nothing. */
  isGuess: boolean;
  /** Of the lesson's block that holds it. */
  position: number;
  beat?: Beat;
}

export interface SheetItem extends MarkedQuestion {
  record: QuestionRecord;
  sheet: Sheet;
  work: QuestionWork;
}

export interface StepItem extends Asked {
  record: QuestionRecord;
  step: StepWork;
  first: Verdict;
  last: Verdict;
}

/** One question, with one student's answers and what they are worth. */
export type Item = SheetItem | StepItem;

export const isOnSheet = (item: Item): item is SheetItem => "sheet" in item;
export const isWritten = (item: Item): item is StepItem =>
  !isOnSheet(item) && item.block.type === "written";

export function askedIn(block: Block, position: number): Asked[] {
  const guess = (
    id: string,
    question: string,
    given: Pick<QuizBlock, "choices" | "answer">,
    replies: readonly string[] = [],
  ) => ({
    block: {
      id,
      type: "quiz",
      question,
      choices: given.choices,
      answer: given.answer,
      replies,
    } as const,
    isGuess: true,
    position,
  });
  switch (block.type) {
    case "scene":
      return block.beats.flatMap((beat) =>
        beat.question
          ? { ...guess(beat.id, beat.question.text, beat.question, beat.question.replies), beat }
          : [],
      );
    case "experiment":
      return [guess(block.id, block.question, block, block.replies)];
    case "quiz":
    case "numeric":
    case "written":
      return [{ block, isGuess: false, position }];
    default:
      return [];
  }
}

/** In homework, each of the course's own checks is worth a point. */
function pointsOf({ block, isGuess }: Asked, { assignment }: Lesson): number {
  if (isOwnQuestion(block)) return block.points;
  const isCheck = block.type === "quiz" && !isGuess && block.points === undefined;
  return assignment && isCheck && hasRightAnswer(block) ? 1 : 0;
}

function stepItem(lesson: Lesson, asked: Asked, step: StepWork, awarded: number): StepItem {
  const { block, isGuess } = asked;
  const hasGuess = step.guess !== undefined && step.guess !== skipped;
  // An experiment's guess is final as soon as it is made, and a written answer needs no check.
  const answered = {
    quiz: hasGuess && (step.checked === true || (isGuess && !asked.beat)),
    numeric: step.first !== undefined,
    written: Boolean(step.written?.trim()),
  }[block.type];
  const given = answered ? step : {};
  const first = markAnswer(block, { ...given, written: given.first });
  const last = block.type === "numeric" && !step.checked ? first : markAnswer(block, given);
  const total = pointsOf(asked, lesson);
  const share = ({ right }: Verdict) =>
    right === undefined ? Math.min(1, awarded / (total || 1)) : Number(right);
  const shares = { first: share(first), best: 0, last: share(last) };
  const record = {
    id: block.id,
    total,
    answered,
    ...shares,
    hints: 0,
    firstMistakes: [],
    lastMistakes: [],
  };
  return { ...asked, step, first, last, record };
}

/** `awarded` holds the teacher's points for the written answers, by the id of the block. */
export function stepItems(
  lesson: Lesson,
  steps: Answers["steps"],
  awarded: Readonly<Record<string, number | undefined>> = {},
): StepItem[] {
  return lesson.blocks
    .flatMap(askedIn)
    .map((asked) =>
      stepItem(lesson, asked, steps[asked.block.id] ?? {}, awarded[asked.block.id] ?? 0),
    );
}

function sheetItems(
  core: Core,
  block: SheetBlock,
  progress: Answers["sheets"][string] | undefined,
): SheetItem[] {
  const { variant = 0, questions = {} } = progress ?? {};
  const sheet = sheetOf(core, variant, block.settings.cases, { mistakes: false });
  return markQuestions(sheet, questions, shownExercises(settingsOf(block))).map((marked) => {
    const { id } = marked.question;
    const record = { ...recordOf(marked), id: `${id}/${block.id}` };
    return { ...marked, sheet, work: questions[id] ?? untouched, record };
  });
}

/** Every question of the lesson, in order, marked from the answers alone. */
export function markAnswers(core: Core, lesson: Lesson, { steps, sheets }: Answers): Item[] {
  const asked = stepItems(lesson, steps);
  return lesson.blocks.flatMap((block, position): Item[] => [
    ...asked.filter((item) => item.position === position),
    ...(isSheet(block) ? sheetItems(core, block, sheets[block.id]) : []),
  ]);
}

export function gradeOf(
  core: Core,
  { marking, hintCost, total }: Assignment,
  items: readonly Item[],
): Grade {
  return core.gradeWork({
    marking,
    hintCost,
    outOf: total,
    questions: items.map(({ record }) => record),
  });
}

export function answersIn(store: Store, lesson: Lesson, variant: number): Answers {
  const sheets = lesson.blocks
    .filter(isSheet)
    .map((block) => [block.id, sheetEntry(store, sheetName(lesson, block), variant).value]);
  return {
    steps: new LessonWork(store, lesson.id).reading.steps,
    sheets: Object.fromEntries(sheets),
  };
}
