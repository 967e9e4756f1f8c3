import type { CallName, Core, RequestOf, ResultOf } from "./calls.ts";
import type { Memo } from "./memo.ts";
import { runInPool } from "./pool.ts";

/** Up to this many, a call takes less time than sharing it out would save. */
export const fewRows = 5000;

/**
 * One computation's access to the core. `run`, `call` and `keep` give back the previous
 * computation's very result when asked the same thing, so a drag repeats no fit and no sort.
 */
export class Job {
  /** Cheap calls, done afresh. */
  readonly core: Core;
  /** A short wait before long work. A newer change cancels the computation there at once. */
  readonly rest: () => Promise<void>;
  readonly #memo: Memo;
  readonly #signal: AbortSignal;
  readonly #onProgress: (share: number) => void;
  #started = 0;
  #finished = 0;

  constructor(
    core: Core,
    memo: Memo,
    signal: AbortSignal,
    onProgress: (share: number) => void,
    rest: () => Promise<void>,
  ) {
    this.core = core;
    this.rest = rest;
    this.#memo = memo;
    this.#signal = signal;
    this.#onProgress = onProgress;
  }

  /** A fit or a sort, in a worker. Start batches together: progress counts them. */
  run<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<ResultOf<Name>> {
    return this.keep(["run", name, request], () => this.reserve(1)(name, request));
  }

  /** Counts batches that will start later, and gives the means to run them. Nothing is kept. */
  reserve(batches: number): Job["run"] {
    this.#started += batches;
    return async (name, request) => {
      const result = await runInPool(name, request, this.#memo, this.#signal);
      this.#onProgress(++this.#finished / this.#started);
      return result;
    };
  }

  /** A cheap call, on this thread. */
  call<Name extends CallName>(name: Name, request: RequestOf<Name>): ResultOf<Name> {
    return this.keep([name, request], () => this.core[name](request));
  }

  /** On this thread for few rows, so that a drag waits for no worker; in a worker for many. */
  async sized<Name extends CallName>(
    rows: number,
    name: Name,
    request: RequestOf<Name>,
  ): Promise<ResultOf<Name>> {
    return rows > fewRows ? this.run(name, request) : this.call(name, request);
  }

  /** Any value that depends on `inputs` alone. `produce` must not use this job. */
  keep<Value>(inputs: readonly [string, ...unknown[]], produce: () => Value): Value {
    this.#signal.throwIfAborted();
    return this.#memo.get(inputs, produce);
  }
}
