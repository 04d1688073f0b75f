// These are the visible tests of Part 2, in the order of work. `graded` is Jest's `test` with points.
import { expect } from '@jest/globals';
import { graded } from 'war-harness';
import { War } from '../solution/war';
import { A_WINS, B_WINS, DRAW, FIRST_TESTS, repeat, resultIfAny, wars } from './part2-helpers';

graded(
  'a player with no card loses, and if neither has one it is a draw',
  { id: 'out-of-cards', points: 3, rules: ['W3'] },
  () => {
    expect(War.findWinner([])).toBe(DRAW);
    expect(War.findWinner([7])).toBe(A_WINS);
  },
);

graded('the higher card wins a battle', { id: 'higher-card-wins', points: 3, rules: ['W4'] }, () => {
  expect(War.findWinner([3, 2])).toBe(A_WINS);
  expect(War.findWinner([2, 3])).toBe(B_WINS);
  expect(War.findWinner([9, 4, 8, 5, 7, 6])).toBe(A_WINS);
  expect(War.findWinner([2, 7, 3, 8])).toBe(B_WINS);
});

graded('cards are any integers, and higher beats lower', { id: 'any-integers', points: 2, rules: ['W1'] }, () => {
  expect(War.findWinner([11, 8])).toBe(A_WINS);
  expect(War.findWinner([9, 10])).toBe(B_WINS);
  expect(War.findWinner([-1, -2])).toBe(A_WINS);
  expect(War.findWinner([-5, 3])).toBe(B_WINS);
  expect(War.findWinner([-3, -7])).toBe(A_WINS);
  expect(War.findWinner([1, 13])).toBe(B_WINS);
  expect(War.findWinner([14, 5])).toBe(A_WINS);
});

graded('zero is a card like any other', { id: 'zero-is-a-card', points: 1.5, rules: ['W1'] }, () => {
  expect(War.findWinner([0])).toBe(A_WINS);
  expect(War.findWinner([0, -4])).toBe(A_WINS);
  expect(War.findWinner([-4, 0])).toBe(B_WINS);
  expect(War.findWinner([4, 3, 0, -2])).toBe(A_WINS);
});

graded(
  'cards are dealt in turn, and played in the order dealt',
  { id: 'deals-alternately', points: 3, rules: ['W2'] },
  () => {
    expect(War.findWinner([5, 2])).toBe(A_WINS);
    expect(War.findWinner([3, 8, 5, 7])).toBe(B_WINS);
    expect(War.findWinner([8, 3, 7, 5])).toBe(A_WINS);
    expect(War.findWinner([7, 3, 8, 9, 5, 3])).toBe(B_WINS);
  },
);

graded('the last card of an odd deck is dealt to A', { id: 'deals-odd-card', points: 2, rules: ['W2'] }, () => {
  expect(War.findWinner([2])).toBe(A_WINS);
  expect(War.findWinner([5, 6, 3])).toBe(B_WINS);
  expect(War.findWinner([6, 5, 3])).toBe(A_WINS);
  expect(War.findWinner([2, 3, 9])).toBe(A_WINS);
});

graded(
  'the winner takes both cards and can play them again',
  { id: 'takes-the-spoils', points: 3, rules: ['W4'] },
  () => {
    expect(War.findWinner([3, 2, 6, 7])).toBe(B_WINS);
    expect(War.findWinner([5, 2, 5, 4, 2, 3])).toBe(A_WINS);
    expect(War.findWinner([3, 2, 5, 4, 2, 3])).toBe(A_WINS);
    expect(War.findWinner([8, 6, 6, 7, 8, 6, 2, 4, 4])).toBe(A_WINS);
  },
);

graded('spoils keep the order in which they were laid down', { id: 'spoils-order', points: 1.5, rules: ['W5'] }, () => {
  expect(War.findWinner([2, 4])).toBe(B_WINS);
  expect(War.findWinner([2, 3, 3, 5, 8])).toBe(A_WINS);
});

graded('spoils go under the pile, and are then empty', { id: 'spoils-go-under', points: 1.5, rules: ['W5'] }, () => {
  expect(War.findWinner([2, 3])).toBe(B_WINS);
  expect(War.findWinner([4, 6, 4, 3, 9])).toBe(A_WINS);
});

