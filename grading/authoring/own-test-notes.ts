// What a student is told about their test file, at home and on submission.
import type { Feedback } from '../results/outcome';
import { type Location, type Review, showLocation } from '../results/result';
import type { OwnTest, OwnTests, OwnTestsSpec, Problem } from '../run/student-code';
import { indent } from '../support/indent';

export type OwnNote = NonNullable<Feedback['notes']>[number];
export type TestedFile = Omit<OwnTestsSpec, 'correct'>;

/** The right answer to a call, and how it comes about in words, if that is known. */
export type RightAnswer = (argument: unknown) => { value: unknown; steps: string } | undefined;

/** How much there is room to say. */
export interface Brevity {
  /** Tests that are named, and those of them that get their reason. */
  named: number;
  explained: number;
  withSteps: number;
  reasonLines: number;
  stepLines: number;
}

const MAX_NAMES_IN_A_LINE = 3;

/** A note with a location is one that needs the student's attention. */
export function ownNote(message: string, location?: Location): OwnNote {
  return { kind: 'own-tests', message, location };
}

export function noteOnFile({ file }: TestedFile, { summary, location }: Problem): OwnNote {
  return ownNote(summary, location ?? { file, line: 1 });
}

export const isLeftOut = ({ status }: OwnTest): boolean =>
  status === 'failed' || status === 'refused';

/** The call whose answer a failed test did not expect, if it is clear which that was. */
export function disputedCall({ lastCall, reason = '' }: OwnTest): OwnTest['lastCall'] {
  const received = /^Received: (.*)/m.exec(reason)?.[1];
  const isAboutIt = received
    ? received === JSON.stringify(lastCall?.value)
    : /^Assertion/.test(reason);
  return isAboutIt && !reason.includes('Counterexample') ? lastCall : undefined;
}

/** A note for each test, up to a limit, with the heading that `about` gives it. */
export function notesOnTests(
  { file }: TestedFile,
  tests: OwnTest[],
  about: (test: OwnTest) => string,
  rightAnswer: RightAnswer,
  brevity: Brevity,
): OwnNote[] {
  const notes = tests.slice(0, brevity.named).map((test, index) => {
    const { name, reason = '', location, output } = test;
    const at = location ? ` (${showLocation(location)})` : '';
    const call = index < brevity.withSteps ? disputedCall(test) : undefined;
    const steps = call && rightAnswer(call.argument)?.steps;
    // Where Jest gives both values, its first line only repeats the name of the matcher.
    const why = reason.replace(
      /^Error: expect\(received\)\.to(Be|Equal)\(.*\s+(?=Expected: .*\nReceived: )/,
      '',
    );
    const lines = [
      ...why.split('\n').filter(Boolean).slice(0, brevity.reasonLines),
      ...(steps ? withoutMiddle(steps.split('\n'), brevity.stepLines) : []),
      ...(output
        ? ['It printed:', ...indent(output.trimEnd()).split('\n').slice(0, brevity.stepLines)]
        : []),
    ];
    const detail = index < brevity.explained ? indent(lines.join('\n')) : '';
    const message = `"${name}"${at} ${about(test)}\n${detail}`.trimEnd();
    return ownNote(message, location ?? (reason ? { file, line: 1 } : undefined));
  });
  const more = tests.length - brevity.named;
  return more > 0 ? [...notes, ownNote(`And ${more} more like these.`)] : notes;
}

function withoutMiddle(lines: string[], most: number): string[] {
  return lines.length <= most ? lines : [...lines.slice(0, most - 3), '  …', ...lines.slice(-2)];
}

/** Habits that cost nothing here, but would mislead the student elsewhere. */
export function notesOnHabits({ file, subject }: TestedFile, own: OwnTests): OwnNote[] {
  const idle = own.tests
    .filter(({ checksNothing }) => checksNothing)
    .map(({ name }) => `"${name}"`);
  const more = idle.length - MAX_NAMES_IN_A_LINE;
  const names =
    idle.slice(0, MAX_NAMES_IN_A_LINE).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return [
    idle.length > 0 &&
      own.calls > 0 &&
      `Nothing that ${subject.owner}.${subject.method} returns can fail ${names}.\n` +
        indent('A check needs both halves: expect(what you got).toBe(what is right).'),
    own.tests.some(({ isOnly }) => isOnly) &&
      `${file} has a .only, which the grader ignores. Remove it: plain Jest skips your other tests.`,
    own.otherRunner &&
      `${file} imports from '${own.otherRunner}', which works here only. Import from '@jest/globals'.`,
  ].flatMap((message) => (message ? [ownNote(message)] : []));
}

/** Why a file that has tests can earn nothing, for the student and for staff. */
export function whyNoneCounts(
  { file, subject }: TestedFile,
  { tests, calls }: OwnTests,
): { note: OwnNote; review: Review } | undefined {
  const name = `${subject.owner}.${subject.method}`;
  const leftOut = tests.filter(isLeftOut);
  const anyCounts = tests.some(({ status }) => status === 'passed');
  const location = { file, line: 1 };
  const ask = 'Read the file, and give the points by hand if its tests are sound.';
  if (anyCounts && calls === 0) {
    const advice = `Import ${subject.owner} from ${subject.file} and call it: a copy in the test file is not graded.`;
    return {
      note: ownNote(
        `No test calls the ${name} that is graded, so none can catch a mistake.\n${advice}`,
        location,
      ),
      review: {
        kind: 'tests-miss-subject',
        message: `${file} has tests, but none calls the graded ${name}. ${ask}`,
        location,
      },
    };
  }
  if (anyCounts || leftOut.length === 0) return undefined;
  const first = leftOut[0].reason?.split('\n')[0];
  return {
    note: ownNote(`Every test in ${file} is left out, so none earns points.`),
    review: {
      kind: 'tests-left-out',
      message: `Every test in ${file} (${leftOut.length}) was left out. The first: ${first} ${ask}`,
      location,
    },
  };
}
