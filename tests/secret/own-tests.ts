// Part 3: a graded test for each wrong implementation, which the student's tests have to catch.
import { readFileSync } from 'node:fs';
import { Failure, type GradedTest } from '../../grading/run/suite';
import type { Implementation, OwnTests, Student } from '../../grading/run/student-code';
import { fromRoot } from '../../grading/support/paths';
import type { Settings } from '../../grading/results/settings';
import { War } from '../../solution/war';
import type { Checks } from '../../grading/authoring/checks';
import { noteOnFile, notesOn, onDecksOnly, OWN_TESTS } from '../public/own-tests';
import { remembered } from '../../grading/support/memoize';
import { describeRule } from '../public/rules';
import { WAR_MISTAKES } from './war/mistakes';
import { findWinnerBy } from './war/model';

const PART = 'own-tests';

export const WRONG_IMPLEMENTATIONS = WAR_MISTAKES.filter((mistake) => mistake.ownTestPoints);
type Wrong = (typeof WRONG_IMPLEMENTATIONS)[number];

function isSame(one: number[], other: number[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return one.length === other.length;
}

function implementation(start: () => (deck: number[]) => number): Implementation {
  return onDecksOnly(() => {
    const findWinner = start();
    return (given) => {
      const deck = given.slice();
      const value = findWinner(deck);
      return isSame(deck, given) ? { value } : { value, argumentAfter: deck };
    };
  });
}

/** The first answers most often, so it is the quicker one. */
const CORRECT = [implementation(() => findWinnerBy({})), implementation(() => War.findWinner)];

const vetted = remembered((student: Student): Promise<OwnTests> =>
  student.ownTests({ ...OWN_TESTS, correct: CORRECT }),
);
const missed = remembered<Student, Wrong[]>(() => []);

const starterTests = readFileSync(fromRoot('starter', OWN_TESTS.file), 'utf8');

function isUntouched({ tests }: OwnTests): boolean {
  const isExample = (name: string): boolean =>
    starterTests.includes(`'${name.split(' › ').at(-1)}'`);
  return tests.every(
    ({ name, status }) => isExample(name) && ['passed', 'skipped'].includes(status),
  );
}

function catchTest(wrong: Wrong): GradedTest {
  const [rule] = wrong.rules;
  const number = WRONG_IMPLEMENTATIONS.filter(({ rules }) => rules[0] === rule).indexOf(wrong) + 1;
  return {
    id: `catches-${rule.toLowerCase()}-${number}`,
    part: PART,
    name: `your tests catch wrong implementation ${number} of ${describeRule(rule)}`,
    rules: ['T2', rule],
    visibility: 'hidden',
    points: wrong.ownTestPoints!,
    async body(student) {
      const own = await vetted(student);
      if (own.problem) throw new Failure(own.problem);
      if (await own.catches(implementation(() => findWinnerBy(wrong.changes)))) return;
      missed(student).push(wrong);
      const summary = `No test of yours fails on code that acts as if ${wrong.actsAsIf}.`;
      throw new Failure({ summary, notStarted: isUntouched(own) });
    },
  };
}

/** Counts by rule, which says where to look and gives no deck away. */
function missedByRule(student: Student): string[] {
  const rules = [...new Set(missed(student).map(({ rules: [rule] }) => rule))];
  const count = (list: Wrong[], rule: string): number =>
    list.filter(({ rules: [first] }) => first === rule).length;
  const lines = rules.map(
    (rule) =>
      `  ${describeRule(rule)}: missed ${count(missed(student), rule)} of ${count(WRONG_IMPLEMENTATIONS, rule)}`,
  );
  return lines.length > 0
    ? [['Your tests missed wrong implementations of these rules:', ...lines].join('\n')]
    : [];
}

async function reportOnTests(student: Student, settings: Settings): Promise<void> {
  const { problem, tests } = await vetted(student);
  const leftOut = tests.filter(({ status }) => status === 'failed' || status === 'refused');
  const notes = notesOn(leftOut, ({ status }) =>
    status === 'failed'
      ? 'is left out, because it fails on a correct implementation (T1).'
      : 'is left out.',
  );
  if (problem) notes.push(...noteOnFile(problem));
  const anyRan = tests.some(({ status }) => status === 'passed') || leftOut.length > 0;
  const messages = [
    ...(problem || anyRan ? [] : [`${OWN_TESTS.file} has no test that runs.`]),
    ...(settings.showMissedMistakes ? missedByRule(student) : []),
  ];
  notes.push(...messages.map((message) => ({ kind: 'own-tests' as const, message })));
  const summary = notes.map(({ message }) => message).join('\n');
  if (notes.length > 0) throw new Failure({ summary, notes });
}

export function ownTestChecks(settings: Settings): Checks {
  return {
    tests: WRONG_IMPLEMENTATIONS.map(catchTest),
    feedback: [
      {
        id: 'own-tests-report',
        part: PART,
        name: 'every test of yours counts, and none is missing (no points)',
        visibility: 'visible',
        body: (student) => reportOnTests(student, settings),
      },
    ],
  };
}
