/** The four suits. */
export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

const SYMBOLS: Record<Suit, string> = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const FACES: Record<number, string> = { 11: 'J', 12: 'Q', 13: 'K', 14: 'A' };

/**
 * One playing card. A card never changes.
 *
 * @example
 * ```ts
 * const card = new Card(13, 'spades');
 * card.value; // 13
 * card.toString(); // 'K♠'
 * ```
 */
export class Card {
  /** From 2 to 14: the jack is 11, the queen 12, the king 13 and the ace 14. */
  readonly value: number;
  /** Clubs, diamonds, hearts or spades. */
  readonly suit: Suit;

  /** @throws RangeError if `value` is not a whole number from 2 to 14. */
  constructor(value: number, suit: Suit) {
    if (!Number.isInteger(value) || value < 2 || value > 14) {
      throw new RangeError(`A card's value is a whole number from 2 to 14, not ${value}.`);
    }
    this.value = value;
    this.suit = suit;
  }

  /** The card as people write it, such as `10♥` or `A♣`. */
  toString(): string {
    return `${FACES[this.value] ?? this.value}${SYMBOLS[this.suit]}`;
  }
}
