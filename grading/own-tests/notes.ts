// What a student is told about their test file, at home and on submission.
import type { Feedback } from '../results/outcome';
import { type Location, type Review, showLocation } from '../results/result';
import type { Call } from '../run/calls';
import { OTHER_RUNNERS } from '../sandbox/protocol';
import type { Entry, Message } from '../sandbox/remote/message';
import { importsOf } from '../submission/imports';
import { indent } from '../support/indent';
import { LOADING } from './file-run';
import type { Implementation } from './implementation';
import { explainFailure } from './left-out';
import type { OwnTest, TestFile } from './test-file';

export type OwnNote = NonNullable<Feedback['notes']>[number];

export interface NoteOptions {
  /** The answers came from the solution. */
  isSecret: boolean;
  /** How many tests are named, how many of those get their reason, and how many the right result's story. */
  most: { named: number; explained: number; withStory: number; storyLines: number };
  /** Completes the sentence that starts with the test's name. */
  heading(test: OwnTest): string;
  storyOf?(call: Call): string | undefined;
}

const MAX_NAMES_IN_A_LINE = 3;
const ASK_STAFF = 'Read the file, and give the points by hand if its tests are sound.';

/** A note with a location is one that needs the student's attention. */
export const ownNote = (message: string, location?: Location): OwnNote => ({
  kind: 'own-tests',
  message,
  location,
});

export const plural = (count: number, word: string): string =>
  `${count} ${word}${count === 1 ? '' : 's'}`;

export const topOf = ({ subject: { file } }: TestFile): Location => ({ file, line: 1 });

/** A name that may have been made out of the solution's results is not repeated. */
export function nameOf(file: TestFile, { name, position, loadFault }: OwnTest): string {
  const isWritten = name.split(' › ').every((title) => file.source.includes(title));
  const isSafe = isWritten || loadFault || file.recorded.run.exchanges[0]?.test !== LOADING;
  return isSafe ? `"${name}"` : `"test number ${position + 1}"`;
}

function withoutMiddle(lines: string[], most: number): string[] {
  return lines.length <= most ? lines : [...lines.slice(0, most - 3), '  …', ...lines.slice(-2)];
}

/** fast-check's first failing input is rarely the smallest, so those tests are run again to shrink it. */
function shrunk(file: TestFile, tests: OwnTest[]): OwnTest[] {
  const wanted = tests.filter(({ ending }) => ending?.property).map(({ position }) => position);
  if (wanted.length === 0) return tests;
  const skip = [...file.tests.keys()].filter((position) => !wanted.includes(position));
  const run = file.runOn(file.subject.correct[0], { skip, shrink: true });
  return tests.map((test) => {
    const ending = run.endings.get(test.position);
    return ending?.property ? { ...test, run, ending } : test;
  });
}

export function notesOnFailures(file: TestFile, tests: OwnTest[], options: NoteOptions): OwnNote[] {
  const { isSecret, most, heading, storyOf } = options;
  const named = [
    ...shrunk(file, tests.slice(0, most.explained)),
    ...tests.slice(most.explained, most.named),
  ];
  const advised = new Set<string | undefined>([undefined]);
  const notes = named.map((test, index) => {
    const { location, lines, disputed, advice } = explainFailure(file, test, isSecret);
    const story = disputed && index < most.withStory ? storyOf?.(disputed) : undefined;
    if (story) lines.push(...withoutMiddle(story.split('\n'), most.storyLines));
    if (!advised.has(advice)) lines.push(advice!);
    advised.add(advice);
    const at = location ? ` (${showLocation(location)})` : '';
    const detail = index < most.explained ? indent(lines.join('\n')) : '';
    return ownNote(
      `${nameOf(file, test)}${at} ${heading(tests[index])}\n${detail}`.trimEnd(),
      location ?? topOf(file),
    );
  });
  const more = tests.length - most.named;
  return more > 0 ? [...notes, ownNote(`And ${more} more like these.`)] : notes;
}

/** Gives nonsense in place of every result, and puts nonsense into every list that it is passed. */
function nonsenseFrom(correct: Implementation): Implementation {
  return (limits) => {
    const player = correct(limits);
    let count = 0;
    return {
      passOver: (requests) => player.passOver(requests),
      answer: (requests) =>
        player.answer(requests).map((answer, index) => {
          const [request, given]: Message[] = [requests[index].message, answer.message].map(
            (text) => JSON.parse(text),
          );
          const isLookUp =
            request.op !== 'call' && (request.op !== 'get' || Array.isArray(given.values[0]));
          if (isLookUp || given.op || given.stopped || given.objects?.some((entry) => !entry[2]))
            return answer;
          const lists = (request.objects ?? []).filter(([, kind]) => kind === 'Array');
          const objects = lists.map(([id]): Entry => [id, 'Array', ['nonsense']]);
          return { message: JSON.stringify({ values: [`nonsense ${++count}`], objects }) };
        }),
    };
  };
}

