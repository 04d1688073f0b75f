// Sample: correct.
import { Card, Deck } from './adt';

export class SimpleWar {
  private cards: Card[] = [];
  private sizes = {
    playerDraw: 0,
    computerDraw: 0,
    playerWinning: 0,
    computerWinning: 0,
    table: 0,
  };

  constructor(deck: Deck) {
    while (!deck.isEmpty()) this.cards.push(deck.deal());
    this.sizes.playerDraw = Math.ceil(this.cards.length / 2);
    this.sizes.computerDraw = Math.floor(this.cards.length / 2);
  }

  pileSizes(): object {
    return { ...this.sizes };
  }

  isOver(): boolean {
    return this.sizes.computerDraw === 0;
  }

  playRound(): object {
    const sizes = this.sizes;
    if (sizes.computerDraw === 0) throw new RangeError('over');
    const playerCard = this.cards[2 * --sizes.playerDraw];
    const computerCard = this.cards[2 * --sizes.computerDraw + 1];
    const waiting = sizes.table + 2;
    sizes.table = 0;
    switch (Math.sign(playerCard.value - computerCard.value)) {
      case 1:
        sizes.playerWinning += waiting;
        return { playerCard, computerCard, takenBy: 'player' };
      case -1:
        sizes.computerWinning += waiting;
        return { playerCard, computerCard, takenBy: 'computer' };
      default:
        sizes.table = waiting;
        return { playerCard, computerCard, takenBy: 'nobody' };
    }
  }

  winner(): string {
    const { playerDraw, playerWinning, computerWinning } = this.sizes;
    return ['computer', 'draw', 'player'][
      1 + Math.sign(playerDraw + playerWinning - computerWinning)
    ];
  }
}
