import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { graded } from 'war-harness';
import { Bowling } from '../solution/bowling';
import { misses, scoreOf } from './helpers';

// A plain test is worth one point.
test('a game scores the pins that fall', () => {
  expect(scoreOf(misses(20))).toBe(0);
  expect(scoreOf([3, 4, ...misses(18)])).toBe(7);
});

// A property holds for many inputs, which fast-check makes up.
graded('with no spare or strike, the score is the sum of the rolls', { rules: ['B1'] }, () => {
  const lowRoll = fc.integer({ min: 0, max: 4 });
  const game = fc.array(lowRoll, { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(game, (rolls) => {
      const sum = rolls.reduce((total, pins) => total + pins, 0);
      expect(scoreOf(rolls)).toBe(sum);
    }),
    { numRuns: 20 },
  );
});

graded('a spare adds the next roll', { points: 3, rules: ['B2'] }, () => {
  expect(scoreOf([7, 3, 4, 2, ...misses(16)])).toBe(14 + 6);
  expect(scoreOf([7, 3, 0, 2, ...misses(16)])).toBe(10 + 2);
});

graded('a strike adds the next two rolls', { points: 3, rules: ['B3'] }, () => {
  expect(scoreOf([10, 4, 2, ...misses(16)])).toBe(16 + 6);
  expect(scoreOf([10, 10, 4, 2, ...misses(14)])).toBe(24 + 16 + 6);
});

graded('extra rolls after the tenth frame count once', { points: 2, rules: ['B4'] }, () => {
  expect(scoreOf([...misses(18), 7, 3, 5])).toBe(15);
  expect(scoreOf([...misses(18), 10, 4, 2])).toBe(16);
});

graded('a roll knocks down 0 to 10 pins', { points: 2, rules: ['B5'] }, () => {
  const game = new Bowling();
  expect(() => game.roll(11)).toThrow(RangeError);
  expect(() => game.roll(-1)).toThrow(RangeError);
  expect(() => game.roll(10)).not.toThrow();
});
