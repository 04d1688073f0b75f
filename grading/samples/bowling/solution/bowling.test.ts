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

test('a spare gets a bonus', () => {
  expect(scoreOf([9, 1, 5, ...misses(17)])).toBe(20);
});

test('a strike gets both rolls of the next frame', () => {
  expect(scoreOf([10, 1, 2, ...misses(16)])).toBe(16);
});

test('the tenth frame counts', () => {
  expect(scoreOf([...misses(19), 8])).toBe(8);
});

test.each([-3, 0.5, 12])('a roll of %d is refused', (pins) => {
  expect(() => new Bowling().roll(pins)).toThrow(RangeError);
});
