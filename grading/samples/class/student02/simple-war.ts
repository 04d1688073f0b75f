// Sample: correct.
import { Card, Deck, Stack } from './adt';

class Hand {
  draw = new Stack<Card>();
  won = new Stack<Card>();

  total(): number {
    return this.draw.size() + this.won.size();
  }
}

export class SimpleWar {
  private me = new Hand();
  private robot = new Hand();
  private pot: Card[] = [];

  constructor(deck: Deck) {
    let next = this.me;
    while (deck.size() > 0) {
      next.draw.push(deck.deal());
      next = next === this.me ? this.robot : this.me;
    }
  }

  isOver(): boolean {
    return Math.min(this.me.draw.size(), this.robot.draw.size()) === 0;
  }

  playRound(): object {
    if (this.isOver()) throw new Error('No cards left');
    const round = {
      playerCard: this.me.draw.pop(),
      computerCard: this.robot.draw.pop(),
      takenBy: 'nobody',
    };
    this.pot.push(round.playerCard, round.computerCard);
    const gap = round.playerCard.value - round.computerCard.value;
    if (gap !== 0) {
      round.takenBy = gap > 0 ? 'player' : 'computer';
      for (const card of this.pot.splice(0)) (gap > 0 ? this.me : this.robot).won.push(card);
    }
    return round;
  }

  winner(): string {
    if (this.me.total() > this.robot.total()) return 'player';
    if (this.me.total() < this.robot.total()) return 'computer';
    return 'draw';
  }

  pileSizes(): object {
    const { me, robot } = this;
    return {
      table: this.pot.length,
      playerDraw: me.draw.size(),
      playerWinning: me.won.size(),
      computerDraw: robot.draw.size(),
      computerWinning: robot.won.size(),
    };
  }
}
