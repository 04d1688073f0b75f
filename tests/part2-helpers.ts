// Helpers for the tests of Part 2.
import { War } from '../solution/war';

export const A_WINS = 1;
export const B_WINS = -1;
export const DRAW = 0;

/** Code that does nothing breaks no promise, so the tests of promises wait for one of these to pass. */
export const FIRST_TESTS = ['out-of-cards', 'higher-card-wins', 'any-integers'];

/** These cards over and over: `repeat([5, 3], 2)` is `[5, 3, 5, 3]`. */
export function repeat(cards: readonly number[], times: number): number[] {
  return Array(times).fill(cards).flat();
}

/** The cards for that many tied battles, each with its war. */
export function wars(count: number): number[] {
  return repeat([7], 8 * count);
}

/** Gives `undefined` if the call throws or is stopped, for a test that is about something else. */
export function resultIfAny(deck: number[]): number | undefined {
  try {
    return War.findWinner(deck);
  } catch {
    return undefined;
  }
}
