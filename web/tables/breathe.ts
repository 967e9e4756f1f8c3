import { nextTask } from "../engine/pool.ts";
import type { ReadOptions } from "./table.ts";

/** Lets the page draw, reports the share that is done, and throws if reading was cancelled. */
export type Breathe = (share?: number) => Promise<void>;

const longestPause = 12;

export function breather({ signal, onProgress }: ReadOptions): Breathe {
  let since = performance.now();
  return async (share) => {
    if (share !== undefined) onProgress?.(share);
    if (performance.now() - since > longestPause) {
      await nextTask();
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}
