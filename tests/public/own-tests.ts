import {
  type Answer,
  type Feedback,
  type Implementation,
  indent,
  memoize,
  type OwnTest,
  type OwnTestsSpec,
  type Problem,
} from '../../grading/authoring';

const MAX_NAMED = 15;
const MAX_REASON_LINES = 8;

export const OWN_TESTS: Omit<OwnTestsSpec, 'correct'> = {
  file: 'war.test.ts',
  subject: { file: 'war.ts', owner: 'War', method: 'findWinner' },
  offLimits: ['simple-war.ts'],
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

const TOP_OF_FILE = { file: OWN_TESTS.file, line: 1 };

/** A note with a location is one that needs the student's attention. */
export function noteOnFile({ summary, location }: Problem): NonNullable<Feedback['notes']> {
  return [{ kind: 'own-tests', message: summary, location: location ?? TOP_OF_FILE }];
}

/** A note for each test, up to a limit, with the heading that `about` gives it. */
export function notesOn(
  tests: OwnTest[],
  about: (test: OwnTest) => string,
): NonNullable<Feedback['notes']> {
  const notes = tests.slice(0, MAX_NAMED).map((test) => {
    const { name, reason = '', location, output } = test;
    const at = location ? ` (${location.file}:${location.line})` : '';
    const why = reason.split('\n').filter(Boolean).slice(0, MAX_REASON_LINES);
    const printed = output ? ['It printed:', indent(output.trimEnd())] : [];
    const message = `"${name}"${at} ${about(test)}\n${indent([...why, ...printed].join('\n'))}`;
    return {
      kind: 'own-tests' as const,
      message: message.trimEnd(),
      location: location ?? (reason ? TOP_OF_FILE : undefined),
    };
  });
  const more = tests.length - MAX_NAMED;
  return more > 0
    ? [...notes, { kind: 'own-tests', message: `And ${more} more like these.` }]
    : notes;
}
