// Works out the right games that hints compare a student's with.
import type { Call, Code, Context, Evidence, Names, Story } from '../../../grading/authoring';
import { type Deck, showDeck } from '../deck';
import type { Variant } from '../variant';
import { cardsIn } from '../watching/explain-simple-war';
import { explainWar } from '../watching/explain-war';
import {
  LONGEST_WATCHED_DECK,
  type RightGame,
  SHORTEST_DECKS,
  variantIn,
  watchingDecks,
} from '../watching/right-game';
import { type Observation, observe, showCards } from '../watching/rounds';
import { play } from './war/model';
import { rulebookFor } from './war/rulebook';
import { traceWar } from './war/trace';

const MOST_BATTLES = 30;
const LONGEST_SIMPLE_DECK = 16;

export function rightGame(deck: Deck, variant: Variant, mostBattles = MOST_BATTLES): RightGame {
  const [battles, moments]: [RightGame['battles'], RightGame['moments']] = [[], []];
  let hasTie = false;
  const game = play(deck, rulebookFor(variant), {
    watch(move, { a, b, spoils, count }) {
      hasTie ||= move.kind === 'battle' && move.winner === 0;
      if (deck.length > LONGEST_WATCHED_DECK || count > mostBattles) return;
      if (move.kind === 'battle') battles.push([move.cardA, move.cardB]);
      moments[battles.length] = { a: a.cards(), b: b.cards(), spoils: [...spoils] };
    },
  });
  return {
    result: game.result,
    ending: game.ending as RightGame['ending'],
    count: game.battles,
    hasTie,
    battles,
    moments,
  };
}

export function gamesFor(variant: Variant, calls: Call[]): Record<string, RightGame> {
  const visible = calls
    .map(({ args }) => args[0])
    .filter((deck): deck is Deck => Array.isArray(deck));
  const watching = [...watchingDecks(variant), ...SHORTEST_DECKS].map((deck) => [
    showDeck(deck),
    rightGame(deck, variant, 8),
  ]);
  return Object.fromEntries([
    ...watching,
    ...visible.map((deck) => [showDeck(deck), rightGame(deck, variant)]),
  ]);
}

export function simpleGamesFor(
  solution: Code,
  names: Names,
  calls: Call[],
): Record<string, Observation[]> {
  const decks = calls
    .flatMap(({ args }) => [cardsIn(args)])
    .filter((cards) => cards && cards.length <= LONGEST_SIMPLE_DECK);
  const distinct = new Map(decks.map((cards) => [showCards(cards!), cards!]));
  return Object.fromEntries(
    [...distinct].map(([name, cards]) => [name, observe(solution, cards, names).value!]),
  );
}

/** On the visible tests it knows no more than the handout does, so that a student gets the same hint in both places. */
export function explainWithModel(evidence: Evidence): Story | undefined {
  const gameOf = (deck: Deck): RightGame => rightGame(deck, variantIn(evidence));
  return evidence.visibility === 'hidden' ? explainWar(evidence, gameOf) : explainWar(evidence);
}

/** A test in Part 3 that expects the wrong result is shown the game that gives the right one. */
export function explainResult({ args: [deck] }: Call, context: Context): string | undefined {
  if (!Array.isArray(deck) || !deck.every(Number.isInteger)) return undefined;
  return `The right game for ${showDeck(deck)}:\n${traceWar(deck, variantIn(context))}`;
}
