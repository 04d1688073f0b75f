// This file finds games that tell play from a guess by their results alone. No one mistake spoils
// both sets.
import type { Deck } from '../../deck';
import type { UnguessableGames } from '../../guessing';
import type { Variant } from '../../variant';
import { play } from './model';
import { type Random, randomCards, seeded } from './random';
import { ARRANGEMENTS, type Rulebook, rulebookFor, RULES } from './rulebook';

const GAMES_IN_A_SET = 24;
const DRAWS = 3000;
/** A game that is decided ends before the lowest limit that a course can set. */
const MOST_BATTLES = 90;

const sum = (cards: number[]): number => cards.reduce((total, card) => total + card, 0);

/** This counts the cards that each player wins, wars and all, but plays none of them again. */
function leadAfterOnePass(a: number[], b: number[], warCards: number): number {
  let [lead, taken] = [0, 0];
  for (let at = 0; at < b.length; at += a[at] === b[at] ? warCards + 1 : 1) {
    if (a[at] === b[at]) continue;
    lead += Math.sign(a[at] - b[at]) * (at + 1 - taken);
    taken = at + 1;
  }
  return lead;
}

/** Each guess is positive if A seems to lead, where the higher card is the better one. */
const GUESSES: ((a: number[], b: number[], warCards: number) => number)[] = [
  (a, b) => Math.max(...a) - Math.max(...b),
  (a, b) => sum(a) - sum(b),
  (a, b) => sum(a.map((card, index) => Math.sign(card - b[index]))),
  leadAfterOnePass,
];

/** These games end alike in any order of the spoils, and each of the guesses is wrong on some. */
function gamesWithWars(random: Random, rules: Rulebook): Deck[] {
  const anyOrder = Object.values(ARRANGEMENTS).map((arrange) => ({
    ...rules,
    arrange,
    endless: MOST_BATTLES,
  }));
  const left = Array.from({ length: DRAWS }, () => {
    const [tied, ...laid] = randomCards(random, 3 + 2 * rules.warCards, 8);
    return [
      ...randomCards(random, 2 * random(2), 8),
      tied,
      tied,
      ...laid,
      ...randomCards(random, 2 * random(4), 8),
    ];
  });
  return Array.from({ length: GAMES_IN_A_SET }, (_, index) => {
    const winner = index % 2 === 0 ? 1 : -1;
    const guess = GUESSES[(index >> 1) % GUESSES.length];
    const misleads = (deck: Deck): boolean => {
      const [a, b] = RULES.deal(deck);
      return Math.sign(guess(a, b, rules.warCards) * rules.winningSign) === -winner;
    };
    const isWon = (deck: Deck): boolean =>
      anyOrder.every((way) => play(deck, way).result === winner);
    const found = left.findIndex((deck) => misleads(deck) && isWon(deck));
    return left.splice(found < 0 ? left.findIndex(isWon) : found, 1)[0];
  });
}

/**
 * Of each two of these decks, which have one length, one is won and the other reaches the limit.
 */
function gamesWithoutWars(random: Random, rules: Rulebook): Deck[] {
  const decks = Array.from({ length: DRAWS }, () => {
    const cards = Array.from({ length: 6 + 2 * random(4) }, (_, index) => 2 + index);
    return [...cards].map(() => cards.splice(random(cards.length), 1)[0]);
  });
  const games = decks.map((deck) => play(deck, rules));
  const endless = decks.filter((_, index) => games[index].ending === 'limit');
  const won = decks.filter((_, index) => games[index].battles <= MOST_BATTLES);
  return endless.slice(0, GAMES_IN_A_SET / 2).flatMap((deck) => {
    const alike = won.findIndex(({ length }) => length === deck.length);
    return [...won.splice(alike, 1), deck];
  });
}

export function unguessableGamesFor(variant: Variant): UnguessableGames {
  const [random, rules] = [seeded(186), rulebookFor(variant)];
  return [gamesWithWars, gamesWithoutWars].map((find) =>
    find(random, rules).map((deck) => [deck, play(deck, rules).result]),
  );
}
