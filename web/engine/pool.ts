import type { CallName, Reply, RequestOf, ResultOf } from "./calls.ts";
import { compiledEngine, loadCore } from "./core.ts";
import { bytesOf } from "./cost.ts";
import { requireMemory, workersFor } from "./device.ts";
import { valueOrThrow } from "./error.ts";
import { type List, listsToHold, swapLists } from "./long-lists.ts";
import { nextTask } from "./tasks.ts";
import createWorker from "./worker.ts?standalone";

interface Batch {
  name: CallName;
  request: unknown;
  owner: object;
  bytes: number;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

interface Lane {
  worker: Worker;
  ready: boolean;
  batch?: Batch | undefined;
  /** The most that one of its batches has needed. Wasm never gives memory back. */
  bytes: number;
  /** The long lists that its worker holds. */
  held?: { owner: object; lists: List[] } | undefined;
}

const itemsPerTask = 500_000;
// A worker that has grown this large is closed when the pool has been idle for this long.
const largeBytes = 50e6;
const idleMs = 5000;
const queue: Batch[] = [];
const lanes = new Set<Lane>();
let workersBlocked = false;
let drainingHere = false;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Owners take turns, so that a quick one does not wait for the whole of a forest. */
function takeBatch(): Batch | undefined {
  const batch = queue.shift();
  queue.sort((a, b) => Number(a.owner === batch?.owner) - Number(b.owner === batch?.owner));
  return batch;
}

function settle(batch: Batch, answer: () => unknown): void {
  try {
    batch.resolve(answer());
  } catch (error) {
    batch.reject(error);
  }
}

function close(lane: Lane): void {
  lane.worker.terminate();
  lanes.delete(lane);
}

let scriptAddress: string | undefined;

function open(): void {
  // A classic script, since module workers do not start from file:// or in a sandboxed frame.
  scriptAddress ??= URL.createObjectURL(
    new Blob([`onmessage = (${createWorker})().answer`], { type: "text/javascript" }),
  );
  const lane: Lane = { worker: new Worker(scriptAddress), ready: false, bytes: 0 };
  const broke = (cause: string) => {
    close(lane);
    workersBlocked ||= !lane.ready;
    lane.batch?.reject(new Error(cause));
    dispatch();
  };
  lanes.add(lane);
  lane.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (lane.batch) settle(lane.batch, () => valueOrThrow(data));
    lane.batch = undefined;
    lane.ready = true;
    dispatch();
  };
  lane.worker.onerror = (event) => {
    event.preventDefault();
    broke(event.message);
  };
  compiledEngine()
    .then((module) => lane.worker.postMessage(module))
    .catch((error) => broke(String(error)));
}

async function drainHere(): Promise<void> {
  drainingHere = true;
  while (queue.length > 0) {
    await nextTask();
    const batch = takeBatch();
    await loadCore()
      .then((core) => batch?.resolve(core[batch.name](batch.request as never)))
      .catch((error) => batch?.reject(error));
  }
  drainingHere = false;
}

/** Copies to the worker the lists that it lacks, a few to a task so that the page stays live. */
async function sendLists(lane: Lane, owner: object, needed: List[]): Promise<void> {
  const held = lane.held?.owner === owner ? lane.held.lists : [];
  const lists = listsToHold(needed, held);
  lane.held = { owner, lists };
  lane.worker.postMessage({ keep: lists.map((list) => held.indexOf(list)) });
  let room = 0;
  for (const [heldAt, original] of lists.entries()) {
    if (held.includes(original)) continue;
    if (room < original.length) {
      await nextTask();
      room = itemsPerTask;
    }
    if (!lanes.has(lane)) return;
    room -= original.length;
    const list = original.slice();
    lane.worker.postMessage({ heldAt, list }, "buffer" in list ? [list.buffer] : []);
  }
}

async function start(lane: Lane, batch: Batch): Promise<void> {
  lane.batch = batch;
  lane.bytes = Math.max(lane.bytes, batch.bytes);
  try {
    const lists: List[] = [];
    const request = swapLists(batch.request, (list) => ({ heldAt: lists.push(list) - 1 }));
    if (lists.length > 0) await sendLists(lane, batch.owner, lists);
    lane.worker.postMessage({ name: batch.name, request });
  } catch (error) {
    lane.batch = lane.held = undefined;
    batch.reject(error);
    queueMicrotask(dispatch);
  }
}

/** Closes idle workers until the largest batch could run in all that remain. Gives that number. */
function shrinkToFit(): number {
  const size = workersFor(
    [...lanes, ...queue].reduce((most, { bytes }) => Math.max(most, bytes), 1),
  );
  const smallestFirst = [...lanes].sort((a, b) => a.bytes - b.bytes);
  for (const lane of smallestFirst) if (lanes.size > size && !lane.batch) close(lane);
  return size;
}

function releaseLargeWorkersLater(): void {
  clearTimeout(idleTimer);
  const large = [...lanes].filter((lane) => lane.bytes > largeBytes && !lane.batch);
  if (large.length > 0) idleTimer = setTimeout(() => large.forEach(close), idleMs);
}

/** Hands out the queue, and starts workers for the rest of it and for `expected` more batches. */
export function dispatch(expected = 0): void {
  const room = shrinkToFit() - lanes.size;
  for (const lane of lanes) {
    while (lane.ready && !lane.batch && queue.length > 0) start(lane, takeBatch() as Batch);
  }
  const starting = [...lanes].filter((lane) => !lane.ready).length;
  try {
    const wanted = workersBlocked ? 0 : Math.min(room, queue.length + expected - starting);
    for (let count = 0; count < wanted; count++) open();
  } catch {
    workersBlocked = true;
  }
  if (workersBlocked && !drainingHere) drainHere();
  releaseLargeWorkersLater();
}

function cancel(batch: Batch): void {
  if (queue.includes(batch)) queue.splice(queue.indexOf(batch), 1);
  // Wasm cannot be interrupted, so its worker goes.
  for (const lane of lanes) if (lane.batch === batch) close(lane);
  queueMicrotask(dispatch);
}

/**
 * Runs a call in the page's pool of workers or, where they are blocked, between frames. Calls with
 * one `owner` wait in one line, and share the workers' copies of a long list, so that list must not
 * change between them.
 */
export function runInPool<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  owner: object,
  signal?: AbortSignal,
): Promise<ResultOf<Name>> {
  const settled = new AbortController();
  return new Promise<unknown>((resolve, reject) => {
    signal?.throwIfAborted();
    const batch = { name, request, owner, bytes: bytesOf(name, request), resolve, reject };
    requireMemory(batch.bytes, "data");
    const abandon = () => {
      cancel(batch);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abandon, { signal: settled.signal });
    queue.push(batch);
    dispatch();
  }).finally(() => settled.abort("settled")) as Promise<ResultOf<Name>>;
}

/** Gives back the memory of workers that have nothing to do; the next call starts new ones. */
export function releaseIdleWorkers(): void {
  if (queue.length === 0) for (const lane of lanes) if (!lane.batch) close(lane);
}
