// The visible tests of Part 2. Each deck was picked to turn on its test's rule and on few others.
// They are listed in the assignment's order of work. The decks here are for the default rules:
// under a course's own, others take their place, and "npm test" shows those.
import type { TestSpec } from '../../../grading/authoring';
import { type Deck, repeat } from './deck';
import { A_WINS, B_WINS, DRAW, gives } from './game';
import { endingInWars, wars, warsWonByA } from './long-decks';
import { expectNoMemory, expectUnchanged } from './side-effects';
import { varying } from './varying';
import { better, counted, grouped, spelled, worse } from './words';

export { wars };

/** Keeps a constant answer from passing a test whose other checks it would satisfy. */
export const ONE_BATTLE_EACH = [gives([3, 2], A_WINS), gives([2, 3], B_WINS)];

const DECKS_TO_LEAVE_ALONE = [
  [3, 2],
  [5, 6, 3],
  [8, 8, 2, 4, 3, 5, 4, 6, 8, 3],
];

// Each game leaves cards, spoils or a count behind that would change the one after it.
const gamesInARow = (battleLimit: number): Deck[] => [
  [3, 2],
  [2, 3],
  [],
  [9, 9],
  [2, 3, 5],
  [2, 2],
  [4, 6, 2, 5, 3],
  [9, 9],
  [5, 4, 2, 9, 3, 8],
  [9, 9],
  [3, 2, 4, 8],
  [1, 1],
  [7, 8, 6, 2],
  repeat([3, 2], Math.round(0.6 * battleLimit)),
  repeat([2, 3], Math.round(0.6 * battleLimit)),
];

const ORDER_IN_WORDS = {
  'as-laid': 'spoils keep the order in which they were laid down',
  reversed: 'spoils go under the pile last laid first',
  'winner-first': "the winner's cards go under the pile before the loser's",
};

