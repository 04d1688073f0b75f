// Shuffled 52-card decks almost never reach a second war, a short war or the limit. These do.
import fc from 'fast-check';
import { type Deck, repeat } from '../../public/war/deck';
import { wars } from '../../public/war/visible';
import { shrinkingAsADeck } from '../shrinking';
import { play } from './model';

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
function decks(source: fc.Arbitrary<Deck>): fc.Arbitrary<Deck> {
  const decided = source.filter((deck) => play(deck).ending !== 'limit');
  return shrinkingAsADeck(
    fc.oneof({ weight: 7, arbitrary: decided }, { weight: 1, arbitrary: source }),
    lowered,
  );
}

/** Few cards of few values, so that ties and short wars are common. */
export const shortDecks: fc.Arbitrary<Deck> = decks(
  fc.integer({ min: 2, max: 7 }).chain((values) => cards(values, 0, 16)),
);

const war = fc.tuple(card(6), cards(6, 6, 6)).map(([tied, laid]) => [tied, tied, ...laid]);

/** A few battles, one to four wars in a row, and then anything: often too few cards. */
export const warlikeDecks: fc.Arbitrary<Deck> = decks(
  fc.oneof(
    { weight: 1, arbitrary: cards(13, 52, 52) },
    {
      weight: 6,
      arbitrary: fc
        .tuple(
          fc.constantFrom([], [], [5, 3], [2, 6]),
          fc.array(war, { minLength: 1, maxLength: 4 }),
          cards(6, 0, 11),
        )
        .map(([opening, chain, rest]) => [...opening, ...chain.flat(), ...rest]),
    },
  ),
);

/** One player wins every battle and war, and the other runs out close to battle 1,000. */
export const limitDecks: fc.Arbitrary<Deck> = fc
  .record({
    battles: fc.integer({ min: 997, max: 1001 }),
    warsAtStart: fc.integer({ min: 0, max: 2 }),
    warsAtEnd: fc.integer({ min: 0, max: 2 }),
    endsOnTie: fc.boolean(),
    battle: fc.constantFrom([3, 2], [2, 3]),
  })
  .map(({ battles, warsAtStart, warsAtEnd, endsOnTie, battle }) => [
    ...wars(warsAtStart),
    ...repeat(battle, battles - warsAtStart - warsAtEnd - 1),
    ...wars(warsAtEnd),
    ...(endsOnTie ? [5, 5] : battle),
  ]);
