// A part in which students write tests: a graded test for each wrong implementation to be caught.
import type { Review } from '../results/result';
import type { Implementation, OwnTests, StudentCode } from '../run/student-code';
import { Failure, type GradedTest, type Suite } from '../run/suite';
import { memoize } from '../support/memoize';
import { ownTestsRepair } from './own-test-repair';
import {
  type Brevity,
  isLeftOut,
  noteOnFile,
  notesOnHabits,
  notesOnTests,
  type OwnNote,
  ownNote,
  type RightAnswer,
  type TestedFile,
  whyNoneCounts,
} from './own-test-notes';

/** The most of its part that a file which guesses can earn. */
const GUESSER_KEEPS = 1 / 3;
const ON_SUBMISSION: Brevity = {
  named: 15,
  explained: 15,
  withSteps: 3,
  reasonLines: 8,
  stepLines: 16,
};

export interface WrongImplementation {
  /** Those of its graded test. */
  id: string;
  name: string;
  points: number;
  rule: string;
  actsAsIf: string;
  implementation: Implementation;
}

export interface OwnTestsPart extends TestedFile {
  part: string;
  /** The ids of the rules that say which tests count, and what they earn. */
  rules: { counts: string; earns: string };
  correct: Implementation[];
  wrong: WrongImplementation[];
  rightAnswer: RightAnswer;
  /** The test file as it is handed out. */
  starter: string;
  /** With this, students are told how many they missed of each rule. */
  describeRule?(id: string): string;
}

interface Vetted {
  own: OwnTests;
  /** The evidence, if the file guesses. */
  guessing?: string;
  earned: number;
  missed: WrongImplementation[];
}

export function ownTestsSuite(spec: OwnTestsPart): Suite {
  const vetted = memoize(async (student: StudentCode): Promise<Vetted> => {
    const own = await student.ownTests(spec);
    const guessing = await own.guessing(spec.wrong.map((each) => each.implementation));
    return { own, guessing, earned: 0, missed: [] };
  });
  const report = {
    id: `${spec.part}-report`,
    part: spec.part,
    name: 'every test of yours counts, and none is missing (no points)',
    visibility: 'visible' as const,
    body: async (student: StudentCode) => reportOn(spec, await vetted(student)),
  };
  const tests = spec.wrong.map((wrong) => catchTest(spec, wrong, vetted));
  return { tests, feedback: [report, ownTestsRepair(spec, tests, vetted)] };
}

function catchTest(
  spec: OwnTestsPart,
  wrong: WrongImplementation,
  vet: (student: StudentCode) => Promise<Vetted>,
): GradedTest {
  const { id, name, rule, points } = wrong;
  const cap = GUESSER_KEEPS * spec.wrong.reduce((sum, each) => sum + each.points, 0);
  return {
    ...{ id, name, points, part: spec.part, rules: [spec.rules.earns, rule], visibility: 'hidden' },
    async body(student) {
      const vetted = await vet(student);
      const { own, guessing } = vetted;
      if (own.problem) throw new Failure(own.problem);
      if (guessing && vetted.earned + points > cap) {
        throw new Failure({ summary: onGuessing(spec), cause: 'guessing' });
      }
      if (await own.catches(wrong.implementation)) return void (vetted.earned += points);
      if (own.isOutOfTime) {
        const summary = `${spec.file} is too slow: its time ran out before it was tried on this.`;
        const message = `${spec.file} used up its time before every wrong implementation was tried. Grade it again with a higher limitScale.`;
        throw new Failure({ summary, cause: summary, review: [{ kind: 'too-slow', message }] });
      }
      vetted.missed.push(wrong);
      const summary = `No test of yours fails on code that acts as if ${wrong.actsAsIf}.`;
      throw new Failure({ summary, notStarted: isUntouched(spec, own) });
    },
  };
}

function onGuessing({ file, rules }: OwnTestsPart): string {
  return (
    `${file} seems to guess: its tests suit wrong code as well as correct code, so it earns at most ` +
    `a third of this part (${rules.counts}). Work out each result, and remove the tests that are wrong.`
  );
}

function isUntouched({ starter }: OwnTestsPart, { tests }: OwnTests): boolean {
  const isExample = (name: string): boolean => starter.includes(`'${name.split(' › ').at(-1)}'`);
  return tests.every((test) => isExample(test.name) && !isLeftOut(test));
}

function reportOn(spec: OwnTestsPart, { own, guessing, missed }: Vetted): void {
  const { file, rules } = spec;
  const noneCounts = whyNoneCounts(spec, own);
  const anyRan = own.tests.some(({ status }) => status !== 'skipped');
  const notes = [
    ...(own.problem ? [noteOnFile(spec, own.problem)] : []),
    ...(own.problem || anyRan ? [] : [ownNote(`${file} has no test that runs.`)]),
    ...(noneCounts ? [noneCounts.note] : []),
    ...(guessing ? [ownNote(onGuessing(spec), { file, line: 1 })] : []),
    ...notesOnTests(
      spec,
      own.tests.filter(isLeftOut),
      ({ status }) =>
        status === 'failed'
          ? `is left out, because it fails on a correct implementation (${rules.counts}).`
          : 'is left out.',
      spec.rightAnswer,
      ON_SUBMISSION,
    ),
    ...notesOnHabits(spec, own),
    ...(guessing ? [] : missedByRule(spec, missed)),
  ];
  const review: Review[] = noneCounts ? [noneCounts.review] : [];
  if (guessing) {
    const message = `${file} seems to guess its answers. ${guessing} It was held to a third of its part. Read it, and adjust the grade if it is honest.`;
    review.push({ kind: 'guessed-tests', message, location: { file, line: 1 } });
  }
  const summary = notes.map(({ message }) => message).join('\n');
  if (notes.length > 0) throw new Failure({ summary, notes, review });
}

/** Counts by rule, which says where to look and gives no input away. */
function missedByRule(
  { wrong, describeRule }: OwnTestsPart,
  missed: WrongImplementation[],
): OwnNote[] {
  if (!describeRule || missed.length === 0) return [];
  const count = (list: WrongImplementation[], rule: string): number =>
    list.filter((each) => each.rule === rule).length;
  const lines = [...new Set(missed.map(({ rule }) => rule))].map(
    (rule) => `  ${describeRule(rule)}: missed ${count(missed, rule)} of ${count(wrong, rule)}`,
  );
  return [
    ownNote(['Your tests missed wrong implementations of these rules:', ...lines].join('\n')),
  ];
}
