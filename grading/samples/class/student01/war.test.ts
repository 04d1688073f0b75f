// Sample: compares with a model, and tests the limit by hand.
import fc from 'fast-check';
import { War } from './war';

function model(deck: number[]): number {
  const piles: number[][] = [[], []];
  deck.forEach((card, i) => piles[i % 2].push(card));
  const pot: number[] = [];
  for (let battle = 0; battle < 1000; battle++) {
    for (const n of pot.length ? [3, 1] : [1]) {
      const [a, b] = piles.map((pile) => Number(pile.length >= n));
      if (!a || !b) return a - b;
      pot.push(...piles[0].splice(0, n), ...piles[1].splice(0, n));
    }
    const [a, b] = pot.slice(-2);
    if (a !== b) piles[a > b ? 0 : 1].push(...pot.splice(0));
  }
  return 0;
}

const sevens = (count: number): number[] => Array(count).fill(7);

test.each([
  [[11, 8]],
  [[]],
  [[...sevens(8 * 998), 2, 1]],
  [[...sevens(8 * 999), 2, 1]],
  [sevens(7999)],
])('special deck %#', (deck) => {
  const copy = [...deck];
  expect(War.findWinner(deck)).toBe(model(copy));
  expect(deck).toEqual(copy);
});

test('agrees with the model', () => {
  const decks = fc.array(fc.integer({ min: -1, max: 2 }), { maxLength: 26, size: 'max' });
  fc.assert(
    fc.property(decks, (deck) => War.findWinner([...deck]) === model(deck)),
    { numRuns: 300 },
  );
});
