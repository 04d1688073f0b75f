// The properties use these random decks. A shuffled deck of 52 hardly ever reaches a second war, a short war
// or the limit, and these do. They have no zeros, so taking 0 for "no card" fails the tests of W1 alone.
import fc from 'fast-check';
import { repeat, wars } from '../part2-helpers';
import { playWar } from './part2-model';

/** This makes lists of `minLength` to `maxLength` cards, each from 2 to `max`. */
function cardsUpTo(max: number, minLength: number, maxLength: number): fc.Arbitrary<number[]> {
  return fc.array(fc.integer({ min: 2, max }), { minLength, maxLength, size: 'max' });
}

/** A third of short games go round in a circle, which says nothing about any rule but the limit. */
const endsBeforeTheLimit = (deck: number[]): boolean => !playWar(deck).reachesLimit;

/** These decks have few cards of few values, so ties and short wars are common. */
export const shortDecks = fc
  .oneof(cardsUpTo(3, 0, 16), cardsUpTo(5, 0, 16), cardsUpTo(8, 0, 16))
  .filter(endsBeforeTheLimit);

const tieWithItsWar = cardsUpTo(7, 7, 7).map(([tied, ...warCards]) => [tied, tied, ...warCards]);

/** These decks may open with a battle, and then have one to four wars in a row. A few are any 52 cards. */
export const decksWithWars = fc
  .oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(
          fc.constantFrom([], [], [5, 3], [2, 6]),
          fc.array(tieWithItsWar, { minLength: 1, maxLength: 4 }),
          cardsUpTo(7, 0, 11),
        )
        .map((pieces) => pieces.flat(2)),
    },
    { weight: 1, arbitrary: cardsUpTo(14, 52, 52) },
  )
  .filter(endsBeforeTheLimit);

/** One player wins every battle and war, and the other runs out close to the limit. */
export const decksNearTheLimit = fc
  .record({
    battles: fc.integer({ min: 997, max: 1001 }),
    warsAtStart: fc.nat(2),
    warsAtEnd: fc.nat(2),
    pair: fc.constantFrom([3, 2], [2, 3]),
    endsOnTie: fc.boolean(),
  })
  .map(({ battles, warsAtStart, warsAtEnd, pair, endsOnTie }) => [
    ...wars(warsAtStart),
    ...repeat(pair, battles - warsAtStart - warsAtEnd - 1),
    ...wars(warsAtEnd),
    ...(endsOnTie ? [5, 5] : pair),
  ]);
