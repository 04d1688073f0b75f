// The assignment as the handout has it: the visible tests, and own tests on the student's own code.
import { type Assignment, Failure } from '../../grading/run/suite';
import type { OwnTest, Student } from '../../grading/run/student-code';
import type { Feedback } from '../../grading/results/outcome';
import type { Settings } from '../../grading/results/settings';
import { NO_EXPORT } from '../../grading/authoring/exercise';
import { assemble, type Checks, gameChecks } from '../../grading/authoring/checks';
import { noteOnFile, notesOn, onDecksOnly, OWN_TESTS } from './own-tests';
import { readRecording, replay } from '../../grading/authoring/recording';
import { SIMPLE_WAR } from './simple-war/game';
import { VISIBLE_SIMPLE_WAR_TESTS } from './simple-war/visible';
import type { Played } from './war/driver';
import { WAR } from './war/game';
import { VISIBLE_WAR_TESTS } from './war/visible';

const HEADINGS: Record<OwnTest['status'], string> = {
  passed: 'passes.',
  failed: 'fails on your war.ts, so either the test or the code is wrong.',
  refused: 'is left out, and will be when you submit.',
  skipped: 'is skipped.',
};

async function ownTestNotes(student: Student): Promise<NonNullable<Feedback['notes']>> {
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

const OWN_TEST_CHECKS: Checks = {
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

export function assignmentFor({ dropParts }: Settings): Assignment {
  const { oracles } = readRecording();
  return assemble(
    [
      gameChecks(
        SIMPLE_WAR,
        replay(SIMPLE_WAR, oracles[SIMPLE_WAR.part]),
        VISIBLE_SIMPLE_WAR_TESTS,
      ),
      gameChecks(WAR, replay(WAR, oracles[WAR.part]), VISIBLE_WAR_TESTS),
      OWN_TEST_CHECKS,
    ],
    dropParts,
  );
}
