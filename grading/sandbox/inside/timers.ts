// Timers run on the sandbox's own clock, so waiting takes no time. They fire only in tests.
import { advanceTo, now } from './repeatable';

type Callback = (...args: unknown[]) => void;

const timers = new Map<number, { due: number; fire: () => void }>();
let lastId = 0;

function schedule(callback: Callback, delay: number, args: unknown[], repeats: boolean): number {
  const id = ++lastId;
  const wait = (): unknown => timers.set(id, { due: now() + (Number(delay) || 1), fire });
  function fire(): void {
    timers.delete(id);
    if (repeats) wait();
    callback(...args);
  }
  wait();
  return id;
}

const cancel = (id: number): void => void timers.delete(id);

export const timerGlobals = {
  setTimeout: (callback: Callback, delay = 0, ...args: unknown[]) =>
    schedule(callback, delay, args, false),
  setInterval: (callback: Callback, delay = 0, ...args: unknown[]) =>
    schedule(callback, delay, args, true),
  setImmediate: (callback: Callback, ...args: unknown[]) => schedule(callback, 0, args, false),
  queueMicrotask: (callback: () => void) => void Promise.resolve().then(callback),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
};

/** Fires the earliest timer that is due by the deadline. Returns whether there was one. */
export function fireNextTimer(deadline: number): boolean {
  let first: { due: number; fire: () => void } | undefined;
  for (const timer of timers.values()) if (!first || timer.due < first.due) first = timer;
  if (!first || first.due > deadline) return false;
  advanceTo(first.due);
  first.fire();
  return true;
}