graded(
  'a tie starts a war: three cards each, then another battle',
  { id: 'war-three-cards', points: 2, rules: ['W6'] },
  () => {
    expect(War.findWinner([8, 8, 2, 4, 3, 5, 4, 6, 8, 3])).toBe(A_WINS);
    expect(War.findWinner([4, 4, 3, 3, 3, 4, 3, 3, 3, 5])).toBe(B_WINS);
    expect(War.findWinner([9, 9, 4, 2, 2, 8, 6, 9, 7, 7, 4, 7, 4, 6, 3, 7, 8, 2])).toBe(A_WINS);
  },
);

graded("war cards join the spoils, A's three and then B's", { id: 'war-spoils', points: 1.5, rules: ['W6'] }, () => {
  expect(War.findWinner([4, 4, 2, 7, 2, 5, 3, 4, 7, 3])).toBe(A_WINS);
  expect(War.findWinner([5, 5, 3, 3, 2, 3, 6, 5, 2, 7, 8])).toBe(B_WINS);
  expect(War.findWinner([2, 2, 8, 6, 9, 7, 10, 11, 5, 6, 4, 4])).toBe(B_WINS);
  expect(War.findWinner([4, 4, 4, 2, 2, 2, 2, 3, 2, 4, 5])).toBe(B_WINS);
  expect(War.findWinner([8, 8, 5, 2, 5, 5, 7, 7, 5, 5, 2, 5, 5, 6, 4, 7, 4, 5, 8])).toBe(B_WINS);
});

graded('the spoils of a war keep their order too', { id: 'spoils-after-war', points: 0.5, rules: ['W5', 'W6'] }, () => {
  expect(War.findWinner([3, 3, 3, 5, 4, 6, 6, 4, 2, 7, 8])).toBe(B_WINS);
  expect(War.findWinner([7, 4, 4, 9, 7, 3, 6, 8, 2, 2, 5])).toBe(B_WINS);
  expect(War.findWinner([5, 4, 4, 9, 7, 8, 9, 3, 9, 4, 8])).toBe(A_WINS);
});

graded('a player who cannot lay down three cards loses', { id: 'short-war', points: 1.5, rules: ['W7'] }, () => {
  expect(War.findWinner([2, 4, 3, 4, 2])).toBe(B_WINS);
  expect(War.findWinner([3, 3, 5, 6, 8, 3, 8])).toBe(A_WINS);
  expect(War.findWinner([4, 2, 4, 4, 2])).toBe(A_WINS);
});

graded(
  'if neither can lay down three cards, it is a draw',
  { id: 'short-war-both', points: 1.5, rules: ['W7'] },
  () => {
    expect(War.findWinner([2, 2])).toBe(DRAW);
    expect(War.findWinner([5, 5, 2, 4, 3])).toBe(DRAW);
    expect(War.findWinner([6, 6, 9, 2, 9, 2])).toBe(DRAW);
    expect(War.findWinner([4, 4, 2, 9, 2, 9, 2])).toBe(A_WINS);
  },
);

graded(
  'ties and the battles after wars count, and war cards do not',
  { id: 'war-battles-count', points: 1.5, rules: ['W8'] },
  () => {
    // Each of these wars takes two battles: the tie, and the one that A wins.
    expect(War.findWinner(repeat([...wars(1), 3, 2], 400))).toBe(A_WINS);
    expect(War.findWinner(repeat([...wars(1), 3, 2], 520))).toBe(DRAW);
    // The battles before a war still count after it.
    expect(War.findWinner([3, 2, ...wars(1), ...repeat([3, 2], 999)])).toBe(DRAW);
  },
);

graded(
  'the game is a draw once battle 1,000 has been played',
  { id: 'technical-draw', points: 2, rules: ['W9'] },
  () => {
    expect(War.findWinner(repeat([2, 1], 999))).toBe(A_WINS);
    expect(War.findWinner(repeat([2, 1], 1000))).toBe(DRAW);
    expect(War.findWinner(repeat([2, 1], 1001))).toBe(DRAW);
  },
);

