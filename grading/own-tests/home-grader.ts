// At home there is no solution, so a student's tests run on the student's own code. They are also
// checked against the handout's examples, which works before there is any code.
import type { PublicAssignment } from '../assignment/assignment';
import { outcomeOfCheck } from '../feedback/follow-up';
import type { Context } from '../feedback/part';
import { Code } from '../run/code';
import { toDoOf } from '../run/explain';
import type { Recording } from '../run/recording';
import { isStop } from '../sandbox/remote/message';
import { Sandbox } from '../sandbox/sandbox';
import { CallKeys, keyedCallsIn } from './call-keys';
import { type Examples, examplesIn, implementationFrom } from './examples';
import { LOADING } from './file-run';
import { implementationOf } from './implementation';
import { explainFailure } from './left-out';
import {
  faultOfFile,
  nameOf,
  type NoteOptions,
  notesOnFailures,
  notesOnHabits,
  type OwnNote,
  ownNote,
  topOf,
} from './notes';
import { exportsOf, exportsUsedIn, type OwnTestsGrader, subjectOf } from './subject';
import { hasFailed, type OwnTest, type Subject, TestFile } from './test-file';
import { indent } from '../support/indent';

/** These notes share one screen with the feedback on the other parts. */
const AT_HOME: NoteOptions['most'] = { named: 2, explained: 1, withStory: 1, storyLines: 7 };
const MAX_STOPS = 3;
const MAX_PRINTED_LINES = 7;

export interface Home extends Context {
  assignment: PublicAssignment;
  /** Of the visible tests. */
  recording: Recording;
}

/** Lends out the student's test file, which runs in a second sandbox on the code in the first. */
export async function withOwnTests<Value>(
  { assignment, recording }: Home,
  code: Code,
  changes: Partial<Subject>,
  use: (file: TestFile) => Value | Promise<Value>,
): Promise<Value> {
  const sandbox = new Sandbox().start();
  const namesIn = (file: string): string[] => [
    ...new Set([...exportsOf(code, file), ...exportsUsedIn(recording, file)]),
  ];
  const tested =
    assignment.ownTests!.tested ??
    Object.fromEntries(assignment.parts.map(({ file }) => [file, namesIn(file)]));
  const subject = {
    ...subjectOf(assignment, tested, [implementationOf(code)]),
    maxStops: MAX_STOPS,
    ...changes,
  };
  try {
    return await use(new TestFile(new Code(code.files, { ...code.environment, sandbox }), subject));
  } finally {
    sandbox.end();
  }
}

/** The tests as they do on the handout's examples: `passed` or `failed` where those settle it. */
function onExamples(file: TestFile, examples: Examples): OwnTest[] {
  const run = file.runOn(implementationFrom(examples), { skip: file.endlessTests });
  const calling = new Set(keyedCallsIn(run).map(({ test }) => test));
  const unknown = new Set(
    run.exchanges.filter(({ answer }) => isStop(answer.message)).map(({ test }) => test),
  );
  return run.declared.flatMap((declared, position): OwnTest[] => {
    const ending = run.endings.get(position);
    if (!ending || !calling.has(position) || unknown.has(position) || unknown.has(LOADING))
      return [];
    const test: OwnTest = {
      ...declared,
      position,
      run,
      ending,
      status: ending.fault ? 'failed' : 'passed',
    };
    return !ending.fault || (hasFailed(ending) && explainFailure(file, test, false).disputed)
      ? [test]
      : [];
  });
}

/** Whether the code's last result in a test is the right one, if the handout knows. */
function isLastResultRight(
  { run, position, ending }: OwnTest,
  { answers }: Examples,
): boolean | undefined {
  const last =
    run && !ending?.property
      ? keyedCallsIn(run).findLast(({ test }) => test === position)
      : undefined;
  const right = last && answers[last.key];
  return right && !right.includes('"threw"')
    ? new CallKeys().answer(right).text === last.text
    : undefined;
}

