import { Card, Deck, Stack } from './adt';

/** One of the two sides of the game. */
export type Side = 'player' | 'computer';

/** What happened in one round. */
export interface Round {
  playerCard: Card;
  computerCard: Card;
  /** The side that took the cards, or `'nobody'` if they stayed on the table. */
  takenBy: Side | 'nobody';
}

/** How many cards are in each place. */
export interface PileSizes {
  playerDraw: number;
  computerDraw: number;
  playerWinning: number;
  computerWinning: number;
  table: number;
}

/** Part 1: a game of Simple War, by rules S1 to S8. */
export class SimpleWar {
  private readonly playerDraw = new Stack<Card>();
  private readonly computerDraw = new Stack<Card>();
  private readonly playerWinning = new Stack<Card>();
  private readonly computerWinning = new Stack<Card>();
  private readonly table = new Stack<Card>();

  /** Deals the whole deck, the player first (S2). */
  constructor(deck: Deck) {
    while (!deck.isEmpty()) {
      this.playerDraw.push(deck.deal());
      if (!deck.isEmpty()) {
        this.computerDraw.push(deck.deal());
      }
    }
  }

  pileSizes(): PileSizes {
    return {
      playerDraw: this.playerDraw.size(),
      computerDraw: this.computerDraw.size(),
      playerWinning: this.playerWinning.size(),
      computerWinning: this.computerWinning.size(),
      table: this.table.size(),
    };
  }

  /** Plays one round (S4 to S6). */
  playRound(): Round {
    // Check before drawing, so that a refused round changes nothing (S7).
    if (this.isOver()) {
      throw new Error('The game is over, so there is no round to play.');
    }
    const playerCard = this.playerDraw.pop();
    const computerCard = this.computerDraw.pop();
    this.table.push(playerCard);
    this.table.push(computerCard);

    if (playerCard.value > computerCard.value) {
      this.clearTableOnto(this.playerWinning);
      return { playerCard, computerCard, takenBy: 'player' };
    }
    if (computerCard.value > playerCard.value) {
      this.clearTableOnto(this.computerWinning);
      return { playerCard, computerCard, takenBy: 'computer' };
    }
    return { playerCard, computerCard, takenBy: 'nobody' };
  }

  isOver(): boolean {
    return this.playerDraw.isEmpty() || this.computerDraw.isEmpty();
  }

  /** Cards on the table count for nobody (S8). */
  winner(): Side | 'draw' {
    const playerTotal = this.playerDraw.size() + this.playerWinning.size();
    const computerTotal = this.computerDraw.size() + this.computerWinning.size();
    if (playerTotal === computerTotal) {
      return 'draw';
    }
    return playerTotal > computerTotal ? 'player' : 'computer';
  }

  private clearTableOnto(winningPile: Stack<Card>): void {
    while (!this.table.isEmpty()) {
      winningPile.push(this.table.pop());
    }
  }
}
