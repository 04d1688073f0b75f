import { repeat } from './deck';
import { DEFAULT_VARIANT, type Variant } from './variant';

/** Correct code may keep a copy of the piles for each battle, and this much of that fits in memory. */
const MOST_CARDS_TIMES_BATTLES = 8_200_000;

/** Cards for that many tied battles, each followed by a war. */
export function wars(count: number, { warCards } = DEFAULT_VARIANT): number[] {
  return repeat([7], (2 + 2 * warCards) * count);
}

function mostWars({ warCards, battleLimit }: Variant): number {
  return Math.floor((MOST_CARDS_TIMES_BATTLES / battleLimit - 2 * battleLimit) / (2 * warCards));
}

/** That many battles. As many as can be are ties with a war, and A wins those before them. */
export function endingInWars(battles: number, variant: Variant): number[] {
  const count = Math.min(battles, mostWars(variant));
  return [...repeat([2, 1], battles - count), ...wars(count, variant)];
}

/**
 * A wins a war for each battle in this share of the limit, or as many as can be. A war takes two
 * battles, so the game ends short of the limit if the share is under a half, and otherwise past it.
 */
export function warsWonByA(share: number, variant: Variant): number[] {
  const count = Math.min(Math.round(share * variant.battleLimit), mostWars(variant));
  const beyondLimit = Math.sign(share - 0.5) * Math.ceil(Math.abs(2 - 1 / share) * count - 1e-9);
  const plain = Math.max(0, variant.battleLimit + beyondLimit - 2 * count);
  return [...repeat([...wars(1, variant), 3, 2], count), ...repeat([3, 2], plain)];
}
