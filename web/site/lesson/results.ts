export type Awaiting<Value> = { value: Value } | { error: unknown } | undefined;

/** Answers that take a moment, for a view that cannot wait: it is redrawn as each one comes. */
export class Results<Value> {
  readonly #known = new Map<string, Awaiting<Value>>();
  readonly #redraw: () => void;

  /** How many have come so far. */
  arrivals = 0;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Undefined until it has been computed. */
  get(key: string, compute: () => Promise<Value>): Awaiting<Value> {
    if (!this.#known.has(key)) {
      this.#known.set(key, undefined);
      compute()
        .then((value) => this.#known.set(key, { value }))
        .catch((error) => this.#known.set(key, { error }))
        .then(() => {
          this.arrivals++;
          this.#redraw();
        });
    }
    return this.#known.get(key);
  }
}
