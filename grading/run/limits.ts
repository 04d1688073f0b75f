// Sets how long code may run. Each limit comes from the input, what the solution costs, and the
// settings.
import type { Limits } from '../sandbox/protocol';

/** One session cost the solution this much. */
export interface Cost {
  steps: number;
  /** The time is rounded up, and is 0 if it is too small to measure. */
  cpuMs: number;
  /** This is the length of all that the test sent. */
  characters: number;
}

/** Returns the seconds of CPU time for a second try, given the length of the input in characters. */
export type TimeLimit = (characters: number) => number;

const DEFAULT_SECONDS = 2;
export const TIMES_THE_SOLUTION = { firstTry: 10, secondTry: 50 };
export const UNLIMITED_STEPS = 1e15;

/** The solution has no cost to go by, so its limits only stop one that never ends. */
export const SOLUTION_LIMITS: Limits = { steps: UNLIMITED_STEPS, cpuMs: 30_000 };

/** A session of this many steps costs far more than a round trip to the sandbox. It is no limit. */
export const HEAVY_STEPS = 200_000;

/** Once this many calls of a part have been stopped by time or memory, no more calls are made. */
export const MAX_SLOW_STOPS = 12;
/** No more calls are made either, once the second tries that finished have taken this long in all. */
export const MAX_SECOND_TRIES_MS = 10 * 60_000;

/** The grader's share of a callback's time is not on the sandbox's clock, so callbacks are counted. */
const callbacksFor = (characters: number): number => 1000 + characters / 2;
const TIMES_THE_CALLBACKS = 10;

/**
 * Ordinary code stays far below this, even if it walks its whole input at every step. The time is
 * several times what a million steps take, so that the count, which is repeatable, stops a loop first.
 */
export function firstTry({ steps, cpuMs, characters }: Cost, scale: number): Limits {
  return {
    steps: (1_000_000 + steps * (100 + characters)) * scale,
    cpuMs: (1000 + characters / 25 + TIMES_THE_SOLUTION.firstTry * cpuMs) * scale,
    callbacks: callbacksFor(characters) * scale,
  };
}

export function secondTry(cost: Cost, scale: number, timeLimit?: TimeLimit): Limits {
  const stated = 1000 * (timeLimit?.(cost.characters) ?? DEFAULT_SECONDS);
  const cpuMs = Math.max(stated, TIMES_THE_SOLUTION.secondTry * cost.cpuMs) * scale;
  const callbacks = TIMES_THE_CALLBACKS * callbacksFor(cost.characters) * scale;
  return { steps: UNLIMITED_STEPS, cpuMs, callbacks };
}

/** A host that gives up on a long run can name the second by which the calls must have ended. */
export function isPastDeadline(): boolean {
  return process.uptime() > (Number(process.env.WAR_DEADLINE_SECONDS) || Infinity);
}
