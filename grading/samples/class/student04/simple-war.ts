// Sample: correct.
import { Card, Deck } from './adt';

export class SimpleWar {
  private mine: Card[] = [];
  private theirs: Card[] = [];
  private won = { player: 0, computer: 0 };
  private table = 0;

  constructor(deck: Deck) {
    for (let i = 0; !deck.isEmpty(); i++) (i % 2 ? this.theirs : this.mine).push(deck.deal());
  }

  pileSizes(): object {
    return {
      playerDraw: this.mine.length,
      computerDraw: this.theirs.length,
      playerWinning: this.won.player,
      computerWinning: this.won.computer,
      table: this.table,
    };
  }

  playRound(): object {
    if (this.isOver()) throw new Error('Game over');
    const playerCard = this.mine.pop()!;
    const computerCard = this.theirs.pop()!;
    this.table += 2;
    if (playerCard.value === computerCard.value)
      return { playerCard, computerCard, takenBy: 'nobody' };
    const takenBy = playerCard.value > computerCard.value ? 'player' : 'computer';
    this.won[takenBy] += this.table;
    this.table = 0;
    return { playerCard, computerCard, takenBy };
  }

  isOver(): boolean {
    return this.mine.length === 0 || this.theirs.length === 0;
  }

  winner(): string {
    const lead = this.won.player + this.mine.length - this.won.computer - this.theirs.length;
    return lead > 0 ? 'player' : lead < 0 ? 'computer' : 'draw';
  }
}
