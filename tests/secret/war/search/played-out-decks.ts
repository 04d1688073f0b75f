// Finds the decks that tell a game from a guess. They owe nothing to the list of guessers.
import type { Deck } from '../../../public/war/deck';
import type { PlayedOut } from '../../../public/war/played-out';
import type { Variant } from '../../../public/war/variant';
import { play } from '../model';
import { ARRANGEMENTS, type Rulebook, rulebookFor } from '../rulebook';
import { waysToBattle, waysToPlay } from './honest-ways';
import { best, type Random, randomCards } from './random';
import { playCountingTies } from './referee';

const COMEBACKS = 14;
const UPSETS = 12;
const COMEBACK_DRAWS = 12_000;
const UPSET_DRAWS = 4000;
const MAX_BATTLES = 30;

const sum = (cards: number[]): number => cards.reduce((total, card) => total + card, 0);
const sorted = (cards: number[]): number[] => [...cards].sort((one, other) => other - one);

/** What makes a hand look strong at a glance, beside the other one. Higher is better here. */
const LOOKS: ((hand: number[], other: number[]) => number)[] = [
  sum,
  (hand) => sum(hand.map((card) => card ** 3)),
  (hand) => sum(sorted(hand).slice(0, 2)),
  (hand) => Math.min(...hand),
  (hand) => hand[0],
  (hand) => hand[1],
  (hand) => hand.at(-1)!,
  (hand, other) => hand.filter((card, index) => card > other[index]).length,
];

/** Each player's cards, with the better ones made the higher. */
function handsOf(deck: Deck, rules: Rulebook): number[][] {
  return rules.deal(deck.map((card) => (rules.winningSign > 0 ? card : 11 - card)));
}

function favouriteOf(deck: Deck, rules: Rulebook): number {
  const [a, b] = handsOf(deck, rules);
  return Math.sign(Math.max(...a) - Math.max(...b));
}

/** With the winner's cards first, no shorter game without wars goes on for ever. */
const longestFor = ({ arrange }: Rulebook): number =>
  arrange === ARRANGEMENTS['winner-first'] ? 10 : 8;

/** Even decks of single digits, so that slips with odd cards or with text do not matter. */
function candidates(
  random: Random,
  draws: number,
  rules: Rulebook,
  fits: (deck: Deck) => boolean,
): Deck[] {
  const found = new Map<string, Deck>();
  for (let drawn = 0; drawn < draws; drawn++) {
    const deck = randomCards(random, longestFor(rules) - 2 * random(3), 8);
    const opensWithoutTies = deck.every((card, index) => card !== deck[index ^ 1]);
    if (opensWithoutTies && favouriteOf(deck, rules) !== 0 && fits(deck))
      found.set(`${deck}`, deck);
  }
  return [...found.values()].sort((one, other) => one.length - other.length);
}

/** Takes decks in turn, each for the aims that those before it have met least often. */
function cover(decks: Deck[], count: number, aimsMet: (deck: Deck) => boolean[]): Deck[] {
  let left = decks.map((deck) => ({ deck, met: aimsMet(deck) }));
  const need = left[0].met.map(() => 1);
  return Array.from({ length: count }, () => {
    const chosen = best(left, ({ met }) => sum(need.filter((_, aim) => met[aim])))!;
    chosen.met.forEach((isMet, aim) => (need[aim] /= isMet ? 3 : 1));
    left = left.filter((each) => each !== chosen);
    return chosen.deck;
  });
}

function findComebacks(random: Random, rules: Rulebook): Deck[] {
  const misleads = (deck: Deck): boolean[] => {
    const [a, b] = handsOf(deck, rules);
    return LOOKS.map((look) => Math.sign(look(a, b) - look(b, a)) !== favouriteOf(deck, rules));
  };
  const ways = waysToBattle(rules);
  const isPlain = (deck: Deck): boolean =>
    ways.every((way) => {
      const { ties, battles } = playCountingTies(deck, way);
      return ties === 0 && battles <= MAX_BATTLES;
    });
  const found = candidates(
    random,
    COMEBACK_DRAWS,
    rules,
    (deck) => misleads(deck).filter(Boolean).length >= 2 && isPlain(deck),
  );
  return cover(found, COMEBACKS, (deck) => {
    const [a, b] = handsOf(deck, rules);
    const isA = favouriteOf(deck, rules) > 0;
    // These keep a guess from telling comebacks from upsets, and so from hedging on upsets alone.
    const likeUpsets = [
      a.some((card) => b.includes(card)),
      deck.length === 6,
      ...Array(3).fill(deck.length === longestFor(rules)),
    ];
    return [...misleads(deck), isA, !isA, ...likeUpsets];
  });
}

function findUpsets(random: Random, rules: Rulebook): Deck[] {
  const isUpset = (deck: Deck, way: Rulebook): boolean =>
    play(deck, way).result !== favouriteOf(deck, rules);
  const ways = waysToPlay(rules);
  const found = candidates(random, UPSET_DRAWS, rules, (deck) => isUpset(deck, rules));
  const isEndless = (deck: Deck): number => Number(play(deck, rules).ending === 'limit');
  // Ties come first, since code with no limit yet is slow to stop.
  return cover(found, UPSETS, (deck) => [
    !isEndless(deck),
    ...ways.map((way) => isUpset(deck, way)),
  ]).sort((one, other) => isEndless(one) - isEndless(other));
}

export function findPlayedOut(random: Random, variant: Variant): PlayedOut {
  const rules = rulebookFor(variant);
  return {
    comebacks: findComebacks(random, rules).map((deck) => [deck, play(deck, rules).result]),
    upsets: findUpsets(random, rules).map((deck) => [
      deck,
      play(deck, rules).result,
      favouriteOf(deck, rules),
    ]),
  };
}
