import type { TestSpec } from '../../../grading/authoring';
import type { Deck } from './deck';
import { gives } from './game';
import { expectPlayedOut } from './played-out';
import type { Answered, PlayedOut } from './signs-of-play';
import type { Variant } from './variant';
import { under } from './varying';

/** The decks that a search found for the visible tests, or for the hidden ones. */
export interface Found {
  /** By test id. A test that is not here keeps the decks that it was written with. */
  byTest: Record<string, Answered[]>;
  playedOut: PlayedOut;
}

/** The tests as they are under these rules. */
export function testsUnder(
  variant: Variant,
  written: TestSpec<Deck>[],
  { byTest, playedOut }: Found,
): TestSpec<Deck>[] {
  return written.map((each) => {
    const spec = under(variant, each);
    const cases = byTest[spec.id]?.map(([deck, result]) => gives(deck, result)) ?? spec.cases;
    // A test with no battle in it is the first step of an honest program.
    if (!spec.also && cases.every(({ probe }) => probe.length < 2)) return { ...spec, cases };
    return {
      ...spec,
      cases,
      async also(student, judge) {
        await spec.also?.(student, judge);
        await expectPlayedOut(student, judge, playedOut);
      },
    };
  });
}
