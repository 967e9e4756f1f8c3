import { readAnswer } from "../i18n/typed-number.ts";
import type { Block, Markdown, NumericBlock, QuizBlock, WrittenBlock } from "./lesson.ts";

/** A teacher's question that counts in the marks. The course's own questions have no points. */
export type OwnQuestion = (QuizBlock | NumericBlock | WrittenBlock) & { points: number };

/** The position of the choice that was picked, or the text that was typed. */
export interface Answer {
  guess?: number | undefined;
  written?: string | undefined;
}

export interface Verdict {
  /** Undefined for a written answer, which the teacher marks. */
  right: boolean | undefined;
  reply?: Markdown | undefined;
  /** The position of the wrong choice or of the expected slip. */
  slip?: number;
}

/** NaN if the text is not a number. */
export const numberIn = (typed: string): number => readAnswer(typed) ?? Number.NaN;

/** Nobody can type 2/3 as a decimal, so it may be rounded: to 0.67, and 2/300 to 0.0067. */
function roundingOf(answer: number): number {
  const size = Math.abs(answer);
  const hasEnd = Math.abs(Number(size.toPrecision(10)) - size) <= 1e-14 * size;
  return hasEnd ? 0 : Math.min(0.005, 10 ** Math.floor(Math.log10(size)) / 20);
}

export const toleranceOf = ({ answer, tolerance }: NumericBlock): number =>
  tolerance.trim() ? Math.abs(numberIn(tolerance)) : roundingOf(numberIn(answer)) || 0;

export function hasRightAnswer(asked: NumericBlock | Pick<QuizBlock, "choices" | "answer">) {
  if ("choices" in asked) return Boolean(asked.choices[asked.answer]?.trim());
  return !Number.isNaN(numberIn(asked.answer) + toleranceOf(asked));
}

/** One that was saved with no right answer is left out, so that it costs nobody a mark. */
export function isOwnQuestion(block: Block): block is OwnQuestion {
  if (!("points" in block) || !block.points) return false;
  return block.type === "written" || hasRightAnswer(block);
}

/** 1,500 is one and a half in French and fifteen hundred in English, so both are tried. */
export function readingsOf(typed: string): number[] {
  const isGrouped = /^\s*[-−+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?\s*$/.test(typed);
  const texts = isGrouped ? [typed, typed.replaceAll(",", "")] : [typed];
  return texts.map(numberIn).filter((value) => !Number.isNaN(value));
}

function markNumber(block: NumericBlock, written: string): Verdict {
  const tolerance = toleranceOf(block);
  // In binary, 0.76 − 0.75 is a little more than 0.01.
  const isWithin = (a: number, b: number) =>
    Math.abs(a - b) <= tolerance + 1e-14 * Math.max(Math.abs(a), Math.abs(b));
  const matches = (typed: string) =>
    readingsOf(written).some((value) => isWithin(value, numberIn(typed)));
  if (matches(block.answer)) return { right: true, reply: block.explanation };
  const slip = block.slips.findIndex(({ value }) => matches(value));
  return slip < 0 ? { right: false } : { right: false, slip, reply: block.slips[slip].reply };
}

/** No answer, or one that cannot be read, is wrong and matches no slip. */
export function markAnswer(
  block: QuizBlock | NumericBlock | WrittenBlock,
  { guess = -1, written = "" }: Answer,
): Verdict {
  if (block.type === "written") return { right: undefined };
  if (block.type === "numeric") return markNumber(block, written);
  if (!(guess in block.choices)) return { right: false };
  const reply = block.replies[guess];
  return guess === block.answer ? { right: true, reply } : { right: false, slip: guess, reply };
}
