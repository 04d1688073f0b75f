// Small decks whose cards all differ, but for one planned tie, so that a game is easy to follow.
import { Card, Deck as Shuffled } from '../../../starter/adt';
import type { Deck } from './deck';

/** The values from 2 up, in an order that the seed decides. */
function mixed(length: number, seed: number): number[] {
  const cards = Array.from(
    { length },
    (_, index) => new Card(2 + (index % 13), index < 13 ? 'clubs' : 'spades'),
  );
  const deck = new Shuffled(cards);
  deck.shuffle(seed);
  return cards
    .map(() => deck.deal())
    .map(({ value, suit }) => (suit === 'clubs' ? value : value + 13));
}

const plain = Array.from({ length: 30 }, (_, index) => mixed(3 + (index % 5), index));
const withAWar = Array.from({ length: 36 }, (_, index) => mixed(4 + (index % 12), 100 + index)).map(
  (cards) => [cards[0], ...cards],
);

export const WATCH_DECKS: Deck[] = [...plain, ...withAWar];
