// Students get no file from a folder called `secret`, so these tests are hidden.
import { expect } from '@jest/globals';
import { graded } from 'war-harness';
import { Bowling } from '../../solution/bowling';
import { misses, scoreOf } from '../helpers';

graded('a spare is ten pins within one frame', { points: 2, rules: ['B2'] }, () => {
  expect(scoreOf([0, 10, 3, 4, ...misses(16)])).toBe(13 + 7);
  expect(scoreOf([1, 6, 4, 2, ...misses(16)])).toBe(7 + 6);
});

graded('whole games', { points: 3, rules: ['B3', 'B2', 'B4'] }, () => {
  expect(scoreOf(Array(12).fill(10))).toBe(300);
  expect(scoreOf(Array(21).fill(5))).toBe(150);
  const mixed = [3, 5, 2, 7, 9, 1, 10, 4, 4, 10, 10, 6, 4, 0, 8, 2, 5];
  expect(scoreOf(mixed)).toBe(8 + 9 + 20 + 18 + 8 + 26 + 20 + 10 + 8 + 7);
});

graded('a roll that is refused does not count', { points: 2, rules: ['B5'] }, () => {
  const game = new Bowling();
  expect(() => game.roll(2.5)).toThrow(RangeError);
  for (const pins of [6, 2, ...misses(18)]) game.roll(pins);
  expect(game.score()).toBe(8);
});

graded('two games keep their own scores', { rules: ['B1'] }, () => {
  expect(scoreOf([5, 1, ...misses(18)])).toBe(6);
  expect(scoreOf([...misses(18), 2, 7])).toBe(9);
});
