// The visible tests of Part 1. Outside the test of the deal, rounds read the same in either order.
// They are listed in the assignment's order of work.
import type { TestSpec } from '../../../grading/authoring';
import { noCardLostOrMade } from './conservation';
import { after } from './game';
import { type Moment, STANDARD_CARDS } from './moment';
import { expectNewGameEmpty } from './new-game';

const TIE_WIN_TIE = '5♣ 5♦ K♠ 3♥ 8♥ 8♠';
const TIE_LOSS_TIE = '5♠ 5♥ 3♥ K♠ 8♣ 8♦';
// The player looks ahead on every count, yet loses the middle round.
const WIN_LOSS_WIN = '9♣ 4♦ 5♠ 6♥ 8♦ 2♠';

export const VISIBLE_SIMPLE_WAR_TESTS: TestSpec<Moment>[] = [
  {
    id: 'deal-sizes',
    name: 'the whole deck is dealt, the player first',
    rules: ['S2'],
    points: 2,
    cases: [
      after('', 0, { playerDraw: 0, computerDraw: 0 }),
      after('7♣', 0, { playerDraw: 1, computerDraw: 0 }),
      after('2♣ 9♥', 0, { playerDraw: 1, computerDraw: 1 }),
      after('2♣ 9♥ 4♦', 0, { playerDraw: 2, computerDraw: 1 }),
      after(STANDARD_CARDS, 0, { playerDraw: 26, computerDraw: 26 }),
    ],
  },
  {
    id: 'game-over',
    name: 'the game is over as soon as either draw pile is empty',
    rules: ['S7'],
    points: 1.5,
    cases: [
      after('', 0, { isOver: true }),
      after('7♣', 0, { isOver: true }),
      after('9♥ 2♣', 0, { isOver: false }),
      after('9♥ 2♣ 8♦', 0, { isOver: false }),
    ],
  },
  {
    id: 'winning-piles',
    name: 'winning piles start empty, and fill as rounds are won',
    rules: ['S3'],
    points: 1.5,
    cases: [
      after('9♥ 2♣', 0, { playerWinning: 0, computerWinning: 0, table: 0 }),
      after('9♥ 2♣', 1, { playerWinning: 2, computerWinning: 0 }),
      after('2♣ 9♥', 1, { playerWinning: 0, computerWinning: 2 }),
    ],
    also: expectNewGameEmpty,
  },
  {
    id: 'deal-order',
    name: 'cards go out in turn, and the last dealt is played first',
    rules: ['S2'],
    points: 2.5,
    cases: [
      after('2♣ 9♥', 1, { playerCard: '2♣', computerCard: '9♥' }),
      after('2♣ 9♥ 4♦', 1, { playerCard: '4♦', computerCard: '9♥' }),
      after('2♣ 3♦ 4♥ 5♠', 1, { playerCard: '4♥', computerCard: '5♠' }),
      after('2♣ 3♦ 4♥ 5♠', 2, { playerCard: '2♣', computerCard: '3♦' }),
    ],
  },
  {
    id: 'higher-value-takes',
    name: 'the higher value takes both cards',
    rules: ['S4'],
    points: 2.5,
    cases: [
      after('8♣ 3♠', 1, { takenBy: 'player', playerWinning: 2, table: 0 }),
      after('3♠ 8♣', 1, { takenBy: 'computer', computerWinning: 2, table: 0 }),
      after('8♣ 3♠ 7♥ 2♦', 1, { playerDraw: 1, computerDraw: 1 }),
      after('8♣ 3♠ 7♥ 2♦', 2, { playerWinning: 4, computerWinning: 0 }),
      after(WIN_LOSS_WIN, 2, { takenBy: 'computer' }),
    ],
  },
  {
    id: 'ace-high',
    name: 'the ace is high, and suits never matter',
    rules: ['S1', 'S4'],
    points: 1.5,
    cases: [
      after('A♣ K♠', 1, { takenBy: 'player' }),
      after('2♠ A♦', 1, { takenBy: 'computer' }),
      after('10♣ 9♠', 1, { takenBy: 'player' }),
      after('Q♥ K♦', 1, { takenBy: 'computer' }),
      after('J♦ 10♥', 1, { takenBy: 'player' }),
      after('A♣ 9♦ Q♠ K♥ J♦ 10♠', 2, { takenBy: 'computer' }),
    ],
  },
  {
    id: 'tie-stays',
    name: 'on equal values both cards stay on the table',
    rules: ['S5'],
    points: 2,
    cases: [
      after('6♣ 6♠', 1, { takenBy: 'nobody', table: 2 }),
      after('6♠ 6♣', 1, { takenBy: 'nobody', playerWinning: 0, computerWinning: 0 }),
      after('6♠ 6♣ 9♦ 9♥', 1, { table: 2, playerDraw: 1, computerDraw: 1 }),
      after('6♠ 6♣ 9♦ 9♥', 2, { table: 4 }),
      after('9♣ 6♦ 6♠ 6♥ 6♣ 2♠', 2, { takenBy: 'nobody' }),
    ],
  },
  {
    id: 'table-taken',
    name: 'the winner of a round takes what was left on the table',
    rules: ['S6'],
    points: 2,
    cases: [
      after(TIE_WIN_TIE, 2, { playerWinning: 4, computerWinning: 0, table: 0 }),
      after(TIE_LOSS_TIE, 2, { playerWinning: 0, computerWinning: 4, table: 0 }),
      after(TIE_WIN_TIE, 3, { playerWinning: 4, table: 2 }),
      after('2♣ 2♦ 5♣ 5♦ K♠ 3♥ 8♥ 8♠ J♣ J♦', 3, { playerWinning: 6, table: 0 }),
    ],
  },
  {
    id: 'no-card-lost',
    name: 'property: no card is ever lost or made',
    rules: ['S4', 'S5', 'S6'],
    points: 1,
    cases: [
      after('8♣ 3♠', 0, { playerDraw: 1, playerWinning: 0 }),
      after('8♣ 3♠', 1, { playerDraw: 0, playerWinning: 2 }),
    ],
    also: noCardLostOrMade,
  },
  {
    id: 'round-after-the-end',
    name: 'the last round ends the game, and one more throws and changes nothing',
    rules: ['S7'],
    points: 1.5,
    cases: [
      after('9♥ 2♣', 1, { isOver: true }),
      after('9♥ 2♣ 8♦', 1, { isOver: true }),
      after('9♥ 2♣ 3♦ 8♠', 1, { isOver: false }),
      after('9♥ 2♣ 3♦ 8♠', 2, { isOver: true }),
      after('9♥ 2♣', 1, { oneMoreRound: 'throws' }),
      after('7♣', 0, { oneMoreRound: 'throws', playerDraw: 1, table: 0 }),
      after('9♥ 2♣ 8♦', 1, { oneMoreRound: 'throws', playerDraw: 1, table: 0 }),
    ],
  },
  {
    id: 'most-cards-wins',
    name: 'the side with more cards wins, and the table counts for nobody',
    rules: ['S8'],
    points: 2,
    cases: [
      after('9♥ 2♣', 1, { winner: 'player' }),
      after('2♣ 9♥', 1, { winner: 'computer' }),
      after('6♣ 6♠', 1, { winner: 'draw' }),
      after('7♣', 0, { winner: 'player' }),
      after('9♥ 2♣ 3♦ 8♠', 2, { winner: 'draw' }),
      after('2♣ 9♥ 3♦', 1, { winner: 'computer' }),
      after('K♠ 3♥ 5♣ 5♦ 2♥ 8♠', 3, { winner: 'player' }),
    ],
  },
];
