// A message, unlike a timer, is neither delayed nor throttled in a hidden tab.
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The time that long work may take on this thread before it lets the page draw. */
export class TimeSlice {
  readonly #lengthMs: number;
  #start = performance.now();

  constructor(lengthMs: number) {
    this.#lengthMs = lengthMs;
  }

  get isOver(): boolean {
    return performance.now() - this.#start > this.#lengthMs;
  }

  /** Pauses, and starts the next slice. */
  async renew(): Promise<void> {
    await nextTask();
    this.#start = performance.now();
  }
}
