import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { War } from '../../../solution/war';
import { Card, Deck, Stack } from '../../../starter/adt';
import { decksNearTheLimit, decksWithWars, shortDecks } from '../../../tests/secret/part2-decks';
import { playWar } from '../../../tests/secret/part2-model';
import { repeat, showDeck } from '../../../tests/support/deck';
import { WAR_MISTAKES } from '../../../tests/support/secret/war/mistakes';
import { play } from '../../../tests/support/secret/war/model';
import { parseDeck } from '../../../tests/support/parse-deck';
import { RULES } from '../../../tests/support/secret/war/rulebook';
import { traceWar } from '../../../tests/support/secret/war/trace';
import { source } from '../testing/slips';

describe('the model', () => {
  const anyDeck = fc.oneof(
    shortDecks,
    decksWithWars,
    decksNearTheLimit,
    fc.array(fc.integer({ min: -2, max: 2 })),
  );

  test('agrees with the solution, and with the short model of the properties', () => {
    fc.assert(
      fc.property(anyDeck, (deck) =>
        [play(deck), playWar(deck)].every(({ result }) => result === War.findWinner(deck)),
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test('gives the same game when it skips cycles, whatever the mistake', () => {
    const outline = ({ result, ending, battles }) => [result, ending, battles];
    const small = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 14, size: 'max' });
    const holds = (deck, { changes }) => {
      const rules = { ...RULES, ...changes };
      expect(outline(play(deck, rules))).toEqual(outline(play(deck, rules, { watch() {} })));
    };
    fc.assert(fc.property(small, fc.constantFrom(...WAR_MISTAKES), holds), {
      seed: 1,
      numRuns: 1000,
      unbiased: true,
    });
  });

  test('is tried on repeated wars, short wars and the limit', () => {
    const games = (decks) =>
      fc.sample(decks, { seed: 1, numRuns: 100 }).map((deck) => {
        let longest = 0;
        return {
          ...play(deck, RULES, { watch: (_, { wars }) => (longest = Math.max(longest, wars)) }),
          longest,
        };
      });
    expect(games(decksWithWars).filter(({ longest }) => longest > 1).length).toBeGreaterThan(40);
    expect(games(shortDecks).filter(({ ending }) => ending === 'short war').length).toBeGreaterThan(
      30,
    );
    expect(new Set(games(decksNearTheLimit).map(({ battles }) => battles))).toEqual(
      new Set([997, 998, 999, 1000]),
    );
  });
});

describe('typed decks', () => {
  test.each([
    ['3 2', [3, 2]],
    ['3,2', [3, 2]],
    [' [3, 2] ', [3, 2]],
    ['K a 10♥', [13, 14, 10]],
    ['[]', []],
    ['-1, 0', [-1, 0]],
    ['[2,1]x2 3', [2, 1, 2, 1, 3]],
    ['0 × 3', [0, 0, 0]],
    ['[[1]*2 2]X2', [1, 1, 2, 1, 1, 2]],
  ])('%s', (text, deck) => expect(parseDeck(text)).toEqual(deck));

  test.each(['1.5', '[1', '1]', 'x3', '2x', 'Z', '[1]x999999999999', '[2,1]x1,000'])(
    '%s is refused',
    (text) => expect(() => parseDeck(text)).toThrow(/Write a deck like/),
  );

  test('any deck that is shown can be typed back', () => {
    const run = fc
      .tuple(fc.array(fc.integer(), { maxLength: 3 }), fc.nat(40))
      .map(([cards, n]) => repeat(cards, n));
    fc.assert(
      fc.property(
        fc.array(run),
        (runs) => void expect(parseDeck(showDeck(runs.flat()))).toEqual(runs.flat()),
      ),
    );
  });
});

test('the assignment text has the real trace', () => {
  expect(source('starter/README.md')).toContain(traceWar([2, 2, 8, 6, 9, 7, 10, 11, 5, 6, 4, 4]));
});

describe('the provided types', () => {
  function shuffled(deck: Deck, seed: number) {
    deck.shuffle(seed);
    return Array.from({ length: deck.size() }, () => deck.deal()).join(' ');
  }

  test('a seed decides the shuffle, and no order is favoured', () => {
    expect(shuffled(Deck.standard(), 7)).toBe(shuffled(Deck.standard(), 7));
    expect(new Set(shuffled(Deck.standard(), 7).split(' ')).size).toBe(52);
    const counts = new Map();
    for (let seed = 0; seed < 6000; seed++) {
      const order = shuffled(new Deck([2, 3, 4].map((value) => new Card(value, 'clubs'))), seed);
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect([...counts.values()].filter((count) => Math.abs(count - 1000) < 90)).toHaveLength(6);
  });

  test('misuse is refused in words', () => {
    expect(() => new Card(1, 'clubs')).toThrow(/from 2 to 14/);
    expect(() => new Deck([]).deal()).toThrow(/empty deck/);
    expect(() => new Stack().pop()).toThrow(/stack is empty/);
  });
});
