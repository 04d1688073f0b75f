// Sample: forgets the draw piles at the end.
import { Card, Deck } from './adt';

export class SimpleWar {
  private hands: Card[][] = [[], []];
  private points = [0, 0];
  private ties = 0;

  constructor(deck: Deck) {
    const count = deck.size();
    for (let i = 0; i < count; i++) {
      this.hands[i % 2].unshift(deck.deal());
    }
  }

  pileSizes(): object {
    const [playerDraw, computerDraw] = this.hands.map((hand) => hand.length);
    const [playerWinning, computerWinning] = this.points;
    return { playerDraw, computerDraw, playerWinning, computerWinning, table: 2 * this.ties };
  }

  playRound(): object {
    if (this.isOver()) {
      throw new Error('The game has ended.');
    }
    const [playerCard, computerCard] = this.hands.map((hand) => hand.shift()!);
    let takenBy = 'nobody';
    if (playerCard.value === computerCard.value) {
      this.ties++;
    } else {
      const side = playerCard.value > computerCard.value ? 0 : 1;
      this.points[side] += 2 + 2 * this.ties;
      this.ties = 0;
      takenBy = ['player', 'computer'][side];
    }
    return { playerCard, computerCard, takenBy };
  }

  isOver(): boolean {
    return this.hands.some((hand) => hand.length === 0);
  }

  winner(): string {
    if (this.points[0] === this.points[1]) {
      return 'draw';
    }
    return this.points[0] > this.points[1] ? 'player' : 'computer';
  }
}
