import type { Deck } from '../../../public/war/deck';
import type { Rulebook } from '../rulebook';
import { best } from './random';

const sum = (cards: number[]): number => cards.reduce((total, card) => total + card, 0);
const sorted = (cards: number[]): number[] => [...cards].sort((one, other) => other - one);

type Look = (hand: number[], other: number[]) => number;

/** What makes a whole hand look strong at a glance, beside the other one. Higher is better here. */
export const WHOLE_HAND: Look[] = [
  sum,
  (hand) => sum(hand.map((card) => card ** 3)),
  (hand) => sum(sorted(hand).slice(0, 2)),
  (hand, other) => hand.filter((card, index) => card > other[index]).length,
];

export const LOOKS: Look[] = [
  ...WHOLE_HAND,
  (hand) => Math.min(...hand),
  (hand) => hand[0],
  (hand) => hand[1],
  (hand) => hand.at(-1)!,
];

/** Each player's cards, with the better ones made the higher. */
export function handsOf(deck: Deck, rules: Rulebook): number[][] {
  return rules.deal(deck.map((card) => (rules.winningSign > 0 ? card : 11 - card)));
}

export function favouriteOf(deck: Deck, rules: Rulebook): number {
  const [a, b] = handsOf(deck, rules);
  return Math.sign(Math.max(...a) - Math.max(...b));
}

/** For each look, the player whom it favours, or 0. */
export function leadersBy(looks: Look[], deck: Deck, rules: Rulebook): number[] {
  const [a, b] = handsOf(deck, rules);
  return looks.map((look) => Math.sign(look(a, b) - look(b, a)));
}

/** Takes decks in turn, each for the aims that those before it have met least often. */
export function cover(decks: Deck[], count: number, aimsMet: (deck: Deck) => boolean[]): Deck[] {
  let left = decks.map((deck) => ({ deck, met: aimsMet(deck) }));
  const need = left[0].met.map(() => 1);
  return Array.from({ length: count }, () => {
    const chosen = best(left, ({ met }) => sum(need.filter((_, aim) => met[aim])))!;
    chosen.met.forEach((isMet, aim) => (need[aim] /= isMet ? 3 : 1));
    left = left.filter((each) => each !== chosen);
    return chosen.deck;
  });
}