/** A test with no `expect` may still use `assert`, a property or `throw`, so it is tried on nonsense. */
function idleTests(file: TestFile): OwnTest[] {
  const { exchanges, unusedProperties } = file.recorded.run;
  const calling = new Set(exchanges.map(({ test }) => test));
  const suspects = file.counted.filter(
    // A test whose property never runs makes no call, and has a note of its own.
    ({ ending, position }) =>
      ending!.checks === 0 && (calling.has(position) || unusedProperties.length === 0),
  );
  if (suspects.length === 0 || exchanges.length === 0) return [];
  const skip = file.tests
    .filter((test) => !suspects.includes(test))
    .map(({ position }) => position);
  const run = file.runOn(nonsenseFrom(file.subject.correct[0]), { skip });
  return suspects.filter(
    (test) => file.endingIn(run, test)?.checks === 0 && !file.endingIn(run, test)!.fault,
  );
}

/** Habits that cost nothing here, but catch nothing or would mislead the student elsewhere. */
export function notesOnHabits(file: TestFile): OwnNote[] {
  const idle = idleTests(file).map((test) => nameOf(file, test));
  const more = idle.length - MAX_NAMES_IN_A_LINE;
  const names =
    idle.slice(0, MAX_NAMES_IN_A_LINE).join(', ') + (more > 0 ? ` and ${more} more` : '');
  const otherRunner = importsOf(file.source).find((name) => OTHER_RUNNERS.includes(name));
  const unused = file.recorded.run.unusedProperties.flatMap(
    (stack) => file.program.locate(`${stack}`) ?? [],
  );
  const name = file.subject.file;
  return [
    ...unused.map((location) =>
      ownNote(
        `This property never runs: wrap it in fc.assert (${showLocation(location)}).\n` +
          indent(
            'fc.property(…) only describes a property, and fc.assert(fc.property(…)) checks it.',
          ),
        location,
      ),
    ),
    ...[
      idle.length > 0 &&
        `Nothing that the code returns can fail ${names}.\n` +
          indent('A check needs both halves: expect(what you got).toBe(what is right).'),
      file.tests.some(({ isOnly }) => isOnly) &&
        `${name} has a .only, which the grader ignores. Remove it: plain Jest skips your other tests.`,
      otherRunner &&
        `${name} imports from '${otherRunner}', which works here only. Import from '@jest/globals'.`,
    ].flatMap((message) => (message ? [ownNote(message)] : [])),
  ];
}

/** A fault of the whole file, for the student and for staff, since the file may hold sound work. */
export function faultOfFile(file: TestFile): { note: OwnNote; review: Review } | undefined {
  const { counted, leftOut, subject } = file;
  const { exchanges, endings, unusedProperties, declared } = file.recorded.run;
  const location = topOf(file);
  const both = (
    kind: string,
    forStudent: string,
    forStaff: string,
  ): ReturnType<typeof faultOfFile> => ({
    note: ownNote(forStudent, location),
    review: { kind, message: `${forStaff} ${ASK_STAFF}`, location },
  });
  const hasRealTests = declared.some(({ mode, loadFault }) => mode === 'run' && !loadFault);
  if (endings.get(LOADING)!.checks > 0 || (exchanges.length > 0 && !hasRealTests)) {
    return both(
      'checks-outside-tests',
      `${subject.file} has checks that stand outside any test. Checks belong in a test, and a describe only groups tests.\n` +
        indent("Write each one as test('its name', () => { expect(…).toBe(…); });"),
      `${subject.file} has checks in a describe block or at the top level, outside any test.`,
    );
  }
  if (counted.length > 0 && exchanges.length === 0 && unusedProperties.length === 0) {
    const [[from, names]] = Object.entries(subject.tested);
    const name = names.length === 1 ? names[0] : 'code';
    return both(
      'tests-miss-subject',
      `No test calls the ${name} that is graded, so none can catch a mistake.\n` +
        `Import it from ${from} and call it: a copy in the test file is not graded.`,
      `${subject.file} has tests, but none calls the graded ${name}.`,
    );
  }
  if (counted.length > 0 || leftOut.length === 0) return undefined;
  return both(
    'tests-left-out',
    `Every test in ${subject.file} is left out, so none earns points.`,
    `Every test in ${subject.file} (${leftOut.length}) was left out. The first: ${leftOut[0].ending?.fault?.message.split('\n')[0].slice(0, 200)}`,
  );
}
