import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { War } from './war';

/** Builds a long deck: `repeat([2, 1], 3)` is `[2, 1, 2, 1, 2, 1]`. */
function repeat(cards: number[], times: number): number[] {
  const deck: number[] = [];
  for (let i = 0; i < times; i++) {
    deck.push(...cards);
  }
  return deck;
}

// These examples earn no points by themselves: add tests of your own, rule by rule.
describe('W4: the higher card takes the spoils', () => {
  test('A wins with the higher card', () => {
    expect(War.findWinner([3, 2])).toBe(1);
  });

  test('B wins with the higher card', () => {
    expect(War.findWinner([2, 3])).toBe(-1);
  });

  test('A wins three battles in a row', () => {
    expect(War.findWinner(repeat([3, 2], 3))).toBe(1);
  });

  // A property is checked on 100 inputs that fast-check makes up.
  test('A wins with the higher card, whichever it is', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 8 }), (card) => {
        expect(War.findWinner([card + 1, card])).toBe(1);
      }),
    );
  });
});

describe('W3: a battle needs a card from each player', () => {
  test.todo('neither player has a card');
});
