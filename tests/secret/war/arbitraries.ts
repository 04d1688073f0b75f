// Shuffled 52-card decks almost never reach a second war, a short war or the limit. These do.
import fc from 'fast-check';
import { memoize } from '../../../grading/authoring';
import { type Deck, repeat } from '../../public/war/deck';
import type { Variant } from '../../public/war/variant';
import { wars } from '../../public/war/visible';
import { shrinkingAsADeck } from '../shrinking';
import { play } from './model';
import { rulebookFor } from './rulebook';

// No zeros, so that taking 0 for "no card" costs the W1 tests alone.
const card = (values: number): fc.Arbitrary<number> => fc.integer({ min: 2, max: values + 1 });
const cards = (values: number, minLength: number, maxLength: number): fc.Arbitrary<number[]> =>
  fc.array(card(values), { minLength, maxLength, size: 'max' });

/** The same game with the lowest values, from 2 up. */
function lowered(deck: Deck): Deck[] {
  const values = [...new Set(deck)].sort((one, other) => one - other);
  const ranked = deck.map((value) => values.indexOf(value) + 2);
  return ranked.some((value, index) => value !== deck[index]) ? [ranked] : [];
}

/** Left alone, a third of these games would circle until the limit, and say little about the rest. */
function decks(variant: Variant, source: fc.Arbitrary<Deck>): fc.Arbitrary<Deck> {
  const decided = source.filter((deck) => play(deck, rulebookFor(variant)).ending !== 'limit');
  return shrinkingAsADeck(
    fc.oneof({ weight: 7, arbitrary: decided }, { weight: 1, arbitrary: source }),
    lowered,
  );
}

/** Few cards of few values, so that ties and short wars are common. */
function short({ warCards }: Variant): fc.Arbitrary<Deck> {
  return fc.integer({ min: 2, max: 7 }).chain((values) => cards(values, 0, 10 + 2 * warCards));
}

/** A few battles, one to four wars in a row, and then anything: often too few cards. */
function warlike({ warCards }: Variant): fc.Arbitrary<Deck> {
  const war = fc
    .tuple(card(6), cards(6, 2 * warCards, 2 * warCards))
    .map(([tied, laid]) => [tied, tied, ...laid]);
  return fc.oneof(
    { weight: 1, arbitrary: cards(13, 52, 52) },
    {
      weight: 6,
      arbitrary: fc
        .tuple(
          fc.constantFrom([], [], [5, 3], [2, 6]),
          fc.array(war, { minLength: 1, maxLength: 4 }),
          cards(6, 0, 5 + 2 * warCards),
        )
        .map(([opening, chain, rest]) => [...opening, ...chain.flat(), ...rest]),
    },
  );
}

/** One player wins every battle and war, and the other runs out close to the limit. */
function nearLimit(variant: Variant): fc.Arbitrary<Deck> {
  return fc
    .record({
      battles: fc.integer({ min: variant.battleLimit - 3, max: variant.battleLimit + 1 }),
      warsAtStart: fc.integer({ min: 0, max: 2 }),
      warsAtEnd: fc.integer({ min: 0, max: 2 }),
      endsOnTie: fc.boolean(),
      battle: fc.constantFrom([3, 2], [2, 3]),
    })
    .map(({ battles, warsAtStart, warsAtEnd, endsOnTie, battle }) => [
      ...wars(warsAtStart, variant),
      ...repeat(battle, battles - warsAtStart - warsAtEnd - 1),
      ...wars(warsAtEnd, variant),
      ...(endsOnTie ? [5, 5] : battle),
    ]);
}

export const arbitrariesFor = memoize((variant: Variant) => ({
  short: decks(variant, short(variant)),
  warlike: decks(variant, warlike(variant)),
  nearLimit: nearLimit(variant),
}));
