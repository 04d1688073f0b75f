// Sample: these count although war.ts is broken.
import { War } from './war';

test.each([
  [[], 0],
  [[2], 1],
  [[2, 2], 0],
  [[11, 8], 1],
  [[0], 1],
  [[12, 14, 12], 0],
])('%j gives %i', (deck, result) => {
  expect(War.findWinner(deck)).toBe(result);
});
