// These are the hidden tests of Part 2: other decks for the same rules, and five properties.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { graded } from 'war-harness';
import { War } from '../../solution/war';
import { A_WINS, B_WINS, DRAW, FIRST_TESTS, repeat, resultIfAny, wars } from '../part2-helpers';
import { decksNearTheLimit, decksWithWars, shortDecks } from './part2-decks';
import { playWar } from './part2-model';

graded(
  'very large and very small cards compare correctly',
  { id: 'extreme-values', points: 1.5, rules: ['W1'] },
  () => {
    expect(War.findWinner([100, 99])).toBe(A_WINS);
    expect(War.findWinner([255, 256])).toBe(B_WINS);
    expect(War.findWinner([-10, -9])).toBe(B_WINS);
    expect(War.findWinner([26, 12])).toBe(A_WINS);
    expect(War.findWinner([1, 2])).toBe(B_WINS);
    expect(War.findWinner([-8, -1])).toBe(B_WINS);
    expect(War.findWinner([2 ** 32 + 1, 5])).toBe(A_WINS);
    expect(War.findWinner([-(2 ** 31) - 2, 7])).toBe(B_WINS);
    expect(War.findWinner([2 ** 53 - 2, 2 ** 53 - 1])).toBe(B_WINS);
  },
);

graded('the whole deck is dealt, whatever its length', { id: 'deals-any-length', points: 2, rules: ['W2'] }, () => {
  expect(War.findWinner([8])).toBe(A_WINS);
  expect(War.findWinner([4, 5, 3, 4, 3])).toBe(B_WINS);
  expect(War.findWinner([4, 5, 2, 3, 3])).toBe(B_WINS);
  expect(War.findWinner([...repeat([9, 4], 40), 6])).toBe(A_WINS);
  expect(War.findWinner([...repeat([3, 2], 26), ...repeat([6, 9], 30)])).toBe(B_WINS);
});

graded(
  'a player who runs out after several battles loses',
  { id: 'runs-out-later', points: 1.5, rules: ['W3'] },
  () => {
    expect(War.findWinner([-6])).toBe(A_WINS);
    expect(War.findWinner([2, 9, 3, 8, 4, 7])).toBe(B_WINS);
    expect(War.findWinner([9, 2, 8, 3, 7, 4, 6, 5, 9])).toBe(A_WINS);
  },
);

graded(
  'a player who loses a battle can still win the game',
  { id: 'wins-from-behind', points: 1.5, rules: ['W4'] },
  () => {
    expect(War.findWinner([4, 6, 2, 5, 3])).toBe(B_WINS);
    expect(War.findWinner([5, 2, 2, 8, 6, 8])).toBe(B_WINS);
    expect(War.findWinner([9, 2, 3, 5, 7, 6, 5])).toBe(A_WINS);
    expect(War.findWinner([2, 4, 6, 4, 7, 4, 4])).toBe(A_WINS);
    expect(War.findWinner([8, 3, 9, 5, 3, 4, 5, 2])).toBe(A_WINS);
  },
);

graded('won cards come round again in the right order', { id: 'spoils-replayed', points: 1.5, rules: ['W5'] }, () => {
  expect(War.findWinner([3, 5, 5, 6])).toBe(B_WINS);
  expect(War.findWinner([3, 4, 4, 6, 8])).toBe(A_WINS);
  expect(War.findWinner([3, 4, 6, 3, 2])).toBe(A_WINS);
});

graded(
  'wars can repeat, and the spoils keep growing',
  { id: 'repeated-wars', points: 1.5, rules: ['W6', 'W5'] },
  () => {
    expect(War.findWinner([8, 8, 7, 3, 8, 5, 8, 5, 6, 7, 9])).toBe(A_WINS);
    expect(War.findWinner([6, 6, 6, 2, 5, 9, 3, 7, 4, 6, 9])).toBe(B_WINS);
    expect(War.findWinner([5, 5, 4, 4, 4, 6, 3, 3, 6, 4, 5, 6])).toBe(A_WINS);
    expect(War.findWinner([2, 2, 4, 4, 5, 3, 5, 4, 5, 2, 2, 3])).toBe(A_WINS);
    expect(War.findWinner([7, 7, 7, 8, 5, 3, 2, 6, 9, 8, 5, 8])).toBe(A_WINS);
    expect(War.findWinner([4, 4, 7, 3, 7, 5, 2, 3, 6, 3, 2, 6])).toBe(A_WINS);
    expect(War.findWinner([3, 3, 3, 3, 3, 2, 4, 2, 2, 2, 2, 2, 3, 2, 3, 2, 2, 4])).toBe(B_WINS);
    expect(War.findWinner([2, 2, 2, 2, 4, 3, 2, 4, 2, 3, 4, 3, 2, 4, 4, 4, 4, 4, 3])).toBe(B_WINS);
    expect(War.findWinner([6, 6, 8, 2, 7, 6, 7, 8, 8, 8, 4, 8, 3, 3, 2, 3, 9, 4, 6, 9])).toBe(A_WINS);
    expect(War.findWinner([...wars(5), 4, 8])).toBe(B_WINS);
  },
);

