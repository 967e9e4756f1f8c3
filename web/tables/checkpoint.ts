import { TimeSlice } from "../engine/tasks.ts";
import type { ReadOptions } from "./table.ts";

/** Lets the page draw, reports the share that is done, and throws if reading was cancelled. */
export type Checkpoint = (share?: number) => Promise<void>;

const longestTaskMilliseconds = 12;

export function checkpointsFor({ signal, onProgress }: ReadOptions): Checkpoint {
  const slice = new TimeSlice(longestTaskMilliseconds);
  return async (share) => {
    if (share !== undefined) onProgress?.(share);
    if (slice.isOver) await slice.renew();
    signal?.throwIfAborted();
  };
}
