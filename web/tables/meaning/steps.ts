// Work that is written once, as a generator, and run either at once or with pauses for a page.
import type { CallName, RequestOf, ResultOf } from "../../engine/calls.ts";
import { runInPool } from "../../engine/pool.ts";
import { runsHere } from "../../engine/threads.ts";
import { checkpointsFor } from "../checkpoint.ts";
import { tableCore } from "../core.ts";

interface Call {
  name: CallName;
  request: never;
}

/** A bare `yield` marks a place where the work may pause. */
export type Steps<Result> = Generator<Call | undefined, Result, unknown>;

/** A call of the core that may be long enough for a worker. */
export function* call<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
): Steps<ResultOf<Name>> {
  return (yield { name, request: request as never }) as ResultOf<Name>;
}

/** `items.map(make)`, which may pause after each item. */
export function* mapInSteps<Item, Made>(
  items: readonly Item[],
  make: (item: Item) => Made,
): Steps<Made[]> {
  const made: Made[] = [];
  for (const item of items) {
    made.push(make(item));
    yield;
  }
  return made;
}

const callHere = ({ name, request }: Call) => tableCore()[name](request);

export function atOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value && callHere(step.value));
  return step.value;
}

export async function withPauses<Result>(
  steps: Steps<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const checkpoint = checkpointsFor({ signal });
  const answer = (asked: Call) =>
    runsHere(asked.name, asked.request)
      ? callHere(asked)
      : runInPool(asked.name, asked.request, asked, signal);
  let step = steps.next();
  while (!step.done) {
    await checkpoint();
    step = steps.next(step.value && (await answer(step.value)));
  }
  return step.value;
}