export const VISIBLE_WAR_TESTS: TestSpec<Deck>[] = [
  {
    id: 'out-of-cards',
    name: 'a player with no card loses, and if neither has one it is a draw',
    rules: ['W3'],
    points: 3,
    cases: [gives([], DRAW), gives([7], A_WINS)],
  },
  varying((variant) => ({
    id: 'higher-card-wins',
    name: `the ${better(variant)} card wins a battle`,
    rules: ['W4'],
    points: 3,
    cases: [...ONE_BATTLE_EACH, gives([9, 4, 8, 5, 7, 6], A_WINS), gives([2, 7, 3, 8], B_WINS)],
  })),
  varying((variant) => ({
    id: 'any-integers',
    name: `cards are any integers, and ${better(variant)} beats ${worse(variant)}`,
    rules: ['W1'],
    points: 2,
    cases: [
      gives([11, 8], A_WINS),
      gives([9, 10], B_WINS),
      gives([-1, -2], A_WINS),
      gives([-5, 3], B_WINS),
      gives([-3, -7], A_WINS),
      gives([1, 13], B_WINS),
      gives([14, 5], A_WINS),
    ],
  })),
  {
    id: 'zero-is-a-card',
    name: 'zero is a card like any other',
    rules: ['W1'],
    points: 1.5,
    cases: [
      gives([0], A_WINS),
      gives([0, -4], A_WINS),
      gives([-4, 0], B_WINS),
      gives([4, 3, 0, -2], A_WINS),
    ],
  },
  {
    id: 'deals-alternately',
    name: 'cards are dealt in turn, and played in the order dealt',
    rules: ['W2'],
    points: 3,
    cases: [
      gives([5, 2], A_WINS),
      gives([3, 8, 5, 7], B_WINS),
      gives([8, 3, 7, 5], A_WINS),
      gives([7, 3, 8, 9, 5, 3], B_WINS),
    ],
  },
  {
    id: 'deals-odd-card',
    name: 'the last card of an odd deck is dealt to A',
    rules: ['W2'],
    points: 2,
    cases: [
      gives([2], A_WINS),
      gives([5, 6, 3], B_WINS),
      gives([6, 5, 3], A_WINS),
      gives([2, 3, 9], A_WINS),
    ],
  },
  {
    id: 'takes-the-spoils',
    name: 'the winner takes both cards and can play them again',
    rules: ['W4'],
    points: 3,
    cases: [
      gives([3, 2, 6, 7], B_WINS),
      gives([5, 2, 5, 4, 2, 3], A_WINS),
      gives([3, 2, 5, 4, 2, 3], A_WINS),
      gives([8, 6, 6, 7, 8, 6, 2, 4, 4], A_WINS),
    ],
  },
  varying(({ spoilsOrder }) => ({
    id: 'spoils-order',
    name: ORDER_IN_WORDS[spoilsOrder],
    rules: ['W5'],
    points: 1.5,
    cases: [gives([2, 4], B_WINS), gives([2, 3, 3, 5, 8], A_WINS)],
  })),
  {
    id: 'spoils-go-under',
    name: 'spoils go under the pile, and are then empty',
    rules: ['W5'],
    points: 1.5,
    cases: [gives([2, 3], B_WINS), gives([4, 6, 4, 3, 9], A_WINS)],
  },
  varying(({ warCards }) => ({
    id: 'war-three-cards',
    name: `a tie starts a war: ${counted(warCards)} each, then another battle`,
    rules: ['W6'],
    points: 2,
    cases: [
      gives([8, 8, 2, 4, 3, 5, 4, 6, 8, 3], A_WINS),
      gives([4, 4, 3, 3, 3, 4, 3, 3, 3, 5], B_WINS),
      gives([9, 9, 4, 2, 2, 8, 6, 9, 7, 7, 4, 7, 4, 6, 3, 7, 8, 2], A_WINS),
    ],
  })),
  varying(({ warCards }) => ({
    id: 'war-spoils',
    name: `war cards join the spoils, A's ${warCards > 1 ? spelled(warCards) : 'first'} and then B's`,
    rules: ['W6'],
    points: 1.5,
    cases: [
      gives([4, 4, 2, 7, 2, 5, 3, 4, 7, 3], A_WINS),
      gives([5, 5, 3, 3, 2, 3, 6, 5, 2, 7, 8], B_WINS),
      gives([2, 2, 8, 6, 9, 7, 10, 11, 5, 6, 4, 4], B_WINS),
      gives([4, 4, 4, 2, 2, 2, 2, 3, 2, 4, 5], B_WINS),
      gives([8, 8, 5, 2, 5, 5, 7, 7, 5, 5, 2, 5, 5, 6, 4, 7, 4, 5, 8], B_WINS),
    ],
  })),
  varying(({ spoilsOrder }) => ({
    id: 'spoils-after-war',
    name: `the spoils of a war ${spoilsOrder === 'as-laid' ? 'keep their' : 'follow that'} order too`,
    rules: ['W5', 'W6'],
    points: 0.5,
    cases: [
      gives([3, 3, 3, 5, 4, 6, 6, 4, 2, 7, 8], B_WINS),
      gives([7, 4, 4, 9, 7, 3, 6, 8, 2, 2, 5], B_WINS),
      gives([5, 4, 4, 9, 7, 8, 9, 3, 9, 4, 8], A_WINS),
    ],
  })),
  varying(({ warCards }) => ({
    id: 'short-war',
    name: `a player who cannot lay down ${counted(warCards)} loses`,
    rules: ['W7'],
    points: 1.5,
    cases: [
      gives([2, 4, 3, 4, 2], B_WINS),
      gives([3, 3, 5, 6, 8, 3, 8], A_WINS),
      gives([4, 2, 4, 4, 2], A_WINS),
    ],
  })),
  varying(({ warCards }) => ({
    id: 'short-war-both',
    name: `if neither can lay down ${counted(warCards)}, it is a draw`,
    rules: ['W7'],
    points: 1.5,
    cases: [
      gives([2, 2], DRAW),
      gives([5, 5, 2, 4, 3], DRAW),
      gives([6, 6, 9, 2, 9, 2], DRAW),
      gives([4, 4, 2, 9, 2, 9, 2], A_WINS),
    ],
  })),
  varying((variant) => ({
    id: 'war-battles-count',
    name: 'ties and the battles after wars count, and war cards do not',
    rules: ['W8'],
    points: 1.5,
    // These stay well clear of the limit's exact edge.
    cases: [gives(warsWonByA(0.4, variant), A_WINS), gives(warsWonByA(0.52, variant), DRAW)],
  })),
  varying(({ battleLimit }) => ({
    id: 'technical-draw',
    name: `the game is a draw once battle ${grouped(battleLimit)} has been played`,
    rules: ['W9'],
    points: 2,
    cases: [
      gives(repeat([2, 1], battleLimit - 1), A_WINS),
      gives(repeat([2, 1], battleLimit), DRAW),
      gives(repeat([2, 1], battleLimit + 1), DRAW),
    ],
  })),
  varying((variant) => ({
    id: 'technical-draw-during-war',
    name: 'the limit holds during a war too',
    rules: ['W9'],
    points: 1.5,
    cases: [
      gives([...endingInWars(variant.battleLimit - 1, variant), 7, 7].fill(0), DRAW),
      gives([...endingInWars(variant.battleLimit - 2, variant), 2, 1], A_WINS),
      gives([...endingInWars(variant.battleLimit - 1, variant), 2, 1], DRAW),
      gives(endingInWars(variant.battleLimit, variant).slice(0, -1), DRAW),
    ],
  })),
  {
    id: 'endless-game',
    name: 'a game that would go on for ever is a draw',
    rules: ['W9'],
    points: 1,
    cases: [gives([3, 2], A_WINS), gives([1, 2, 2, 1], DRAW)],
  },
  {
    id: 'deck-unchanged',
    name: 'the array that is given is left unchanged',
    rules: ['W10'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: (student, judge) => expectUnchanged(student, judge, DECKS_TO_LEAVE_ALONE),
  },
  varying(({ battleLimit }) => ({
    id: 'no-memory',
    name: 'no call affects a later one',
    rules: ['W10'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: (student, judge) => expectNoMemory(student, judge, gamesInARow(battleLimit)),
  })),
  {
    id: 'whole-games',
    name: 'whole games that bring the rules together',
    rules: ['W3', 'W5', 'W6', 'W7'],
    points: 1.5,
    // Picked so that mistakes which look alike elsewhere give different answers here.
    cases: [
      gives([3, 4, 3, 3], DRAW),
      gives([6, 7, 7, 5, 3, 3, 2, 7], DRAW),
      gives([3, 3, 3, 4, 2, 3, 4, 4], DRAW),
      gives([2, 3, 8, 3, 6, 6, 7, 4], DRAW),
      gives([3, 3, 3, 2, 5, 6, 7, 2, 4], A_WINS),
      gives([2, 6, 4, 2, 5, 6, 3, 3, 3], B_WINS),
      gives([3, 3, 5, 4, 2, 4, 2, 2, 2, 5, 5], DRAW),
      gives([2, 2, 6, 3, 7, 5, 2, 6, 4, 7, 7], B_WINS),
      gives([6, 6, 6, 7, 5, 8, 9, 3, 7, 3, 7, 9], A_WINS),
      gives([5, 5, 4, 3, 3, 4, 2, 3, 2, 4, 6, 5, 2], DRAW),
      gives([5, 5, 2, 2, 7, 3, 4, 7, 4, 5, 4, 2, 6, 4, 6], A_WINS),
      gives([4, 3, 3, 3, 4, 2, 5, 4, 4, 5, 2, 3, 4, 2, 4], B_WINS),
      gives([3, 3, 3, 5, 5, 2, 2, 4, 2, 3, 6, 4, 3, 2], A_WINS),
      gives([2, 2, 6, 6, 6, 4, 2, 2, 2, 2, 2, 3, 3, 3, 5, 5, 3, 5, 6, 3, 4], B_WINS),
      gives([6, 3, 5, 2, 4, 5, 4, 2, 6, 5, 3, 4, 2, 4, 3, 4, 4, 6, 5, 4, 4, 5, 5], A_WINS),
    ],
  },
];
