import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { fingerprint } from "./ids.ts";
import type { StepWork } from "./lesson-work.ts";
import { compactText, type Progress, progressIn } from "./sheet-work.ts";

const version = 2;
const mostBytes = 2 ** 20;

export interface Student {
  name: string;
  number: string;
}

/** A student's answers to a lesson, by the id of the block or the beat. They hold no marks. */
export interface Answers {
  steps: Readonly<Record<string, StepWork>>;
  sheets: Readonly<Record<string, Progress>>;
}

export interface HandIn extends Student, Answers {
  lessonId: string;
  /** The query of the link that sets the homework; or, for a lesson from the builder, nothing. */
  link: string;
  title: string;
  /** By the student's own clock, as `Date.now()` gives it. */
  handedAt: number;
}

const text = v.string();
const typed = v.nullish(text);

/** Lists, because names would make the code half as long again. */
const packed = v.tuple([
  text,
  text,
  text,
  text,
  text,
  v.pipe(v.number(), v.minValue(0), v.maxValue(1e14)),
  v.array(v.tuple([text, v.boolean(), v.nullish(v.number()), typed, typed])),
  v.array(v.tuple([text, v.unknown()])),
]);

const seal = (json: string) => fingerprint(json).toString(16).padStart(8, "0");

/** `CUTOFF2[…]`, in base 64: chat apps give none of its characters a meaning. */
export function codeOf(work: HandIn): string {
  const { lessonId, link, title, name, number, handedAt } = work;
  const steps = Object.entries(work.steps)
    .filter(([, { guess, written }]) => guess !== undefined || written)
    .map(([id, { checked = false, guess, written, first }]) => [
      id,
      checked,
      guess,
      written,
      first,
    ]);
  const sheets = Object.entries(work.sheets).map(([id, sheet]) => [
    id,
    JSON.parse(compactText(sheet)),
  ]);
  const json = JSON.stringify([lessonId, link, title, name, number, handedAt, steps, sheets]);
  const bytes = deflateSync(strToU8(seal(json) + json), { level: 9 });
  const letters = btoa(strFromU8(bytes, true)).replaceAll("=", "");
  return `CUTOFF${version}[${letters.replace(/.{60}/g, "$& ")}]`;
}

// An e-mail may break a line anywhere, and quote it with ">". Notepad's UTF-16 reads as zeros.
const gap = "[\\s>=\\0\\p{Cf}]*";
const opening = `${[..."CUTOFF"].join(gap)}${gap}(\\d+)${gap}\\[`;
const codePattern = new RegExp(`${opening}((?:(?!${opening.replace("(", "(?:")})[^\\]])*)`, "giu");

/** Every code in a conversation, whole or not, with the words that come just before it. */
export function codesIn(conversation: string): Array<{ code: string; before: string }> {
  return Array.from(conversation.matchAll(codePattern), ({ 1: release, 2: body = "", index }) => ({
    code: `CUTOFF${release}[${body.replace(/[^A-Za-z0-9+/]/g, "")}]`,
    before: (
      conversation
        .slice(Math.max(0, index - 100), index)
        .trim()
        .split("\n")
        .at(-1) ?? ""
    ).trim(),
  }));
}

/** It caps what a code can inflate to, and serves for all of a class's codes. */
let room: Uint8Array | undefined;

function unpack(letters: string): HandIn {
  room ??= new Uint8Array(mostBytes);
  const bytes = inflateSync(strToU8(atob(letters), true), { out: room });
  const sealed = strFromU8(bytes);
  const json = sealed.slice(8);
  if (!sealed.startsWith(seal(json))) throw new RangeError("The code has been altered");
  const [lessonId, link, title, name, number, handedAt, steps, sheets] = v.parse(
    packed,
    JSON.parse(json),
  );
  const step = ([id, checked, guess, written, first]: (typeof steps)[number]) => [
    id,
    {
      checked,
      guess: guess ?? undefined,
      written: written ?? undefined,
      first: first ?? undefined,
    },
  ];
  return {
    ...{ lessonId, link, title, name, number, handedAt },
    steps: Object.fromEntries(steps.map(step)),
    sheets: Object.fromEntries(sheets.map(([id, sheet]) => [id, progressIn(sheet)])),
  };
}

export function readCode(code: string): HandIn | "damaged" | "newer" {
  const [, release, letters = ""] = /^CUTOFF(\d+)\[(.*)\]$/.exec(code) ?? [];
  if (Number(release) > version) return "newer";
  try {
    return unpack(letters);
  } catch {
    return "damaged";
  }
}
