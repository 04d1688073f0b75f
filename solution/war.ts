const A_WINS = 1;
const B_WINS = -1;
const DRAW = 0;

const BATTLE_LIMIT = 1000;
const WAR_CARDS = 3;

/** Part 2: a game of War, by rules W1 to W10. */
export class War {
  // The top of a pile is at index 0.
  private readonly pileA: number[] = [];
  private readonly pileB: number[] = [];
  private spoils: number[] = [];
  private battles = 0;

  /** Deals the whole deck, A first (W2). */
  private constructor(deck: readonly number[]) {
    for (let i = 0; i < deck.length; i++) {
      const pile = i % 2 === 0 ? this.pileA : this.pileB;
      pile.push(deck[i]);
    }
  }

  /** Plays a whole game: 1 if A wins, -1 if B wins, and 0 for a draw. */
  static findWinner(deck: readonly number[]): number {
    // A new object for each game, so that no call affects a later one (W10).
    const game = new War(deck);
    let result: number | null = null;
    while (result === null) {
      result = game.battle();
    }
    return result;
  }

  /** Returns the result if the game has ended, or `null` if it goes on. */
  private battle(): number | null {
    const result = this.resultUnlessBothCanLay(1);
    if (result !== null) {
      return result;
    }
    const cardA = this.layDown(this.pileA);
    const cardB = this.layDown(this.pileB);
    this.battles++;

    if (cardA === cardB) {
      return this.war();
    }
    const winnersPile = cardA > cardB ? this.pileA : this.pileB;
    winnersPile.push(...this.spoils);
    this.spoils = [];
    return null;
  }

  /** A lays down three cards, then B does, and another battle follows (W6). */
  private war(): number | null {
    const result = this.resultUnlessBothCanLay(WAR_CARDS);
    if (result !== null) {
      return result;
    }
    for (const pile of [this.pileA, this.pileB]) {
      for (let i = 0; i < WAR_CARDS; i++) {
        this.layDown(pile);
      }
    }
    return this.battle();
  }

  /** The limit comes first (W9). After that, whoever is short of cards loses (W3, W7). */
  private resultUnlessBothCanLay(cards: number): number | null {
    if (this.battles === BATTLE_LIMIT) return DRAW;

    const aIsShort = this.pileA.length < cards;
    const bIsShort = this.pileB.length < cards;
    if (aIsShort && bIsShort) return DRAW;
    if (aIsShort) return B_WINS;
    if (bIsShort) return A_WINS;
    return null;
  }

  /** Moves the top card of a pile to the spoils, and returns it. */
  private layDown(pile: number[]): number {
    const card = pile[0];
    pile.shift();
    this.spoils.push(card);
    return card;
  }
}
