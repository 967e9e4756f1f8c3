import * as v from "valibot";
import { CutoffError } from "../engine/error.ts";
import type { Entry, Store } from "./store.ts";

/** Version 1 had no `basis`, `first`, `best` or `hints`, and is otherwise the same. */
const version = 2;

/** The value of `help` once the solution is open; below it, the number of hints. */
export const solutionSeen = 3;
export const longestAnswer = 16;
export const lastVariant = 999_999_999;
const mostBlanks = 16;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const questionId = v.pipe(v.string(), v.regex(/^[1-9][a-z]$/));
/** `v.record` alone would take a list, and pass over a key such as `constructor`. */
const byQuestion = <Value extends v.GenericSchema>(value: Value) =>
  v.pipe(
    v.custom<object>(
      (given) =>
        !Array.isArray(given) && Object.keys(given ?? {}).every((id) => v.is(questionId, id)),
    ),
    v.record(v.string(), value),
  );
const answers = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(longestAnswer))),
  v.maxLength(mostBlanks),
);

/** Checked answers, with the answers to other questions that their marks depend on. */
const attempt = v.object({ answers, basis: v.optional(byQuestion(answers)) });

const questionWork = v.pipe(
  v.looseObject({
    /** As written, by the position of the blank. */
    answers,
    /** Whether each answer has been checked since it last changed. */
    checked: v.array(v.boolean()),
    attempts: upTo(Number.MAX_SAFE_INTEGER),
    help: upTo(solutionSeen),
    /** The earlier answers that an ended question is marked from, once they have changed. */
    basis: attempt.entries.basis,
    /** Each blank's first checked answer. Without it, that is the one in `answers`. */
    first: v.optional(attempt),
    /** An attempt between the first and the last, if it earned more than those before it. */
    best: v.optional(attempt),
    /** How many hints had been seen when the solution was opened. */
    hints: v.optional(upTo(solutionSeen)),
  }),
  v.check(({ answers, checked }) => checked.length === answers.length),
);

/** It holds no marks: they are worked out again from the answers. */
const progress = v.object({
  format: v.literal("cutoff-exercise"),
  version: v.picklist([1, version]),
  sheet: v.string(),
  variant: upTo(lastVariant),
  questions: byQuestion(questionWork),
});

export type Attempt = v.InferOutput<typeof attempt>;
export type QuestionWork = v.InferOutput<typeof questionWork>;
export type Progress = v.InferOutput<typeof progress>;
/** By question id; only the questions that were touched. */
export type Work = Readonly<Progress["questions"]>;

export const untouched: QuestionWork = { answers: [], checked: [], attempts: 0, help: 0 };

export const hintsSeen = ({ help, hints = 0 }: QuestionWork) =>
  help < solutionSeen ? help : hints;

export function progressOf(sheet: string, variant: number, questions: Work): Progress {
  return { format: "cutoff-exercise", version, sheet, variant, questions };
}

export const damaged = () => new CutoffError("damagedProgress", "progress");

const laterVersion = v.pipe(v.number(), v.gtValue(version));
const newer = v.union([
  v.object({ format: progress.entries.format, version: laterVersion }),
  v.tuple([laterVersion, v.number()]),
]);

function parse<Schema extends v.GenericSchema>(schema: Schema, given: unknown) {
  const read = v.safeParse(schema, given);
  if (read.success) return read.output;
  throw v.is(newer, given) ? new CutoffError("newerProgress", "progress") : damaged();
}

/** A copy of `given`, if all of it is sound. */
export const checkProgress = (given: unknown): Progress => ({ ...parse(progress, given), version });

/** [version, variant, [id, attempts, help, checked as bits, ...answers, any other fields], …] */
export function compactText({ variant, questions }: Progress): string {
  const rows = Object.entries(questions).map(([id, work]) => {
    const { answers, checked, attempts, help, ...others } = work;
    const bits = checked.reduce((sum, flag, blank) => sum + (flag ? 2 ** blank : 0), 0);
    return [id, attempts, help, bits, ...answers, ...(Object.keys(others).length ? [others] : [])];
  });
  return JSON.stringify([version, variant, ...rows]);
}

const compact = v.tupleWithRest(
  [progress.entries.version, v.number()],
  v.tupleWithRest(
    [v.string(), v.number(), v.number(), upTo(2 ** mostBlanks)],
    v.union([v.string(), v.looseObject({})]),
  ),
);

function expand(given: unknown[]): Progress {
  const [, variant, ...rows] = parse(compact, given);
  const questions = rows.map(([id, attempts, help, bits, ...rest]) => {
    const answers = rest.filter((item) => typeof item === "string");
    const checked = answers.map((_, blank) => ((bits >> blank) & 1) === 1);
    const others = rest.find((item) => typeof item === "object");
    return [id, { ...others, answers, checked, attempts, help }];
  });
  return progressOf("", variant, Object.fromEntries(questions));
}

/** From the JSON of a saved file, or of the compact form. */
export const progressIn = (json: unknown): Progress =>
  checkProgress(Array.isArray(json) ? expand(json) : json);

export const readProgress = (text: string): Progress =>
  progressIn(parse(v.pipe(v.string(), v.parseJson()), text));

/** The work on one sheet and variant. */
export const sheetEntry = (store: Store, sheet: string, variant: number): Entry<Progress> =>
  store.entry(`exercise:${variant}:${sheet}`, {
    empty: progressOf(sheet, variant, {}),
    read: readProgress,
  });

/** The exercise that is open on a sheet. */
export const pageEntry = (store: Store, sheet: string): Entry<string> =>
  store.entry(`page:${sheet}`, {
    empty: "",
    read: (text) => v.parse(v.string(), JSON.parse(text)),
  });

/** The variant that the student has chosen on a sheet, in place of the one that its page gives. */
export const variantEntry = (store: Store, sheet: string, given: number): Entry<number> =>
  store.entry(`variant:${given}:${sheet}`, {
    empty: given,
    read: (text) => v.parse(progress.entries.variant, JSON.parse(text)),
  });
