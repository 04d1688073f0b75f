import { Card, type Suit } from './card';

const SUITS: Suit[] = ['clubs', 'diamonds', 'hearts', 'spades'];

/**
 * Cards that are dealt one at a time from the top.
 *
 * @example
 * ```ts
 * const deck = Deck.standard();
 * deck.shuffle(7); // the same seed always gives the same order
 * const top = deck.deal();
 * deck.size(); // 51
 * ```
 */
export class Deck {
  private readonly cards: Card[];

  /** A deck of the given cards. The first one is the top. The array is copied. */
  constructor(cards: readonly Card[]) {
    this.cards = [...cards];
  }

  /** All 52 cards, not shuffled: clubs from 2 to ace, then diamonds, hearts and spades. */
  static standard(): Deck {
    const cards: Card[] = [];
    for (const suit of SUITS) {
      for (let value = 2; value <= 14; value++) {
        cards.push(new Card(value, suit));
      }
    }
    return new Deck(cards);
  }

  /**
   * Puts the cards in random order. Every card is equally likely to end up in any place.
   *
   * @param seed - A whole number that decides the order. Leave it out for a new order each time.
   */
  shuffle(seed: number = Math.floor(Math.random() * 2 ** 32)): void {
    const randomBelow = seededRandom(seed);
    for (let last = this.cards.length - 1; last > 0; last--) {
      const chosen = randomBelow(last + 1);
      [this.cards[last], this.cards[chosen]] = [this.cards[chosen], this.cards[last]];
    }
  }

  /**
   * Removes the top card and returns it.
   *
   * @throws Error if the deck is empty.
   */
  deal(): Card {
    const top = this.cards.shift();
    if (top === undefined) {
      throw new Error('Cannot deal from an empty deck. Check isEmpty() first.');
    }
    return top;
  }

  /** How many cards are left. */
  size(): number {
    return this.cards.length;
  }

  /** Have all the cards been dealt? */
  isEmpty(): boolean {
    return this.cards.length === 0;
  }
}

/** Makes a function that picks a whole number below a limit, the same ones for the same seed. */
function seededRandom(seed: number): (limit: number) => number {
  let counter = seed >>> 0;

  // Scrambles a counter into 32 bits that look random.
  function nextBits(): number {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  return (limit) => {
    // Numbers past the last whole multiple of the limit would favour small results.
    const fairCount = 2 ** 32 - (2 ** 32 % limit);
    let bits = nextBits();
    while (bits >= fairCount) {
      bits = nextBits();
    }
    return bits % limit;
  };
}
