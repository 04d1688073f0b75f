// This design has no stacks. It keeps one array and a count of rounds, and works out the pile
// sizes.
import { Card, type Deck } from '../../../../../starter/adt';

export class SimpleWar {
  private readonly cards: Card[] = [];
  private readonly won = { player: 0, computer: 0 };
  private rounds = 0;

  constructor(deck: Deck) {
    for (let left = deck.size(); left > 0; left--) this.cards.push(deck.deal());
  }

  pileSizes(): Record<string, number> {
    return {
      table: 2 * this.rounds - this.won.player - this.won.computer,
      computerWinning: this.won.computer,
      playerWinning: this.won.player,
      computerDraw: Math.floor(this.cards.length / 2) - this.rounds,
      playerDraw: Math.ceil(this.cards.length / 2) - this.rounds,
      rounds: this.rounds,
    };
  }

  playRound(): object {
    if (this.isOver()) throw new RangeError('No rounds are left.');
    const { playerDraw, computerDraw, table } = this.pileSizes();
    const [mine, theirs] = [this.cards[2 * playerDraw - 2], this.cards[2 * computerDraw - 1]];
    const takenBy = (['computer', 'nobody', 'player'] as const)[
      Math.sign(mine.value - theirs.value) + 1
    ];
    if (takenBy !== 'nobody') this.won[takenBy] += table + 2;
    this.rounds++;
    return { takenBy, playerCard: new Card(mine.value, mine.suit), computerCard: theirs };
  }

  isOver(): boolean {
    return 2 * this.rounds + 2 > this.cards.length;
  }

  winner(): string {
    const lead = this.won.player + (this.cards.length % 2) - this.won.computer;
    return ['computer', 'draw', 'player'][Math.sign(lead) + 1];
  }
}
