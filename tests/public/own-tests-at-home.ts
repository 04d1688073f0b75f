// Part 3 at home, where the student's tests run on the student's own code.
import {
  Failure,
  type Implementation,
  NO_EXPORT,
  notesAtHome,
  ownNote,
  type OwnTests,
  readRecording,
  replay,
  type StudentCode,
  type Suite,
} from '../../grading/authoring';
import { onDecksOnly, OWN_TESTS, rightGameBy } from './own-tests';
import type { Played } from './war/driver';
import { WAR } from './war/game';

/** The student's own `findWinner`, or an edited copy's, as something for tests to run on. */
export function implementationOf(student: StudentCode): Implementation {
  return onDecksOnly(() => {
    let calls = 0;
    return async (deck) => {
      // Each run of the test file starts from a fresh load of the code.
      const job = { ...WAR.job(deck), keepState: calls++ > 0 };
      const [{ value, problem, output }] = await student.call(WAR.target, [job]);
      if (problem) return { error: problem.summary, output };
      const { result, deckAfter } = value as Played;
      return { value: result, argumentAfter: deckAfter, output };
    };
  });
}

/** The student's tests, vetted on their own code. There are none until that code runs. */
export async function ownTestsOnOwnCode(student: StudentCode): Promise<OwnTests | undefined> {
  const [{ value, problem }] = await student.call(WAR.target, [WAR.job([])], true);
  if (problem?.kind === 'file' || problem?.notStarted || value === NO_EXPORT) return undefined;
  return student.ownTests({ ...OWN_TESTS, correct: [implementationOf(student)], shrink: true });
}

export const OWN_TEST_CHECKS: Suite = {
  tests: [],
  feedback: [
    {
      id: 'own-tests-at-home',
      part: 'own-tests',
      name: 'your own tests, on your own code (no points)',
      visibility: 'visible',
      async body(student) {
        const own = await ownTestsOnOwnCode(student);
        const rightGame = rightGameBy((deck) => {
          const recorded = readRecording().oracles[WAR.part];
          return recorded && replay(WAR, recorded).explain(deck);
        });
        const notes = own
          ? notesAtHome(OWN_TESTS, own, rightGame)
          : [ownNote('Your tests will run here once War.findWinner does.')];
        throw new Failure({ summary: 'Your own tests have run.', notes });
      },
    },
  ],
};
