import {
  type Answer,
  type Implementation,
  indent,
  memoize,
  type Oracle,
  type RightAnswer,
  type TestedFile,
} from '../../grading/authoring';
import type { Deck } from './war/deck';
import { WAR } from './war/game';
import type { Steps } from './war/steps';

export const OWN_TESTS: TestedFile = {
  file: 'war.test.ts',
  subject: { file: 'war.ts', owner: 'War', method: 'findWinner' },
};

const isAllIntegers = memoize((cards: unknown[]) => cards.every(Number.isInteger));

/** Refuses what is not a deck: correct implementations may do anything at all with that. */
export function onDecksOnly(
  start: () => (deck: number[]) => Answer | Promise<Answer>,
): Implementation {
  return () => {
    const answer = start();
    return (deck) =>
      Array.isArray(deck) && isAllIntegers(deck)
        ? answer(deck)
        : { refused: 'It passes something that is not an array of integers, so not a deck (W1).' };
  };
}

/** The right game for a deck, if the oracle knows it. */
export function rightGameBy(explain: Oracle<Deck>['explain']): RightAnswer {
  return (deck) => {
    const known = explain(deck as Deck);
    const heading = `${WAR.words.trace} for ${WAR.show(deck as Deck)}:`;
    return (
      known && { value: (known.steps as Steps).result, steps: `${heading}\n${indent(known.table)}` }
    );
  };
}