graded('a short war can come after other battles and wars', { id: 'short-war-later', points: 1, rules: ['W7'] }, () => {
  expect(War.findWinner([6, 5, 7, 7])).toBe(DRAW);
  expect(War.findWinner([2, 4, 5, 5])).toBe(DRAW);
  expect(War.findWinner([2, 3, 7, 3, 6, 6, 5])).toBe(A_WINS);
  expect(War.findWinner([4, 6, 4, 3, 3, 6, 4])).toBe(B_WINS);
  expect(War.findWinner([...wars(1), 5, 5, 2, 9, 3])).toBe(DRAW);
  expect(War.findWinner([...wars(2), 5, 5, 2, 9, 3, 8, 4])).toBe(A_WINS);
  expect(War.findWinner([3, 9, 2, 8, 6, 6])).toBe(B_WINS);
});

graded(
  'three cards fight a war, and leave none for its battle',
  { id: 'out-of-cards-after-war', points: 0.5, rules: ['W3', 'W7'] },
  () => {
    expect(War.findWinner([6, 6, 9, 2, 8, 3, 7, 4])).toBe(DRAW);
    expect(War.findWinner([3, 3, 3, 4, 3, 4, 4, 3, 5])).toBe(A_WINS);
    expect(War.findWinner([2, 9, 6, 6, 5, 4, 5, 4, 5, 4])).toBe(B_WINS);
  },
);

graded('a single war adds exactly one battle to the count', { id: 'one-war-counts', points: 1, rules: ['W8'] }, () => {
  expect(War.findWinner([...wars(1), ...repeat([4, 6], 998)])).toBe(B_WINS);
  expect(War.findWinner([...wars(1), ...repeat([4, 6], 999)])).toBe(DRAW);
});

graded(
  'the limit comes before every other ending, for B as for A',
  { id: 'limit-for-both', points: 1, rules: ['W9'] },
  () => {
    expect(War.findWinner(repeat([4, 6], 999))).toBe(B_WINS);
    expect(War.findWinner(repeat([4, 6], 1000))).toBe(DRAW);
    expect(War.findWinner([...repeat([4, 6], 998), 5, 5])).toBe(B_WINS);
    expect(War.findWinner([...repeat([4, 6], 999), 5, 5])).toBe(DRAW);
    expect(War.findWinner([...repeat([4, 6], 999), ...wars(1)])).toBe(DRAW);
    expect(War.findWinner([...repeat([6, 4], 999), ...wars(1), 5, 5])).toBe(DRAW);
  },
);

graded(
  'property: no deck is changed by being played',
  { id: 'any-deck-unchanged', points: 1, rules: ['W10'], after: FIRST_TESTS, catchesStops: true },
  () => {
    fc.assert(
      fc.property(decksWithWars, (deck) => {
        const given = [...deck];
        resultIfAny(given);
        expect(given).toEqual(deck);
      }),
      { numRuns: 20 },
    );
  },
);

graded(
  'property: new values in the same order give the same result',
  { id: 'relabelling', points: 1, rules: ['W1'], after: FIRST_TESTS, catchesStops: true },
  () => {
    fc.assert(
      fc.property(shortDecks, (deck) => {
        // The new values are negative and positive, with odd gaps and many digits.
        const relabelled = deck.map((card) => 14 * card ** 3 - 1111);
        const result = resultIfAny(deck);
        if (result !== undefined) expect(resultIfAny(relabelled)).toEqual(result);
      }),
      { numRuns: 40 },
    );
  },
);

function endsAsTheModelDoes(deck: number[]): void {
  expect(War.findWinner([...deck])).toBe(playWar(deck).result);
}

graded(
  'property: short games over few values end as the rules say',
  { id: 'random-short-games', points: 1, rules: ['W3', 'W4', 'W5', 'W7'] },
  () => {
    fc.assert(fc.property(shortDecks, endsAsTheModelDoes), { numRuns: 120 });
  },
);

graded(
  'property: games full of wars end as the rules say',
  { id: 'random-wars', points: 1, rules: ['W5', 'W6', 'W7'] },
  () => {
    fc.assert(fc.property(decksWithWars, endsAsTheModelDoes), { numRuns: 120 });
  },
);

graded(
  'property: games that end near the limit end as the rules say',
  { id: 'random-near-limit', points: 1, rules: ['W8', 'W9'] },
  () => {
    fc.assert(fc.property(decksNearTheLimit, endsAsTheModelDoes), { numRuns: 20 });
  },
);
