// Each decision in Part 1 is one entry in a rulebook, so a mistake replaces one entry.
import type { Card, Deck } from '../../../../starter/adt';

export type Side = 'player' | 'computer';

/** The top of a draw pile is its last card. Nothing else about the other piles can be seen. */
export interface State {
  draw: Record<Side, Card[]>;
  won: Record<Side, number>;
  table: number;
  roundsWon: Record<Side, number>;
}

export interface Rulebook {
  deal(cards: Card[], draw: State['draw']): void;
  wonAtStart(draw: State['draw']): State['won'];
  drawFrom(pile: Card[]): Card;
  /** The result is positive if the player's card is higher, and negative if the computer's is. */
  compare(player: Card, computer: Card): number;
  /** `state.table` includes this round's two cards. */
  onTie(state: State): void;
  collect(state: State, winner: Side, cards: Card[]): void;
  announce(winner: Side | 'nobody'): string;
  isOver(state: State): boolean;
  /**
   * `playRound` calls this once the game is over. If it does not throw, an empty round is played.
   */
  refuse(state: State): void;
  totalOf(state: State, side: Side): number;
  onEqualTotals: Side | 'draw';
}

export const RULES: Rulebook = {
  deal: (cards, draw) =>
    cards.forEach((card, index) => draw[index % 2 === 0 ? 'player' : 'computer'].push(card)),
  wonAtStart: () => ({ player: 0, computer: 0 }),
  drawFrom(pile) {
    if (pile.length === 0) throw new Error('There is no card to draw.');
    return pile.pop()!;
  },
  compare: (player, computer) => player.value - computer.value,
  onTie: () => {},
  collect(state, winner) {
    state.won[winner] += state.table;
    state.table = 0;
  },
  announce: (winner) => winner,
  isOver: ({ draw }) => draw.player.length * draw.computer.length === 0,
  refuse() {
    throw new Error('The game is over.');
  },
  totalOf: (state, side) => state.draw[side].length + state.won[side],
  onEqualTotals: 'draw',
};

export class Model {
  readonly state: State;

  constructor(
    deck: Deck,
    private readonly rules: Rulebook = RULES,
  ) {
    const draw: State['draw'] = { player: [], computer: [] };
    rules.deal(
      Array.from({ length: deck.size() }, () => deck.deal()),
      draw,
    );
    this.state = {
      draw,
      won: rules.wonAtStart(draw),
      table: 0,
      roundsWon: { player: 0, computer: 0 },
    };
  }

  playRound(): Record<string, unknown> {
    const { rules, state } = this;
    if (this.isOver()) {
      rules.refuse(state);
      return {};
    }
    const playerCard = rules.drawFrom(state.draw.player);
    const computerCard = rules.drawFrom(state.draw.computer);
    const difference = rules.compare(playerCard, computerCard);
    const winner = difference > 0 ? 'player' : difference < 0 ? 'computer' : 'nobody';
    state.table += 2;
    if (winner === 'nobody') rules.onTie(state);
    else {
      state.roundsWon[winner]++;
      rules.collect(state, winner, [playerCard, computerCard]);
    }
    return { playerCard, computerCard, takenBy: rules.announce(winner) };
  }

  pileSizes(): Record<string, number> {
    const { draw, won, table } = this.state;
    return {
      playerDraw: draw.player.length,
      computerDraw: draw.computer.length,
      playerWinning: won.player,
      computerWinning: won.computer,
      table,
    };
  }

  isOver(): boolean {
    return this.rules.isOver(this.state);
  }

  winner(): string {
    const lead =
      this.rules.totalOf(this.state, 'player') - this.rules.totalOf(this.state, 'computer');
    return lead > 0 ? 'player' : lead < 0 ? 'computer' : this.rules.onEqualTotals;
  }
}

export function simpleWarBy(changes: Partial<Rulebook>): new (deck: Deck) => Model {
  const rules = { ...RULES, ...changes };
  return class extends Model {
    constructor(deck: Deck) {
      super(deck, rules);
    }
  };
}