graded('the limit holds during a war too', { id: 'technical-draw-during-war', points: 1.5, rules: ['W9'] }, () => {
  // The first battle uses 2 cards, and each war with its battle uses 8 more.
  expect(War.findWinner(repeat([0], 2 + 8 * 999))).toBe(DRAW);
  // That deck is a draw even with no limit, since both players run out together. These tell more.
  expect(War.findWinner([...wars(998), 2, 1])).toBe(A_WINS);
  expect(War.findWinner([...wars(999), 2, 1])).toBe(DRAW);
  expect(War.findWinner(wars(1000).slice(0, -1))).toBe(DRAW);
});

graded('a game that would go on for ever is a draw', { id: 'endless-game', points: 1, rules: ['W9'] }, () => {
  expect(War.findWinner([3, 2])).toBe(A_WINS);
  expect(War.findWinner([1, 2, 2, 1])).toBe(DRAW);
});

graded(
  'the array that is given is left unchanged',
  { id: 'deck-unchanged', points: 1, rules: ['W10'], after: FIRST_TESTS, catchesStops: true },
  () => {
    const decks = [
      [3, 2],
      [5, 6, 3],
      [8, 8, 2, 4, 3, 5, 4, 6, 8, 3],
    ];
    for (const deck of decks) {
      const given = [...deck];
      resultIfAny(given);
      expect(given).toEqual(deck);
    }
  },
);

graded(
  'no call affects a later one',
  { id: 'no-memory', points: 1, rules: ['W10'], after: FIRST_TESTS, catchesStops: true, keepsState: true },
  () => {
    const decks = [[], [3, 2], [2, 3], [2, 3, 5], [4, 6, 2, 5, 3], [3, 2, 4, 8], [7, 8, 6, 2], repeat([3, 2], 400)];
    const firstResults = decks.map(resultIfAny);
    // Games leave cards and a count behind, and a tie leaves spoils too. None of that may change a result.
    for (const tiedCard of [9, 1]) {
      decks.forEach((deck, index) => {
        resultIfAny([tiedCard, tiedCard]);
        const result = resultIfAny(deck);
        if (result !== undefined) expect(result).toEqual(firstResults[index]);
      });
    }
  },
);

graded(
  'whole games that bring the rules together',
  { id: 'whole-games', points: 1.5, rules: ['W3', 'W5', 'W6', 'W7'] },
  () => {
    expect(War.findWinner([3, 4, 3, 3])).toBe(DRAW);
    expect(War.findWinner([6, 7, 7, 5, 3, 3, 2, 7])).toBe(DRAW);
    expect(War.findWinner([3, 3, 3, 4, 2, 3, 4, 4])).toBe(DRAW);
    expect(War.findWinner([2, 3, 8, 3, 6, 6, 7, 4])).toBe(DRAW);
    expect(War.findWinner([3, 3, 3, 2, 5, 6, 7, 2, 4])).toBe(A_WINS);
    expect(War.findWinner([2, 6, 4, 2, 5, 6, 3, 3, 3])).toBe(B_WINS);
    expect(War.findWinner([3, 3, 5, 4, 2, 4, 2, 2, 2, 5, 5])).toBe(DRAW);
    expect(War.findWinner([2, 2, 6, 3, 7, 5, 2, 6, 4, 7, 7])).toBe(B_WINS);
    expect(War.findWinner([6, 6, 6, 7, 5, 8, 9, 3, 7, 3, 7, 9])).toBe(A_WINS);
    expect(War.findWinner([5, 5, 4, 3, 3, 4, 2, 3, 2, 4, 6, 5, 2])).toBe(DRAW);
    expect(War.findWinner([5, 5, 2, 2, 7, 3, 4, 7, 4, 5, 4, 2, 6, 4, 6])).toBe(A_WINS);
    expect(War.findWinner([4, 3, 3, 3, 4, 2, 5, 4, 4, 5, 2, 3, 4, 2, 4])).toBe(B_WINS);
    expect(War.findWinner([3, 3, 3, 5, 5, 2, 2, 4, 2, 3, 6, 4, 3, 2])).toBe(A_WINS);
    expect(War.findWinner([2, 2, 6, 6, 6, 4, 2, 2, 2, 2, 2, 3, 3, 3, 5, 5, 3, 5, 6, 3, 4])).toBe(B_WINS);
    expect(War.findWinner([6, 3, 5, 2, 4, 5, 4, 2, 6, 5, 3, 4, 2, 4, 3, 4, 4, 6, 5, 4, 4, 5, 5])).toBe(A_WINS);
  },
);
