// Sample: the last row is wrong.
import { War } from './war';

test.each([
  [[], 0],
  [[2], 1],
  [[2, 2], 0],
  [[5, 5, 2, 4, 3], 1],
])('%j gives %i', (deck, result) => {
  expect(War.findWinner(deck)).toBe(result);
});
