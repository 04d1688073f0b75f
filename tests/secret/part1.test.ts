// These are the hidden tests of Part 1: other decks for the same rules, and two properties.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { graded } from 'war-harness';
import { afterRounds, card, CARD_NAMES, cards, newGame, round } from '../part1-helpers';
import { playSimpleWar } from './part1-model';

const ALL_52 = CARD_NAMES.join(' ');

graded('smaller decks are dealt in the same way', { id: 'deal-any-size', points: 1.5, rules: ['S2'] }, () => {
  expect(newGame('3♥ J♣ 6♦ 8♠ Q♦').pileSizes()).toMatchObject({ playerDraw: 3, computerDraw: 2 });
  expect(round(2, '3♥ J♣ 6♦ 8♠ Q♦')).toMatchObject({ playerCard: card('6♦'), computerCard: card('J♣') });
  expect(newGame(CARD_NAMES.slice(1).join(' ')).pileSizes()).toMatchObject({ playerDraw: 26, computerDraw: 25 });
  expect(round(1, ALL_52)).toMatchObject({ playerCard: card('K♠'), computerCard: card('A♠') });
});

graded(
  'each side keeps what it wins over several rounds',
  { id: 'several-rounds', points: 1, rules: ['S3', 'S4'] },
  () => {
    const winLossWin = 'A♥ 2♦ 3♣ 10♠ K♦ J♥';
    expect(afterRounds(2, winLossWin).pileSizes()).toMatchObject({ playerWinning: 2, computerWinning: 2, table: 0 });
    expect(afterRounds(3, winLossWin).pileSizes()).toMatchObject({
      playerWinning: 4,
      computerWinning: 2,
      playerDraw: 0,
    });
    expect(afterRounds(3, '9♦ 10♦ J♣ Q♣ 5♥ 6♥').pileSizes()).toMatchObject({ playerWinning: 0, computerWinning: 6 });
  },
);

graded('ties pile up until someone takes them all', { id: 'many-ties', points: 1.5, rules: ['S5', 'S6'] }, () => {
  const fourTies = '2♣ 2♦ 3♣ 3♦ 4♣ 4♦ 5♣ 5♦ 6♠ Q♥ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ 10♦';
  const tiesApart = 'A♣ 2♥ 4♣ 4♦ 3♠ K♥ 7♣ 7♦ Q♣ 5♥';
  expect(afterRounds(4, fourTies).pileSizes()).toMatchObject({ table: 8, computerWinning: 0 });
  expect(afterRounds(5, fourTies).pileSizes()).toMatchObject({ table: 0, computerWinning: 10 });
  expect(afterRounds(5, tiesApart).pileSizes()).toMatchObject({ playerWinning: 6, computerWinning: 4, table: 0 });
});

graded(
  'won cards are never played, and a finished game stays as it is',
  { id: 'stays-over', points: 1.5, rules: ['S7'] },
  () => {
    expect(afterRounds(1, '4♣ 4♦ J♥ J♠').isOver()).toBe(false);
    expect(afterRounds(25, ALL_52).isOver()).toBe(false);
    expect(afterRounds(26, ALL_52).isOver()).toBe(true);

    const onlyTies = afterRounds(2, '4♣ 4♦ J♥ J♠');
    expect(() => onlyTies.playRound()).toThrow();
    expect(onlyTies.isOver()).toBe(true);

    const noCards = newGame('');
    expect(() => noCards.playRound()).toThrow();
    expect(noCards.isOver()).toBe(true);

    const oneCardLeft = afterRounds(2, 'K♣ 3♦ Q♥ 4♠ J♦');
    expect(() => oneCardLeft.playRound()).toThrow();
    expect(oneCardLeft.pileSizes()).toMatchObject({ playerDraw: 1, computerDraw: 0, table: 0 });
  },
);

graded(
  'close finishes are decided by the two piles together',
  { id: 'close-finishes', points: 1.5, rules: ['S8'] },
  () => {
    expect(newGame('').winner()).toBe('draw');
    expect(afterRounds(1, '5♣ 5♥ 5♠').winner()).toBe('player');
    expect(afterRounds(2, '8♦ 3♠ 8♣ K♥ 9♠').winner()).toBe('player');
    expect(afterRounds(3, '7♣ 7♦ 4♥ J♠ Q♦ 2♣').winner()).toBe('draw');
    expect(afterRounds(3, '3♣ A♦ 6♥ 6♠ 10♦ 4♣').winner()).toBe('computer');
    expect(afterRounds(3, '9♣ 9♦ 6♥ 6♠ 2♦ 4♣').winner()).toBe('computer');
  },
);

function playsAsTheModelDoes(deck: string[]): void {
  const game = newGame(deck.join(' '));
  const model = playSimpleWar(cards(deck.join(' ')));
  for (const { played, sizes } of model.rounds) {
    expect(game.isOver()).toBe(false);
    expect(game.playRound()).toMatchObject(played);
    expect(game.pileSizes()).toMatchObject(sizes);
  }
  expect(() => game.playRound()).toThrow();
  expect(game.isOver()).toBe(true);
  expect(game.winner()).toBe(model.winner);
}

graded(
  'property: small decks with many ties play as the rules say',
  { id: 'random-small-decks', points: 2, rules: ['S4', 'S5', 'S6', 'S7', 'S8'] },
  () => {
    const decks = fc.shuffledSubarray(CARD_NAMES.filter((name) => /2|9|10|A/.test(name)));
    fc.assert(fc.property(decks, playsAsTheModelDoes), { numRuns: 40 });
  },
);

graded(
  'property: shuffled decks of 52 play as the rules say',
  { id: 'random-full-decks', points: 1, rules: ['S1', 'S2', 'S4', 'S8'] },
  () => {
    const decks = fc.shuffledSubarray(CARD_NAMES, { minLength: 52 });
    fc.assert(fc.property(decks, playsAsTheModelDoes), { numRuns: 3 });
  },
);
