import type fc from 'fast-check';
import { type Case, memoize, property, type TestSpec } from '../../../grading/authoring';
import type { Deck } from '../../public/war/deck';
import { gives, WAR } from '../../public/war/game';
import { expectUnchanged } from '../../public/war/side-effects';
import type { Variant } from '../../public/war/variant';
import { play } from './model';
import { rulebookFor } from './rulebook';

type Also = NonNullable<TestSpec<Deck>['also']>;

export const byModel = memoize((variant: Variant) =>
  memoize((deck: Deck): Case<Deck> => gives(deck, play(deck, rulebookFor(variant)).result)),
);

export function agreesWithModel(
  variant: Variant,
  arbitrary: fc.Arbitrary<Deck>,
  seed: number,
  runs: number,
): Also {
  return property<Deck, Deck>({
    arbitrary,
    seed,
    runs,
    probes: (deck) => [deck],
    check: (deck, student, judge) => judge.expectRight(student, [byModel(variant)(deck)]),
  });
}

export function leavesDeckUnchanged(
  arbitrary: fc.Arbitrary<Deck>,
  seed: number,
  runs: number,
): Also {
  return property<Deck, Deck>({
    arbitrary,
    seed,
    runs,
    probes: (deck) => [deck],
    check: (deck, student, judge) => expectUnchanged(student, judge, [deck]),
  });
}

/** Spreads the values over negatives, odd gaps and many digits. It never gives 0. */
const relabel = memoize((deck: Deck): Deck => deck.map((card) => 14 * card ** 3 - 1001));

export function ignoresLabels(
  variant: Variant,
  arbitrary: fc.Arbitrary<Deck>,
  seed: number,
  runs: number,
): Also {
  return property<Deck, Deck>({
    arbitrary,
    seed,
    runs,
    probes: (deck) => [deck, relabel(deck)],
    async check(deck, student, judge) {
      const [first, second] = await judge.ask(student, [deck, relabel(deck)]);
      // A game with no result at all is some other rule's business.
      if (first.problem) return;
      const expected = WAR.read(first.value, deck);
      if (judge.isRight(second, { probe: relabel(deck), expected })) return;
      // One of the two must be wrong, and that is the clearest thing to show.
      await judge.expectRight(student, [deck, relabel(deck)].map(byModel(variant)));
    },
  });
}
