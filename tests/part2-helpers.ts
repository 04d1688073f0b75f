// The tests of Part 2 share these names and helpers.
import { War } from '../solution/war';

export const A_WINS = 1;
export const B_WINS = -1;
export const DRAW = 0;

/** Even code that does nothing leaves its array unchanged, so such tests wait until one of these passes. */
export const FIRST_TESTS = ['out-of-cards', 'higher-card-wins', 'any-integers'];

/** For example, `repeat([5, 3], 2)` is `[5, 3, 5, 3]`. */
export function repeat(cards: readonly number[], times: number): number[] {
  return Array(times).fill(cards).flat();
}

/** These cards make that many tied battles, each with its war. */
export function wars(count: number): number[] {
  return repeat([7], 8 * count);
}

/** A test that is not about the result uses this, so that it goes on if the call throws or is stopped. */
export function resultIfAny(deck: number[]): number | undefined {
  try {
    return War.findWinner(deck);
  } catch {
    return undefined;
  }
}
