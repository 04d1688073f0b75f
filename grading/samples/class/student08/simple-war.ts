// Sample: student02's work under other names.
import { Card, Deck, Stack } from './adt';

class Seat {
  draw = new Stack<Card>();
  won = new Stack<Card>();

  score(): number {
    return this.draw.size() + this.won.size();
  }
}

export class SimpleWar {
  private human = new Seat();
  private machine = new Seat();
  private centre: Card[] = [];

  constructor(deck: Deck) {
    let turn = this.human;
    while (deck.size() > 0) {
      turn.draw.push(deck.deal());
      turn = turn === this.human ? this.machine : this.human;
    }
  }

  isOver(): boolean {
    return Math.min(this.human.draw.size(), this.machine.draw.size()) === 0;
  }

  playRound(): object {
    if (this.isOver()) throw new Error('No cards left');
    const info = {
      playerCard: this.human.draw.pop(),
      computerCard: this.machine.draw.pop(),
      takenBy: 'nobody',
    };
    this.centre.push(info.playerCard, info.computerCard);
    const diff = info.playerCard.value - info.computerCard.value;
    if (diff !== 0) {
      info.takenBy = diff > 0 ? 'player' : 'computer';
      for (const card of this.centre.splice(0))
        (diff > 0 ? this.human : this.machine).won.push(card);
    }
    return info;
  }

  winner(): string {
    if (this.human.score() > this.machine.score()) return 'player';
    if (this.human.score() < this.machine.score()) return 'computer';
    return 'draw';
  }

  pileSizes(): object {
    const { human, machine } = this;
    return {
      table: this.centre.length,
      playerDraw: human.draw.size(),
      playerWinning: human.won.size(),
      computerDraw: machine.draw.size(),
      computerWinning: machine.won.size(),
    };
  }
}
