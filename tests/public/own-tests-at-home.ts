// Part 3 at home, where the student's tests run on the student's own code.
import {
  Failure,
  type Feedback,
  NO_EXPORT,
  type OwnTest,
  type StudentCode,
  type Suite,
} from '../../grading/authoring';
import { noteOnFile, notesOn, onDecksOnly, OWN_TESTS } from './own-tests';
import type { Played } from './war/driver';
import { WAR } from './war/game';

const HEADINGS: Record<OwnTest['status'], string> = {
  passed: 'passes.',
  failed: 'fails on your war.ts, so either the test or the code is wrong.',
  refused: 'is left out, and will be when you submit.',
  skipped: 'is skipped.',
};

async function ownTestNotes(student: StudentCode): Promise<NonNullable<Feedback['notes']>> {
  const only = (message: string): NonNullable<Feedback['notes']> => [
    { kind: 'own-tests', message },
  ];
  const [first] = await student.call(WAR.target, [WAR.job([])], true);
  if (first.problem?.kind === 'file' || first.problem?.notStarted || first.value === NO_EXPORT) {
    return only('Your tests will run here once War.findWinner does.');
  }
  const ownCode = onDecksOnly(() => async (deck) => {
    const job = { ...WAR.job(deck), keepState: true };
    const [{ value, problem, output }] = await student.call(WAR.target, [job]);
    if (problem) return { error: problem.summary, output };
    const { result, deckAfter } = value as Played;
    return { value: result, argumentAfter: deckAfter, output };
  });
  const { problem, tests } = await student.ownTests({
    ...OWN_TESTS,
    correct: [ownCode],
    shrink: true,
  });
  if (problem) return noteOnFile(problem);

  const count = (status: OwnTest['status']): number =>
    tests.filter((test) => test.status === status).length;
  const counts = `${count('passed')} passed, ${count('failed')} failed, ${count('refused')} left out, ${count('skipped')} skipped or to do`;
  const problems = tests.filter(({ status }) => status === 'failed' || status === 'refused');
  const printing = tests.filter(({ status, output }) => status === 'passed' && output).slice(0, 3);
  return [
    ...only(`On your own war.ts: ${counts}.`),
    ...notesOn([...problems, ...printing], ({ status }) => HEADINGS[status]),
  ];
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
        throw new Failure({
          summary: 'Your own tests have run.',
          notes: await ownTestNotes(student),
        });
      },
    },
  ],
};
