/** This queue of cards avoids `shift`, because the model plays thousands of long games. */
export class Pile {
  private drawn = 0;

  /** The first card is the top. */
  constructor(private all: number[] = []) {}

  get length(): number {
    return this.all.length - this.drawn;
  }

  /** The top card is at depth 0. */
  at(depth: number): number | undefined {
    return this.all[this.drawn + depth];
  }

  cards(most = Infinity): number[] {
    return this.all.slice(this.drawn, this.drawn + most);
  }

  /** An empty pile gives a card with no value, which ties with any other. */
  draw(): number {
    return this.drawn < this.all.length ? this.all[this.drawn++] : NaN;
  }

  drawUpTo(count: number): number[] {
    const cards = this.cards(count);
    this.drawn += cards.length;
    return cards;
  }

  putUnder(cards: number[]): void {
    // One copy is quicker than many pushes, for a whole hand or a long war's spoils.
    if (cards.length > this.all.length) this.all = this.all.concat(cards);
    else for (let i = 0; i < cards.length; i++) this.all.push(cards[i]);
  }

  putOnTop(cards: number[]): void {
    if (this.drawn < cards.length) {
      // This makes room in front, with plenty to spare for next time.
      const padding = cards.concat(this.cards());
      [this.all, this.drawn] = [padding.concat(this.cards()), padding.length];
    }
    this.drawn -= cards.length;
    cards.forEach((card, index) => (this.all[this.drawn + index] = card));
  }
}
