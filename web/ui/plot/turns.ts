// Making a chart takes 10 to 40 ms, so a view's charts take turns with the rest of the page.
import { TimeSlice } from "../../engine/tasks.ts";

const sliceMs = 20;
const waiting: Array<() => void> = [];
let making: Promise<void> | undefined;
/** The first chart of a visit is the slowest, and has a task to itself. */
let isWarm = false;

async function makeAll(): Promise<void> {
  const slice = new TimeSlice(sliceMs);
  if (!isWarm) await slice.renew();
  isWarm = true;
  while (waiting.length > 0) {
    if (slice.isOver) await slice.renew();
    try {
      waiting.shift()?.();
    } catch (error) {
      reportError(error);
    }
  }
  making = undefined;
}

/** At the earliest, once Lit has put the template in the page. */
export function makeInTurn(make: () => void): void {
  waiting.push(make);
  making ??= Promise.resolve().then(makeAll);
}

/** Undefined when no chart is waiting. */
export const chartsMade = (): Promise<void> | undefined => making;
