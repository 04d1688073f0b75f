// The hidden tests of Part 1: other decks for the same rules, and the properties.
import fc from 'fast-check';
import { memoize, property, type TestSpec } from '../../../grading/authoring';
import type { Card } from '../../../starter/adt';
import { tieRichCards } from '../../public/simple-war/conservation';
import { after } from '../../public/simple-war/game';
import { type Moment, scriptFor, SIZES, STANDARD_CARDS } from '../../public/simple-war/moment';
import { shrinkingAsADeck } from '../shrinking';
import { RULES } from './model';
import { seenBy, wholeGame } from './oracle';

const FOUR_TIES_EACH_SIDE = '2♣ 2♦ 3♣ 3♦ 4♣ 4♦ 5♣ 5♦ 6♠ Q♥ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ 10♦';
const ONE_ROUND_EACH = [
  after('J♠ 4♦', 1, { takenBy: 'player' }),
  after('4♦ J♠', 1, { takenBy: 'computer' }),
];

/** Draws all 52 cards, yet shrinks to fewer, since any smaller deck is valid too. */
const fullDecks = shrinkingAsADeck(fc.shuffledSubarray([...STANDARD_CARDS], { minLength: 52 }));

function agreesWithModel(
  arbitrary: fc.Arbitrary<readonly Card[]>,
  seed: number,
  runs: number,
): TestSpec<Moment>['also'] {
  // One call shows the whole game. Only if it is wrong is each moment asked about by itself.
  const transcriptOf = memoize((cards: readonly Card[]) => {
    const fields = [...SIZES, 'isOver', 'oneMoreRound', 'winner'] as Moment['fields'];
    const probe: Moment = { cards, rounds: cards.length >> 1, fields, watched: true };
    return { probe, right: JSON.stringify(seenBy(RULES, scriptFor(probe))) };
  });
  const momentsOf = memoize(wholeGame);
  return property<readonly Card[], Moment>({
    arbitrary,
    seed,
    runs,
    probes: (cards) => [transcriptOf(cards).probe],
    async check(cards, student, judge) {
      const { probe, right } = transcriptOf(cards);
      const [{ value }] = await judge.ask(student, [probe]);
      if (JSON.stringify(value) !== right) await judge.expectRight(student, momentsOf(cards));
    },
  });
}

export const hiddenSimpleWarTests = (seed: number): TestSpec<Moment>[] => [
  {
    id: 'deal-any-size',
    name: 'smaller decks are dealt in the same way',
    rules: ['S2'],
    points: 1.5,
    cases: [
      after('3♥ J♣ 6♦ 8♠ Q♦', 0, { playerDraw: 3, computerDraw: 2 }),
      after('3♥ J♣ 6♦ 8♠ Q♦', 2, { playerCard: '6♦', computerCard: 'J♣' }),
      after(STANDARD_CARDS.slice(1), 0, { playerDraw: 26, computerDraw: 25 }),
      after(STANDARD_CARDS, 1, { playerCard: 'K♠', computerCard: 'A♠' }),
    ],
  },
  {
    id: 'several-rounds',
    name: 'each side keeps what it wins over several rounds',
    rules: ['S3', 'S4'],
    points: 1,
    cases: [
      after('A♥ 2♦ 3♣ 10♠ K♦ J♥', 2, { playerWinning: 2, computerWinning: 2, table: 0 }),
      after('A♥ 2♦ 3♣ 10♠ K♦ J♥', 3, { playerWinning: 4, computerWinning: 2, playerDraw: 0 }),
      after('9♦ 10♦ J♣ Q♣ 5♥ 6♥', 3, { playerWinning: 0, computerWinning: 6 }),
    ],
  },
  {
    id: 'many-ties',
    name: 'ties pile up until someone takes them all',
    rules: ['S5', 'S6'],
    points: 1.5,
    cases: [
      after(FOUR_TIES_EACH_SIDE, 4, { table: 8, computerWinning: 0 }),
      after(FOUR_TIES_EACH_SIDE, 5, { table: 0, computerWinning: 10 }),
      after('A♣ 2♥ 4♣ 4♦ 3♠ K♥ 7♣ 7♦ Q♣ 5♥', 5, { playerWinning: 6, computerWinning: 4, table: 0 }),
    ],
  },
  {
    id: 'stays-over',
    name: 'won cards are never played, and a finished game stays as it is',
    rules: ['S7'],
    points: 1.5,
    cases: [
      after('', 0, { oneMoreRound: 'throws', isOver: true }),
      after('4♣ 4♦ J♥ J♠', 1, { isOver: false }),
      after('4♣ 4♦ J♥ J♠', 2, { oneMoreRound: 'throws', isOver: true }),
      after('K♣ 3♦ Q♥ 4♠ J♦', 2, {
        oneMoreRound: 'throws',
        playerDraw: 1,
        computerDraw: 0,
        table: 0,
      }),
      after(STANDARD_CARDS, 25, { isOver: false }),
      after(STANDARD_CARDS, 26, { isOver: true }),
    ],
  },
  {
    id: 'close-finishes',
    name: 'close finishes are decided by the two piles together',
    rules: ['S8'],
    points: 1.5,
    cases: [
      after('', 0, { winner: 'draw' }),
      after('5♣ 5♥ 5♠', 1, { winner: 'player' }),
      after('8♦ 3♠ 8♣ K♥ 9♠', 2, { winner: 'player' }),
      after('7♣ 7♦ 4♥ J♠ Q♦ 2♣', 3, { winner: 'draw' }),
      after('3♣ A♦ 6♥ 6♠ 10♦ 4♣', 3, { winner: 'computer' }),
      after('9♣ 9♦ 6♥ 6♠ 2♦ 4♣', 3, { winner: 'computer' }),
    ],
  },
  {
    id: 'random-small-decks',
    name: 'property: small decks with many ties play as the rules say',
    rules: ['S4', 'S5', 'S6', 'S7', 'S8'],
    points: 2,
    cases: ONE_ROUND_EACH,
    also: agreesWithModel(tieRichCards, seed, 40),
  },
  {
    id: 'random-full-decks',
    name: 'property: shuffled decks of 52 play as the rules say',
    rules: ['S1', 'S2', 'S4', 'S8'],
    points: 1,
    cases: ONE_ROUND_EACH,
    also: agreesWithModel(fullDecks, seed, 5),
  },
];
