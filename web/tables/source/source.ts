import type { Failure } from "../../i18n/failure.ts";

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** Delimited text. A worker gives it in UTF-8, since bytes change threads without a copy. */
  text: string | Uint8Array;
  /** Set when the text was written from a workbook. */
  delimiter?: string;
  /** False for a sheet that is empty, or has a single row or column. */
  tabular: boolean;
}

export type Opened = { sheets: Sheet[] } | { failure: Failure };

export const refusal = (code: string, details = {}): Opened => ({
  failure: { code, field: "file", details },
});
