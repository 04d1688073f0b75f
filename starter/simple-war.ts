import { Card, Deck } from './adt';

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
  // Declare your piles here. To use a Stack, add it to the import above.

  /**
   * Starts a game by dealing the whole deck (S2, S3).
   *
   * @param deck - Already shuffled. It may hold any number of cards from 0 to 52.
   */
  constructor(deck: Deck) {
    throw new Error('TODO: write the SimpleWar constructor');
  }

  /** How many cards are in each pile, and on the table, right now. */
  pileSizes(): PileSizes {
    throw new Error('TODO: write SimpleWar.pileSizes');
  }

  /**
   * Plays one round (S4 to S6).
   *
   * @throws Error if the game is over (S7).
   */
  playRound(): Round {
    throw new Error('TODO: write SimpleWar.playRound');
  }

  /** Is the game over (S7)? */
  isOver(): boolean {
    throw new Error('TODO: write SimpleWar.isOver');
  }

  /** The side that won, or `'draw'` (S8). It is only called once the game is over. */
  winner(): Side | 'draw' {
    throw new Error('TODO: write SimpleWar.winner');
  }

  /** Provided: a round in words. */
  static describeRound(round: Round): string {
    return `${round.playerCard} against ${round.computerCard}, taken by ${round.takenBy}`;
  }

  /** Provided: the pile sizes in words. */
  static describePiles(sizes: PileSizes): string {
    const player = `player ${sizes.playerDraw} to draw, ${sizes.playerWinning} won`;
    const computer = `computer ${sizes.computerDraw} to draw, ${sizes.computerWinning} won`;
    return `${player}; ${computer}; ${sizes.table} on the table`;
  }
}

/** A place to try things: `npm run main simple-war.ts`. It is not graded. */
export function main(): void {
  const deck = Deck.standard();
  deck.shuffle(1);
  console.log(`Dealing ${deck.size()} cards.`);

  const game = new SimpleWar(deck);
  console.log(SimpleWar.describePiles(game.pileSizes()));
  console.log(SimpleWar.describeRound(game.playRound()));
  console.log(SimpleWar.describePiles(game.pileSizes()));
}

// True when this file is run, and false when a test imports it.
if (require.main === module) {
  main();
}
