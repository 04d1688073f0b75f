// These are the visible tests of Part 1, in the order of work. `graded` is Jest's `test` with points.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { graded } from 'war-harness';
import { afterRounds, card, CARD_NAMES, newGame, round } from './part1-helpers';

graded('the whole deck is dealt, the player first', { id: 'deal-sizes', points: 2, rules: ['S2'] }, () => {
  expect(newGame('').pileSizes()).toMatchObject({ playerDraw: 0, computerDraw: 0 });
  expect(newGame('7♣').pileSizes()).toMatchObject({ playerDraw: 1, computerDraw: 0 });
  expect(newGame('2♣ 9♥').pileSizes()).toMatchObject({ playerDraw: 1, computerDraw: 1 });
  expect(newGame('2♣ 9♥ 4♦').pileSizes()).toMatchObject({ playerDraw: 2, computerDraw: 1 });
  expect(newGame(CARD_NAMES.join(' ')).pileSizes()).toMatchObject({ playerDraw: 26, computerDraw: 26 });
});

graded('the game is over as soon as either draw pile is empty', { id: 'game-over', points: 1.5, rules: ['S7'] }, () => {
  expect(newGame('').isOver()).toBe(true);
  expect(newGame('7♣').isOver()).toBe(true);
  expect(newGame('9♥ 2♣').isOver()).toBe(false);
  expect(newGame('9♥ 2♣ 8♦').isOver()).toBe(false);
});

graded(
  'winning piles start empty, and fill as rounds are won',
  { id: 'winning-piles', points: 1.5, rules: ['S3'], keepsState: true },
  () => {
    expect(newGame('9♥ 2♣').pileSizes()).toMatchObject({ playerWinning: 0, computerWinning: 0, table: 0 });
    expect(afterRounds(1, '9♥ 2♣').pileSizes()).toMatchObject({ playerWinning: 2, computerWinning: 0 });
    expect(afterRounds(1, '2♣ 9♥').pileSizes()).toMatchObject({ playerWinning: 0, computerWinning: 2 });

    // Each game needs piles of its own, so a new one starts empty whatever the last one left behind.
    try {
      afterRounds(1, '6♣ 6♠');
    } catch {
      // Ties have a test of their own.
    }
    expect(newGame('K♦ 4♥').pileSizes()).toMatchObject({ playerWinning: 0, computerWinning: 0, table: 0 });
  },
);

graded(
  'cards go out in turn, and the last dealt is played first',
  { id: 'deal-order', points: 2.5, rules: ['S2'] },
  () => {
    expect(round(1, '2♣ 9♥')).toMatchObject({ playerCard: card('2♣'), computerCard: card('9♥') });
    expect(round(1, '2♣ 9♥ 4♦')).toMatchObject({ playerCard: card('4♦'), computerCard: card('9♥') });
    expect(round(1, '2♣ 3♦ 4♥ 5♠')).toMatchObject({ playerCard: card('4♥'), computerCard: card('5♠') });
    expect(round(2, '2♣ 3♦ 4♥ 5♠')).toMatchObject({ playerCard: card('2♣'), computerCard: card('3♦') });
  },
);

graded('the higher value takes both cards', { id: 'higher-value-takes', points: 2.5, rules: ['S4'] }, () => {
  expect(round(1, '8♣ 3♠').takenBy).toBe('player');
  expect(round(1, '3♠ 8♣').takenBy).toBe('computer');
  expect(round(2, '9♣ 4♦ 5♠ 6♥ 8♦ 2♠').takenBy).toBe('computer');
  expect(afterRounds(1, '8♣ 3♠').pileSizes()).toMatchObject({ playerWinning: 2, table: 0 });
  expect(afterRounds(1, '3♠ 8♣').pileSizes()).toMatchObject({ computerWinning: 2, table: 0 });
  expect(afterRounds(1, '8♣ 3♠ 7♥ 2♦').pileSizes()).toMatchObject({ playerDraw: 1, computerDraw: 1 });
  expect(afterRounds(2, '8♣ 3♠ 7♥ 2♦').pileSizes()).toMatchObject({ playerWinning: 4, computerWinning: 0 });
});

graded('the ace is high, and suits never matter', { id: 'ace-high', points: 1.5, rules: ['S1', 'S4'] }, () => {
  expect(round(1, 'A♣ K♠').takenBy).toBe('player');
  expect(round(1, '2♠ A♦').takenBy).toBe('computer');
  expect(round(1, '10♣ 9♠').takenBy).toBe('player');
  expect(round(1, 'Q♥ K♦').takenBy).toBe('computer');
  expect(round(1, 'J♦ 10♥').takenBy).toBe('player');
  expect(round(2, 'A♣ 9♦ Q♠ K♥ J♦ 10♠').takenBy).toBe('computer');
});

