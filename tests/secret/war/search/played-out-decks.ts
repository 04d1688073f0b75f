// Finds the decks that tell a game from a guess. They owe nothing to the list of guessers.
import type { Deck } from '../../../public/war/deck';
import type { PlayedOut } from '../../../public/war/signs-of-play';
import type { Variant } from '../../../public/war/variant';
import { play } from '../model';
import { type Rulebook, rulebookFor } from '../rulebook';
import { waysToBattle, waysToPlay } from './honest-ways';
import { cover, favouriteOf, handsOf, leadersBy, LOOKS, WHOLE_HAND } from './looks';
import { type Random, randomCards } from './random';
import { playCountingTies } from './referee';
import { findWars } from './war-decks';

const COMEBACKS = 16;
const UPSETS = 14;
const COMEBACK_DRAWS = 12_000;
const UPSET_DRAWS = 10_000;
const MAX_BATTLES = 40;

/** With the winner's card first, hardly any shorter game without wars goes on for ever. */
const LONGEST = 10;

/** Even decks of single digits, so that slips with odd cards or with text do not matter. */
function candidates(
  random: Random,
  draws: number,
  rules: Rulebook,
  fits: (deck: Deck) => boolean,
): Deck[] {
  const found = new Map<string, Deck>();
  for (let drawn = 0; drawn < draws; drawn++) {
    const deck = randomCards(random, LONGEST - 2 * random(4), 8);
    const opensWithoutTies = deck.every((card, index) => card !== deck[index ^ 1]);
    if (opensWithoutTies && favouriteOf(deck, rules) !== 0 && fits(deck))
      found.set(`${deck}`, deck);
  }
  return [...found.values()].sort((one, other) => one.length - other.length);
}

function findComebacks(random: Random, rules: Rulebook): Deck[] {
  const misleads = (deck: Deck): boolean[] =>
    leadersBy(LOOKS, deck, rules).map((leader) => leader === -favouriteOf(deck, rules));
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
    // A guess may trust the best card on some decks only, so each look must mislead on each kind.
    const kinds = [
      true,
      a.some((card) => b.includes(card)),
      deck.length === LONGEST,
      deck.length < 8,
    ];
    const misled = misleads(deck);
    return [
      isA,
      !isA,
      ...kinds,
      ...kinds.flatMap((isKind) => misled.map((each) => each && isKind)),
    ];
  });
}

function findUpsets(random: Random, rules: Rulebook): Deck[] {
  const isUpset = (deck: Deck, way: Rulebook): boolean =>
    play(deck, way).result !== favouriteOf(deck, rules);
  // Then no blend of looks with the best card can foresee it.
  const looksSafe = (deck: Deck): boolean =>
    leadersBy(WHOLE_HAND, deck, rules).every((leader) => leader === favouriteOf(deck, rules));
  const ways = waysToPlay(rules);
  const found = candidates(
    random,
    UPSET_DRAWS,
    rules,
    (deck) => looksSafe(deck) && isUpset(deck, rules),
  );
  const isEndless = (deck: Deck): number => Number(play(deck, rules).ending === 'limit');
  // Ties come first, since code with no limit yet is slow to stop.
  return cover(found, UPSETS, (deck) => [
    !isEndless(deck),
    ...ways.map((way) => isUpset(deck, way)),
  ]).sort((one, other) => isEndless(one) - isEndless(other));
}

function ladderOf(random: Random, perHand: number): Deck {
  const hands = [2, 2 + perHand].map((lowest) =>
    Array.from({ length: perHand }, (_, i) => lowest + i),
  );
  return Array.from({ length: 2 * perHand }, (_, index) => {
    const hand = hands[index % 2];
    return hand.splice(random(hand.length), 1)[0];
  });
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
    wars: findWars(random, rules).map((deck) => [deck, play(deck, rules).result]),
    ladders: [3, 4, 4, 4].map((perHand) => ladderOf(random, perHand)),
  };
}
