import type { Core, Grade, QuestionRecord } from "../../engine/calls.ts";
import { type Assignment, usualAssignment } from "../../work/assignment.ts";
import { fingerprint } from "../../work/ids.ts";
import type { Lesson } from "../../work/lesson.ts";
import {
  gradeOf,
  type Item,
  isWritten,
  markAnswers,
  type StepItem,
  stepItems,
} from "../assignment/marking.ts";
import { diagnosed } from "./misconceptions.ts";
import type { Pile } from "./pile.ts";
import { ownerOf, type Submission } from "./register.ts";

export interface Marked extends Submission {
  items: Item[];
  /** Those of the items, with the misconceptions that they show. */
  records: QuestionRecord[];
  grade: Grade;
  /** How many written answers the teacher has yet to mark. */
  waiting: number;
}

/** Points stay with an answer when its student hands the same one in again. */
export const awardKey = (work: Submission, { block, step }: StepItem): string =>
  String(fingerprint([ownerOf(work), block.id, step.written].join("\n")));

/** Marks a class's work on one lesson. Each sheet is marked once, however often the rule changes. */
export class Marker {
  readonly lesson: Lesson;
  readonly #core: Core;
  readonly #items = new Map<string, Item[]>();

  constructor(core: Core, lesson: Lesson) {
    this.#core = core;
    this.lesson = lesson;
  }

  rulesIn({ rules }: Pile): Assignment {
    return rules[this.lesson.id] ?? this.lesson.assignment ?? usualAssignment;
  }

  #itemsOf(work: Submission): Item[] {
    if (!this.#items.has(work.id))
      this.#items.set(work.id, markAnswers(this.#core, this.lesson, work));
    return this.#items.get(work.id) as Item[];
  }

  mark(work: Submission, pile: Pile): Marked {
    const prepared = this.#itemsOf(work);
    const written = prepared.filter(isWritten).filter(({ record }) => record.answered);
    const awarded = Object.fromEntries(
      written.map((item) => [item.block.id, pile.awarded[awardKey(work, item)]]),
    );
    const steps = written.length > 0 ? stepItems(this.lesson, work.steps, awarded) : [];
    const items = prepared.map(
      (item) => steps.find(({ record }) => record.id === item.record.id) ?? item,
    );
    const waiting = written.filter(
      ({ block, record }) => record.total > 0 && awarded[block.id] === undefined,
    ).length;
    const grade = gradeOf(this.#core, this.rulesIn(pile), items);
    return { ...work, items, records: items.map(diagnosed), waiting, grade };
  }

  resultsOf(students: Marked[], pile: Pile) {
    const rules = this.rulesIn(pile);
    const summary = this.#core.summarizeClass({
      outOf: rules.total,
      students: students.map(({ records }) => records),
      marks: students.flatMap(({ grade }) => grade.mark ?? []),
    });
    return { lesson: this.lesson, rules, students, summary };
  }
}

export type Results = ReturnType<Marker["resultsOf"]>;
