import type { Core, RequestOf } from "../../engine/calls.ts";
import { readSheetCases } from "./own-cases.ts";

/** One variant: what is given, the answer key, and the matrices that its solutions quote. */
export function sheetOf(core: Core, variant: number, ownCases = "", { mistakes = true } = {}) {
  const own = ownCases ? readSheetCases(ownCases) : undefined;
  const which = { variant, ...(own && { cases: { labels: own.labels, scores: own.scores } }) };
  const sheet = core.exerciseSheet({ ...which, mistakes });
  const { cases, lowerThreshold } = sheet.screening;
  return {
    ...sheet,
    own,
    usual: () => core.evaluate({ ...cases, threshold: sheet.threshold }),
    lower: () => core.evaluate({ ...cases, threshold: lowerThreshold }),
    alwaysHealthy: () => core.evaluate({ ...sheet.rareCases, threshold: 1 }),
    mark: (request: Omit<RequestOf<"markSheet">, "variant" | "cases">) =>
      core.markSheet({ ...request, ...which }),
    answers(id: string): number[] {
      const blanks = sheet.questions.find((question) => question.id === id)?.blanks ?? [];
      return blanks.map((blank) => blank.answer ?? Number.NaN);
    },
  };
}

export type Sheet = ReturnType<typeof sheetOf>;
