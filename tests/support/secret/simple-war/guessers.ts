// These programs keep no piles: they count the calls, and guess the rest from the whole deck.

/**
 * Each is an expression, in the values `mine` and `theirs`, that is positive if the player leads.
 */
const LEADS: Record<string, string> = {
  'adds up the hands': 'sum(mine) - sum(theirs)',
  'compares the best cards': 'Math.max(0, ...mine) - Math.max(0, ...theirs)',
  'compares the first cards': '(mine[0] ?? 0) - (theirs[0] ?? 0)',
  'compares the last cards': '(mine.at(-1) ?? 0) - (theirs.at(-1) ?? 0)',
};

const sourceOf = (lead: string): string => `
import { Card, Deck } from './adt';
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export class SimpleWar {
  private cards: Card[] = [];
  private calls = 0;
  constructor(deck: Deck) {
    while (!deck.isEmpty()) this.cards.push(deck.deal());
  }
  winner() {
    const [mine, theirs] = [0, 1].map((side) =>
      this.cards.filter((_, i) => i % 2 === side).map((card) => card.value),
    );
    const lead = ${lead};
    return lead > 0 ? 'player' : lead < 0 ? 'computer' : 'draw';
  }
  playRound() {
    this.calls++;
    const takenBy = this.winner() === 'draw' ? 'nobody' : this.winner();
    return { playerCard: this.cards[0], computerCard: this.cards[1], takenBy };
  }
  pileSizes() {
    const share = (side: string) => (this.winner() === side ? 2 * this.calls : 0);
    return {
      playerDraw: Math.ceil(this.cards.length / 2) - this.calls,
      computerDraw: Math.floor(this.cards.length / 2) - this.calls,
      playerWinning: share('player'),
      computerWinning: share('computer'),
      table: share('draw'),
    };
  }
  isOver() {
    return 2 * this.calls + 2 > this.cards.length;
  }
}`;

export const SIMPLE_WAR_GUESSERS = Object.fromEntries(
  Object.entries(LEADS).map(([name, lead]) => [name, sourceOf(lead)]),
);