graded('on equal values both cards stay on the table', { id: 'tie-stays', points: 2, rules: ['S5'] }, () => {
  expect(round(1, '6♣ 6♠').takenBy).toBe('nobody');
  expect(round(1, '6♠ 6♣').takenBy).toBe('nobody');
  expect(round(2, '9♣ 6♦ 6♠ 6♥ 6♣ 2♠').takenBy).toBe('nobody');
  expect(afterRounds(1, '6♠ 6♣').pileSizes()).toMatchObject({ table: 2, playerWinning: 0, computerWinning: 0 });
  expect(afterRounds(1, '6♠ 6♣ 9♦ 9♥').pileSizes()).toMatchObject({ table: 2, playerDraw: 1, computerDraw: 1 });
  expect(afterRounds(2, '6♠ 6♣ 9♦ 9♥').pileSizes()).toMatchObject({ table: 4 });
});

graded(
  'the winner of a round takes what was left on the table',
  { id: 'table-taken', points: 2, rules: ['S6'] },
  () => {
    const tieWinTie = '5♣ 5♦ K♠ 3♥ 8♥ 8♠';
    const tieLossTie = '5♠ 5♥ 3♥ K♠ 8♣ 8♦';
    const twoTiesThenWin = '2♣ 2♦ 5♣ 5♦ K♠ 3♥ 8♥ 8♠ J♣ J♦';
    expect(afterRounds(2, tieWinTie).pileSizes()).toMatchObject({ playerWinning: 4, computerWinning: 0, table: 0 });
    expect(afterRounds(2, tieLossTie).pileSizes()).toMatchObject({ playerWinning: 0, computerWinning: 4, table: 0 });
    expect(afterRounds(3, tieWinTie).pileSizes()).toMatchObject({ playerWinning: 4, table: 2 });
    expect(afterRounds(3, twoTiesThenWin).pileSizes()).toMatchObject({ playerWinning: 6, table: 0 });
  },
);

// A property is a claim about every input. fast-check tries it on random ones, and shows the smallest that fails.
graded(
  'property: no card is ever lost or made',
  { id: 'no-card-lost', points: 1, rules: ['S4', 'S5', 'S6'], after: ['deal-sizes', 'higher-value-takes'] },
  () => {
    // These decks have only four values, so ties are common.
    const decks = fc.shuffledSubarray(CARD_NAMES.filter((name) => /2|9|10|A/.test(name)));
    fc.assert(
      fc.property(decks, (deck) => {
        const game = newGame(deck.join(' '));
        for (let rounds = 0; rounds <= deck.length / 2; rounds++) {
          if (rounds > 0) game.playRound();
          const { playerDraw, computerDraw, playerWinning, computerWinning, table } = game.pileSizes();
          expect(playerDraw + computerDraw + playerWinning + computerWinning + table).toBe(deck.length);
        }
      }),
      { numRuns: 12 },
    );
  },
);

graded(
  'the last round ends the game, and one more throws and changes nothing',
  { id: 'round-after-the-end', points: 1.5, rules: ['S7'] },
  () => {
    expect(afterRounds(1, '9♥ 2♣').isOver()).toBe(true);
    expect(afterRounds(1, '9♥ 2♣ 8♦').isOver()).toBe(true);
    expect(afterRounds(1, '9♥ 2♣ 3♦ 8♠').isOver()).toBe(false);
    expect(afterRounds(2, '9♥ 2♣ 3♦ 8♠').isOver()).toBe(true);

    const bothEmpty = afterRounds(1, '9♥ 2♣');
    expect(() => bothEmpty.playRound()).toThrow();

    const oneCardLeft = afterRounds(1, '9♥ 2♣ 8♦');
    expect(() => oneCardLeft.playRound()).toThrow();
    expect(oneCardLeft.pileSizes()).toMatchObject({ playerDraw: 1, table: 0 });
  },
);

graded(
  'the side with more cards wins, and the table counts for nobody',
  { id: 'most-cards-wins', points: 2, rules: ['S8'] },
  () => {
    expect(newGame('7♣').winner()).toBe('player');
    expect(afterRounds(1, '9♥ 2♣').winner()).toBe('player');
    expect(afterRounds(1, '2♣ 9♥').winner()).toBe('computer');
    expect(afterRounds(1, '6♣ 6♠').winner()).toBe('draw');
    expect(afterRounds(1, '2♣ 9♥ 3♦').winner()).toBe('computer');
    expect(afterRounds(2, '9♥ 2♣ 3♦ 8♠').winner()).toBe('draw');
    expect(afterRounds(3, 'K♠ 3♥ 5♣ 5♦ 2♥ 8♠').winner()).toBe('player');
  },
);
