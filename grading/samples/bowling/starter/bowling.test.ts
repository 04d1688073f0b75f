import { expect, test } from '@jest/globals';
import { Bowling } from './bowling';

/** Plays a game with these rolls, and gives its score. */
function scoreOf(rolls: number[]): number {
  const game = new Bowling();
  for (const pins of rolls) game.roll(pins);
  return game.score();
}

/** Gives this many rolls that hit nothing. */
function misses(count: number): number[] {
  return Array(count).fill(0);
}

test('a game of misses scores 0', () => {
  expect(scoreOf(misses(20))).toBe(0);
});

// Add your own tests here.
