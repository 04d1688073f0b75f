// This is the right game of Part 2 for a deck, as data. The handout has these for the visible
// decks, and no code that plays them.
import type { Call, Context } from '../../../grading/authoring';
import { type Deck, repeat, showDeck } from '../deck';
import { type Variant, variantOf } from '../variant';
import { counted, grouped } from '../words';

export const ROLES = ['a', 'b', 'spoils'] as const;
export type Role = (typeof ROLES)[number];

export interface RightGame {
  result: number;
  ending: 'out of cards' | 'short war' | 'limit';
  /** This says how many battles the whole game has. */
  count: number;
  hasTie: boolean;
  /**
   * These are the first few battles, each as A's card and B's. A game on a long deck has none here.
   */
  battles: [number, number][];
  /**
   * These are the piles, top first, after the deal and then after each of those battles with its
   * war cards.
   */
  moments: Record<Role, Deck>[];
}

export type GameOf = (deck: Deck) => RightGame | undefined;

export const LONGEST_WATCHED_DECK = 60;

export function visibleGames(context: Context): GameOf {
  const { games } = context.extras() as { games: Record<string, RightGame> };
  return (deck) => games[showDeck(deck)];
}

/**
 * On these the piles differ in every way that tells one container from another. The last has a war.
 */
export function watchingDecks({ warCards }: Variant): Deck[] {
  const laidDown = repeat([0], 2 * warCards).map((_, index) => 20 + index);
  return [
    [8, 3, 2, 5, 9, 4, 6, 7, 11, 10],
    [2, 6, 9, 3, 4, 7, 8],
    [7, 7, ...laidDown, 9, 2, 3, 8, 6, 4, 5, 10],
  ];
}

/** A wrong deal hides the piles on most decks, though not on these. */
export const SHORTEST_DECKS: Deck[] = [
  [3, 2],
  [2, 3],
  [9, 4],
  [2, 3, 9],
];

export const variantIn = ({ settings }: Context): Variant => variantOf(settings.rules);

/** This says why the right game ends, as a sentence without its full stop. */
export function endingOf(
  { ending, result }: RightGame,
  { warCards, battleLimit }: Variant,
): string {
  const loser = result > 0 ? 'B' : 'A';
  if (ending === 'limit') return `Battle ${grouped(battleLimit)} has been played`;
  if (ending === 'short war')
    return `${result === 0 ? 'Neither player can' : `${loser} cannot`} lay down ${counted(warCards)}`;
  return `${result === 0 ? 'Neither player has a' : `${loser} has no`} card for a battle`;
}

/** At home, a test in Part 3 that disputes a visible deck is told how the right game goes. */
export function outlineGame({ args: [deck] }: Call, context: Context): string | undefined {
  const game = Array.isArray(deck) ? visibleGames(context)(deck) : undefined;
  if (!game) return undefined;
  const battles = game.battles.map(
    ([a, b], index) => `Battle ${index + 1} is A's ${a} against B's ${b}.`,
  );
  const unlisted =
    game.count > battles.length ? [`The game has ${grouped(game.count)} battles in all.`] : [];
  return [...battles, ...unlisted, `${endingOf(game, variantIn(context))}.`].join('\n');
}
