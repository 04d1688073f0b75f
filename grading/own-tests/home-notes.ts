// Tells a student at home how their tests did on their code. The tests are also checked against the
// handout's examples, which works before there is any code, and can show which side is wrong.
import type { PublicAssignment } from '../assignment/assignment';
import type { Context } from '../feedback/part';
import type { Code } from '../run/code';
import { toDoOf } from '../run/explain';
import type { Recording } from '../run/recording';
import { isStop } from '../sandbox/remote/message';
import { indent } from '../support/indent';
import { CallKeys, keyedCallsIn } from './call-keys';
import { type Examples, examplesIn, implementationFrom } from './examples';
import { explainFailure } from './explain-failure';
import { faultOfFile } from './file-faults';
import { LOADING } from './file-run';
import { nameOf, type NoteOptions, notesOnFailures, type TestNote, testNote, topOf } from './notes';
import { hasFailed, type OwnTest, type TestFile } from './test-file';
import { warningsAbout } from './warnings';

/** These notes share one screen with the feedback on the other parts. */
const AT_HOME: NoteOptions['most'] = { named: 2, explained: 1, withWorking: 1, workingLines: 7 };
const MAX_PRINTED_LINES = 7;

export interface Home extends Context {
  assignment: PublicAssignment;
  /** It holds the visible tests only. */
  recording: Recording;
}

/** Only the tests that the handout's examples settle are returned, each as `passed` or `failed`. */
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

/** The answer is `undefined` where the handout does not know the test's last call. */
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

export function notesAtHome(home: Home, code: Code, file: TestFile): TestNote[] {
  const { testedFiles } = home.assignment.ownTests!;
  const codeFiles = testedFiles.length === 1 ? testedFiles[0] : 'code';
  const isCodeMissing = (position: number, { exchanges } = file.recorded.run): boolean =>
    exchanges.some(
      ({ test, answer: { fault } }) =>
        test === position &&
        fault &&
        (fault.loading || toDoOf(fault, code.environment.placeholders) !== undefined),
    );
  const notYet = `Your tests will run here once your ${codeFiles} does.`;
  const { problem, tests, leftOut } = file;
  if (problem) {
    const isTheCodes = file.compiles && isCodeMissing(LOADING);
    return [
      isTheCodes ? testNote(notYet) : testNote(problem.summary, problem.location ?? topOf(file)),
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
      ? leftOut.filter((test) => blocked.includes(test) || test.status === 'not-run')
      : [];
  const failing = leftOut.filter((test) => !waiting.includes(test) && verdictOn(test) !== 'failed');

  function heading(test: OwnTest): string {
    if (wrong.includes(test)) return "expects the wrong result, as the handout's examples show.";
    if (test.status === 'not-run') return 'was not run.';
    const wasCodeStopped = test.run!.exchanges.some(
      (each) => each.test === test.position && isStop(each.answer.message) && each.answer.fault,
    );
    if (test.status === 'stopped')
      return wasCodeStopped
        ? `could not finish, because your ${codeFiles} had to be stopped.`
        : 'is left out, and will be when you submit.';
    const isRight = verdictOn(test) === 'passed' ? false : isLastResultRight(test, examples);
    if (isRight === false) return `fails, and your ${codeFiles} is wrong here.`;
    return isRight && explainFailure(file, test, false).disputed
      ? `expects the wrong result. Your ${codeFiles} is right here.`
      : `fails on your ${codeFiles}, so either the test or the code is wrong.`;
  }

  const count = (...statuses: OwnTest['status'][]): number =>
    tests.filter((test) => statuses.includes(test.status) && !waiting.includes(test)).length;
  const counts = `${count('passed')} passed, ${count('failed')} failed, ${count('stopped', 'not-run')} left out, ${count('skipped')} skipped or to do`;
  const hasRun =
    waiting.length === 0 || file.counted.some(({ ending }) => ending!.usage.messages > 0);
  const right = checked.length - wrong.length;
  const fault = faultOfFile(file);
  const problems = [...wrong, ...failing];
  return [
    testNote(
      hasRun
        ? `Your tests on your ${codeFiles}: ${counts}${waiting.length > 0 ? `, ${waiting.length} waiting for your code` : ''}.`
        : notYet,
    ),
    ...(waiting.length > 0 && checked.length > 0
      ? [
          testNote(
            `The handout knows the answers for ${checked.length} of your tests. You expect the right result in ${right}, and a wrong one in ${wrong.length}.`,
          ),
        ]
      : []),
    ...(fault && fault.review.kind !== 'tests-left-out' ? [fault.note] : []),
    ...notesOnFailures(file, problems, {
      ...{ heading, isSecret: false, most: AT_HOME },
      explainResult: (call) => home.assignment.ownTests!.explain?.(call, home),
    }),
    ...noteOnOutput(file, problems.length > 0 ? failing.slice(0, 1) : file.counted),
    ...warningsAbout(file),
  ];
}

/** Only the first test that prints is shown, with what the code that it called has printed. */
function noteOnOutput(file: TestFile, tests: OwnTest[]): TestNote[] {
  for (const test of tests) {
    const { run, ending, position } = test;
    const fromCode =
      run?.exchanges.filter((each) => each.test === position).map(({ answer }) => answer.output) ??
      [];
    const atLoading = test === file.counted[0] ? run?.endings.get(LOADING)?.output : '';
    const lines = [atLoading, ending?.output, ...fromCode].join('').trimEnd().split('\n');
    if (lines.join(''))
      return [
        testNote(
          `${nameOf(file, test)} printed:\n${indent(lines.slice(0, MAX_PRINTED_LINES).join('\n'))}`,
        ),
      ];
  }
  return [];
}
