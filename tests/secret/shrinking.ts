import fc from 'fast-check';

type Cards<Card> = readonly Card[];

function* shorterDecks<Card>(deck: Cards<Card>): Generator<Cards<Card>> {
  // Even runs first: they leave every other card with the same player.
  for (const length of [32, 16, 8, 2, 1]) {
    for (
      let start = deck.length - length;
      start >= 0;
      start -= Math.max(length / 2, Math.min(length, 2))
    ) {
      yield [...deck.slice(0, start), ...deck.slice(start + length)];
    }
  }
}

/** Shrinks by taking cards out, however the deck was built, and then tries the `simpler` decks. */
export function shrinkingAsADeck<Card>(
  source: fc.Arbitrary<Cards<Card>>,
  simpler: (deck: Cards<Card>) => Cards<Card>[] = () => [],
): fc.Arbitrary<Cards<Card>> {
  class Decks extends fc.Arbitrary<Cards<Card>> {
    generate(random: fc.Random): fc.Value<Cards<Card>> {
      return new fc.Value(source.generate(random, undefined).value, undefined);
    }

    canShrinkWithoutContext(value: unknown): value is Cards<Card> {
      return Array.isArray(value);
    }

    shrink(deck: Cards<Card>): fc.Stream<fc.Value<Cards<Card>>> {
      return new fc.Stream(shorterDecks(deck))
        .join(simpler(deck).values())
        .map((smaller) => new fc.Value(smaller, undefined));
    }
  }
  return new Decks();
}