export function notesAtHome(home: Home, code: Code, file: TestFile): OwnNote[] {
  const ownFiles = Object.keys(file.subject.tested).join(' and ');
  const isCodeMissing = (position: number, { exchanges } = file.recorded.run): boolean =>
    exchanges.some(
      ({ test, answer: { fault } }) =>
        test === position &&
        fault &&
        (fault.loading || toDoOf(fault, code.environment.placeholders) !== undefined),
    );
  const notYet = `Your tests will run here once ${ownFiles} does.`;
  const { problem, tests, leftOut } = file;
  if (problem) {
    const isTheCodes = file.compiles && isCodeMissing(LOADING);
    return [
      isTheCodes ? ownNote(notYet) : ownNote(problem.summary, problem.location ?? topOf(file)),
    ];
  }

  const examples = examplesIn(home.recording);
  const checked = onExamples(file, examples);
  const wrong = checked.filter(({ status }) => status === 'failed');
  const verdictOn = ({ position }: OwnTest): string | undefined =>
    checked.find((test) => test.position === position)?.status;
  const blocked = leftOut.filter(
    ({ position, run }) => run && (isCodeMissing(position, run) || isCodeMissing(LOADING, run)),
  );
  const waiting =
    blocked.length > 0
      ? leftOut.filter((test) => blocked.includes(test) || test.status === 'late')
      : [];
  const failing = leftOut.filter((test) => !waiting.includes(test) && verdictOn(test) !== 'failed');

  function heading(test: OwnTest): string {
    if (wrong.includes(test)) return "expects the wrong result, as the handout's examples show.";
    if (test.status === 'late') return 'was not run.';
    const wasCodeStopped = test.run!.exchanges.some(
      (each) => each.test === test.position && isStop(each.answer.message) && each.answer.fault,
    );
    if (test.status === 'refused')
      return wasCodeStopped
        ? `could not finish, because your ${ownFiles} had to be stopped.`
        : 'is left out, and will be when you submit.';
    const isRight = verdictOn(test) === 'passed' ? false : isLastResultRight(test, examples);
    if (isRight === false) return `fails, and your ${ownFiles} is wrong here.`;
    return isRight && explainFailure(file, test, false).disputed
      ? `expects the wrong result. Your ${ownFiles} is right here.`
      : `fails on your ${ownFiles}, so either the test or the code is wrong.`;
  }

  const count = (...statuses: OwnTest['status'][]): number =>
    tests.filter((test) => statuses.includes(test.status) && !waiting.includes(test)).length;
  const counts = `${count('passed')} passed, ${count('failed')} failed, ${count('refused', 'late')} left out, ${count('skipped')} skipped or to do`;
  const hasRun =
    waiting.length === 0 || file.counted.some(({ ending }) => ending!.usage.messages > 0);
  const right = checked.length - wrong.length;
  const fault = faultOfFile(file);
  const problems = [...wrong, ...failing];
  return [
    ownNote(
      hasRun
        ? `On your own ${ownFiles}: ${counts}${waiting.length > 0 ? `, ${waiting.length} waiting for your code` : ''}.`
        : notYet,
    ),
    ...(waiting.length > 0 && checked.length > 0
      ? [
          ownNote(
            `The handout knows the answers for ${checked.length} of your tests: ${right} right, and ${wrong.length} wrong.`,
          ),
        ]
      : []),
    ...(fault && fault.review.kind !== 'tests-left-out' ? [fault.note] : []),
    ...notesOnFailures(file, problems, {
      ...{ heading, isSecret: false, most: AT_HOME },
      storyOf: (call) => home.assignment.ownTests!.explain?.(call, home),
    }),
    ...noteOnOutput(file, problems.length > 0 ? failing.slice(0, 1) : file.counted),
    ...notesOnHabits(file),
  ];
}

/** What the first of these tests that prints has printed, together with the code that it called. */
function noteOnOutput(file: TestFile, tests: OwnTest[]): OwnNote[] {
  for (const test of tests) {
    const { run, ending, position } = test;
    const fromCode =
      run?.exchanges.filter((each) => each.test === position).map(({ answer }) => answer.output) ??
      [];
    const atLoading = test === file.counted[0] ? run?.endings.get(LOADING)?.output : '';
    const lines = [atLoading, ending?.output, ...fromCode].join('').trimEnd().split('\n');
    if (lines.join(''))
      return [
        ownNote(
          `${nameOf(file, test)} printed:\n${indent(lines.slice(0, MAX_PRINTED_LINES).join('\n'))}`,
        ),
      ];
  }
  return [];
}

/** Gives nothing if the assignment has no part in which students write tests. */
export function ownTestsAtHome(home: Home): OwnTestsGrader | undefined {
  const part = home.assignment.ownTests;
  if (!part) return undefined;
  const id = `${part.id}-at-home`;
  // As in plain Jest the code is loaded once, so a test can notice state that a call leaves behind.
  const notesOn = (code: Code): Promise<OwnNote[]> =>
    withOwnTests(home, code, { reloaded: [] }, (file) => notesAtHome(home, code, file));
  return {
    tests: [],
    feedback: [{ id, part: part.id, visibility: 'visible' }],
    grade: async (code) => ({
      [id]: await outcomeOfCheck(async () => ({ notes: await notesOn(code) })),
    }),
  };
}
