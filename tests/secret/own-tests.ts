// Part 3: a graded test for each wrong implementation, which the student's tests have to catch.
import { readFileSync } from 'node:fs';
import {
  Failure,
  fromRoot,
  type GradedTest,
  type Implementation,
  memoize,
  type OwnTests,
  type Settings,
  type StudentCode,
  type Suite,
} from '../../grading/authoring';
import { noteOnFile, notesOn, onDecksOnly, OWN_TESTS } from '../public/own-tests';
import { describeRule } from '../public/rules';
import type { Implementations, Start, Wrong } from './war/implementations';

const PART = 'own-tests';

function isSame(one: number[], other: number[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return one.length === other.length;
}

function implementation(start: Start): Implementation {
  return onDecksOnly(() => {
    const findWinner = start();
    return (given) => {
      const deck = given.slice();
      const value = findWinner(deck);
      return isSame(deck, given) ? { value } : { value, argumentAfter: deck };
    };
  });
}

type Vet = (student: StudentCode) => Promise<OwnTests>;
const missed = memoize<StudentCode, Wrong[]>(() => []);

const starterTests = readFileSync(fromRoot('starter', OWN_TESTS.file), 'utf8');

function isUntouched({ tests }: OwnTests): boolean {
  const isExample = (name: string): boolean =>
    starterTests.includes(`'${name.split(' › ').at(-1)}'`);
  return tests.every(
    ({ name, status }) => isExample(name) && ['passed', 'skipped'].includes(status),
  );
}

function catchTest(wrong: Wrong, vetted: Vet): GradedTest {
  const { id, rule, number, points } = wrong;
  return {
    id,
    part: PART,
    name: `your tests catch wrong implementation ${number} of ${describeRule(rule)}`,
    rules: ['T2', rule],
    visibility: 'hidden',
    points,
    async body(student) {
      const own = await vetted(student);
      if (own.problem) throw new Failure(own.problem);
      if (await own.catches(implementation(wrong.start))) return;
      missed(student).push(wrong);
      const summary = `No test of yours fails on code that acts as if ${wrong.actsAsIf}.`;
      throw new Failure({ summary, notStarted: isUntouched(own) });
    },
  };
}

/** Counts by rule, which says where to look and gives no deck away. */
function missedByRule(student: StudentCode, all: Wrong[]): string[] {
  const rules = [...new Set(missed(student).map(({ rule }) => rule))];
  const count = (list: Wrong[], rule: string): number =>
    list.filter((each) => each.rule === rule).length;
  const lines = rules.map(
    (rule) =>
      `  ${describeRule(rule)}: missed ${count(missed(student), rule)} of ${count(all, rule)}`,
  );
  return lines.length > 0
    ? [['Your tests missed wrong implementations of these rules:', ...lines].join('\n')]
    : [];
}

async function reportOnTests(
  student: StudentCode,
  settings: Settings,
  vetted: Vet,
  all: Wrong[],
): Promise<void> {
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
    ...(settings.showMissedMistakes ? missedByRule(student, all) : []),
  ];
  notes.push(...messages.map((message) => ({ kind: 'own-tests' as const, message })));
  const summary = notes.map(({ message }) => message).join('\n');
  if (notes.length > 0) throw new Failure({ summary, notes });
}

export function ownTestChecks(settings: Settings, { correct, wrong }: Implementations): Suite {
  const vetted: Vet = memoize((student) =>
    student.ownTests({ ...OWN_TESTS, correct: correct.map(implementation) }),
  );
  return {
    tests: wrong.map((each) => catchTest(each, vetted)),
    feedback: [
      {
        id: 'own-tests-report',
        part: PART,
        name: 'every test of yours counts, and none is missing (no points)',
        visibility: 'visible',
        body: (student) => reportOnTests(student, settings, vetted, wrong),
      },
    ],
  };
}
