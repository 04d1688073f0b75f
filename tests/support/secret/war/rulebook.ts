// Each decision in a game of War is one entry in a rulebook, so a mistake replaces one entry.
import type { Variant } from '../../variant';
import { Pile } from './pile';

export interface Table {
  a: Pile;
  b: Pile;
  spoils: number[];
  /** This says who laid the card at each place in the spoils. */
  laidBy: GameResult[];
  /** This many battles have counted toward the limit. */
  count: number;
  /** This many wars have been fought since the spoils were last taken. */
  wars: number;
}

/** A result is 1 for A, -1 for B and 0 for neither. */
export type GameResult = number;

export interface Rulebook {
  setUp(previous: Table | undefined): Table;
  /** The deal gives A's cards and then B's, each top first. */
  deal(deck: readonly number[]): number[][];
  isOut(pile: Pile): boolean;
  checksForEmpty(table: Table): boolean;
  whenOut(aIsOut: boolean, bIsOut: boolean): GameResult;
  layBattle(cardA: number, cardB: number, table: Table): void;
  /** The result is positive if A's card is higher, and negative if B's is. */
  compare(cardA: number, cardB: number): number;
  /** The sign is 1 if the higher card wins, and -1 if the lower does. */
  winningSign: number;
  countBattle(table: Table, isTie: boolean): void;
  takerOf(winner: GameResult, table: Table): Pile;
  /** This gives the cards that the winner gets, in order. */
  arrange(spoils: number[], winner: GameResult, laidBy: GameResult[]): number[];
  collect(pile: Pile, cards: number[]): void;
  clearSpoils(table: Table): void;
  /** An outcome ends the game, and `battle` skips the war cards. */
  afterTie(table: Table): GameResult | 'war' | 'battle';
  warCards: number;
  isShort(pile: Pile, warCards: number): boolean;
  /** With no result, the war goes on regardless. */
  whenShort(aIsShort: boolean, bIsShort: boolean, table: Table): GameResult | undefined;
  layWar(cardsA: number[], cardsB: number[], table: Table): void;
  countWar(table: Table): void;
  isAtLimit(count: number): boolean;
  /** A game that passes this many battles is taken never to end. */
  endless: number;
  /** The limit can be checked before or after the check for too few cards, or not at all. */
  limitInBattle(table: Table): 'first' | 'second' | 'never';
  limitInWar: 'first' | 'never';
  atLimit(table: Table): GameResult;
  report(outcome: GameResult): GameResult;
  afterGame(deck: number[]): void;
}

export function whoeverHasCards(aLacks: boolean, bLacks: boolean): GameResult {
  return Number(bLacks) - Number(aLacks);
}

export function emptyTable(): Table {
  return { a: new Pile(), b: new Pile(), spoils: [], laidBy: [], count: 0, wars: 0 };
}

export function lay(player: number, cards: number[], { spoils, laidBy }: Table): void {
  for (let i = 0; i < cards.length; i++) laidBy[spoils.push(cards[i]) - 1] = player;
}

/** These are the lecture's rules. */
export const RULES: Rulebook = {
  setUp: emptyTable,
  deal(deck) {
    const [a, b] = [deck.slice(0, (deck.length + 1) >> 1), deck.slice(0, deck.length >> 1)];
    for (let i = 0; i < a.length; i++) a[i] = deck[2 * i];
    for (let i = 0; i < b.length; i++) b[i] = deck[2 * i + 1];
    return [a, b];
  },
  isOut: (pile) => pile.length === 0,
  checksForEmpty: () => true,
  whenOut: whoeverHasCards,
  layBattle(cardA, cardB, { spoils, laidBy }) {
    laidBy[spoils.push(cardA) - 1] = 1;
    laidBy[spoils.push(cardB) - 1] = -1;
  },
  compare: (cardA, cardB) => cardA - cardB,
  winningSign: 1,
  countBattle: (table) => table.count++,
  takerOf: (winner, table) => (winner > 0 ? table.a : table.b),
  arrange: (spoils) => spoils,
  collect: (pile, cards) => pile.putUnder(cards),
  clearSpoils: (table) => (table.spoils = []),
  afterTie: () => 'war',
  warCards: 3,
  isShort: (pile, warCards) => pile.length < warCards,
  whenShort: whoeverHasCards,
  layWar(cardsA, cardsB, table) {
    lay(1, cardsA, table);
    lay(-1, cardsB, table);
  },
  countWar: () => {},
  isAtLimit: (count) => count >= 1000,
  endless: 3000,
  limitInBattle: () => 'first',
  limitInWar: 'first',
  atLimit: () => 0,
  report: (outcome) => outcome,
  afterGame: () => {},
};

/** The player is 1 for A and -1 for B. */
export function cardsOf(player: number, spoils: number[], laidBy: number[]): number[] {
  return spoils.filter((_, index) => laidBy[index] > 0 === player > 0);
}

export const ARRANGEMENTS: Record<Variant['spoilsOrder'], Rulebook['arrange']> = {
  'as-laid': RULES.arrange,
  reversed: (spoils) => [...spoils].reverse(),
  'winner-first': (spoils, winner, laidBy) =>
    cardsOf(winner, spoils, laidBy).concat(cardsOf(-winner, spoils, laidBy)),
};

const rulebooks = new WeakMap<Variant, Rulebook>();

export function rulebookFor(variant: Variant): Rulebook {
  const { warCards, battleLimit, winningCard, spoilsOrder } = variant;
  const rules = rulebooks.get(variant) ?? {
    ...RULES,
    warCards,
    isAtLimit: (count) => count >= battleLimit,
    endless: Math.max(RULES.endless, 3 * battleLimit),
    winningSign: winningCard === 'high' ? 1 : -1,
    arrange: ARRANGEMENTS[spoilsOrder],
  };
  rulebooks.set(variant, rules);
  return rules;
}
