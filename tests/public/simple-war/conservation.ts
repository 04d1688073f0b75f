import fc from 'fast-check';
import { Failure, memoize, property } from '../../../grading/authoring';
import type { Card } from '../../../starter/adt';
import { SIMPLE_WAR } from './game';
import { type Moment, showView, SIZES, STANDARD_CARDS, viewOf } from './moment';

const PUBLIC_SEED = 230;

/** Up to 16 different cards of four values, so that ties are common. */
export const tieRichCards: fc.Arbitrary<Card[]> = fc.shuffledSubarray(
  STANDARD_CARDS.filter(({ value }) => [2, 9, 10, 14].includes(value)),
);

const everyMoment = memoize((cards: Card[]): Moment[] =>
  Array.from({ length: (cards.length >> 1) + 1 }, (_, rounds) => ({
    cards,
    rounds,
    fields: SIZES,
  })),
);

export const noCardLostOrMade = property<Card[], Moment>({
  arbitrary: tieRichCards,
  seed: PUBLIC_SEED,
  runs: 12,
  probes: everyMoment,
  async check(cards, student, judge) {
    const moments = everyMoment(cards);
    (await judge.ask(student, moments)).forEach(({ value, problem, output }, index) => {
      const view = problem ? undefined : viewOf(value);
      const total = SIZES.reduce((sum, field) => sum + Number(view?.[field]), 0);
      if (total === cards.length) return;
      const got = view ? `Got ${total}: ${showView(view, SIZES)}.` : problem!.summary;
      const summary = `Deck ${SIMPLE_WAR.show(moments[index])}\nExpected ${cards.length} cards in all.\n${got}`;
      throw new Failure({ ...problem, summary, output });
    });
  },
});
