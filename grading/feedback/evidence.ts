// This says what is known of a part that fails: which recorded sessions it gets right, and which it
// gets wrong.
import { Inspection } from '../inspect/inspection';
import type { Feedback, Outcomes } from '../results/outcome';
import type { Visibility } from '../results/rubric';
import { type Call, callsIn, normalizedAnswer } from '../run/calls';
import type { Code } from '../run/code';
import type { Problem } from '../run/explain';
import type { RecordedTest, Session, Suite } from '../run/recording';
import { isAlike } from '../run/replay';
import { isAsRecorded, missingMember, sessionsOf } from '../run/run-tests';
import { NOT_RUN } from '../run/runner';
import type { Answer } from '../sandbox/protocol';
import { groupBy } from '../support/group-by';
import { memoize } from '../support/memoize';
import type { Context, ProgramPart } from './part';

/** This is one recorded session, with what the student's code answered. */
export interface Case {
  session: Session;
  /** This is a failing test that has the session, if there is one. */
  test: RecordedTest;
  answers: Answer[];
  /** This is the position of the first answer whose value is not the solution's. */
  differsAt?: number;
}

export type FailedTest = RecordedTest & { feedback: Feedback };

export interface Evidence extends Context {
  part: ProgramPart;
  suite: Suite;
  code: Code;
  inspection: Inspection;
  /** `hidden` draws on all the tests, and `visible` on the visible ones alone. */
  visibility: Visibility;
  tests: RecordedTest[];
  /** This leaves out the tests that wait for another, or for code that is not written yet. */
  failed: FailedTest[];
  /** Both lists go from the smallest case to the largest. */
  wrong: Case[];
  right: Case[];
  /** This is set if the file as a whole cannot be used. */
  unusable?: Problem;
  /** This lists each export, or class and static method, that the file lacks. */
  missing: string[][];
  /** These are the cases that reach code which is not written yet. */
  unfinished: Case[];
}

/** This gives a session's calls, with the solution's answers. */
export const expectedCalls = memoize(({ sent, answers }: Session): Call[] =>
  callsIn(sent, answers),
);

/** Where the solution gives nothing, the test is unlikely to look at what the code gives. */
function isAsGood(answer: string, recorded: string): boolean {
  const isIgnored = (): boolean =>
    normalizedAnswer(recorded) === ' undefined' && normalizedAnswer(answer).startsWith(' ');
  return isAlike(answer, recorded) || isIgnored();
}

export function firstDifference(session: Session, answers: Answer[]): number | undefined {
  const index = answers.findIndex(({ message }, at) => !isAsGood(message, session.answers[at]));
  return index < 0 ? undefined : index;
}

/**
 * After an answer that is only alike, a recorded message may name an object that this code never
 * gave. The exception that follows is then not the student's, and the difference is that earlier
 * answer.
 */
function ownDifference(session: Session, answers: Answer[]): number | undefined {
  const index = firstDifference(session, answers);
  const fault = answers[index ?? -1]?.fault;
  if (fault?.kind !== 'threw' || fault.stack.includes('submission:')) return index;
  const earlier = answers
    .slice(0, index)
    .findLastIndex(({ message }, at) => message !== session.answers[at]);
  return earlier < 0 ? index : earlier;
}

/** This gives the file of a part with the student's helpers that it imports. */
export function inspectionOf(
  code: Code,
  part: Pick<ProgramPart, 'file' | 'takingMethods'>,
): Inspection {
  const isAnotherPart = (file: string): boolean =>
    file !== part.file && code.environment.skeletons.some((each) => each.file === file);
  const own = code.program
    .filesOf(part.file)
    .filter((file) => /\.[jt]s$/.test(file) && !isAnotherPart(file) && file in code.files);
  return new Inspection(
    Object.fromEntries(own.map((file) => [file, code.files[file]])),
    part.takingMethods,
    code.environment.provided,
  );
}

function failedIn(tests: RecordedTest[], outcomes: Outcomes): FailedTest[] {
  return tests.flatMap((test) => {
    const outcome = outcomes[test.id];
    const feedback = outcome?.status === 'failed' ? outcome.feedback : undefined;
    return feedback && !feedback.notStarted && !feedback.waitsFor ? [{ ...test, feedback }] : [];
  });
}

function missingIn(cases: Case[]): string[][] {
  const all = cases.map(({ session, answers }) => missingMember(session, answers));
  return [...new Map(all.flatMap((names) => (names ? [[`${names}`, names]] : []))).values()];
}

/** This says why the code gave no answer where it first differs, if it gave none. */
export function problemOf(code: Code, { answers, differsAt }: Case): Problem | undefined {
  return differsAt === undefined ? undefined : code.problemIn(answers[differsAt]);
}

/** This gives nothing if no test fails, or if none of the part is written yet. */
export function gather(
  given: Pick<Evidence, keyof Context | 'part' | 'suite' | 'code' | 'inspection' | 'visibility'>,
  tests: RecordedTest[],
  outcomes: Outcomes,
): Evidence | undefined {
  const { code, part } = given;
  const failed = failedIn(tests, outcomes);
  const passed = tests.filter(({ id }) => outcomes[id]?.status === 'passed');
  const toDo = tests.filter(({ id, after }) => {
    const outcome = outcomes[id];
    return !after && outcome?.status === 'failed' && outcome.feedback.notStarted;
  });
  if (failed.length === 0 && (toDo.length === 0 || passed.length === 0)) return undefined;
  const uses = [...failed, ...passed, ...toDo].flatMap((test) =>
    (test.sessions ?? []).map((session) => ({ test, session })),
  );
  const testsOf = groupBy(uses, ({ session }) => session);
  const runner = code.runnerFor(part.file);
  const cases = sessionsOf([...failed, ...passed, ...toDo]).map((session): Case => {
    const answers = runner.answersTo(session) ?? [];
    const [{ test }] = testsOf.get(session)!;
    return { session, test, answers, differsAt: ownDifference(session, answers) };
  });

  const problem = failed
    .map(({ feedback }) => feedback as Problem)
    .find(({ kind }) => kind === 'file');
  if (problem && passed.length === 0) {
    const lists = { wrong: cases, right: [], unfinished: [], missing: missingIn(cases) };
    return { ...given, tests, failed, ...lists, unusable: problem };
  }

  // Code that is not written yet says nothing either way, and nor does a call that was not made.
  const unfinished = cases.filter((each) => problemOf(code, each)?.notStarted);
  const told = cases.filter(
    (each) =>
      each.answers.length > 0 &&
      !unfinished.includes(each) &&
      each.answers[each.differsAt ?? -1]?.fault?.message !== NOT_RUN,
  );
  const ofFailed = told.filter(
    ({ test, differsAt }) => 'feedback' in test || (toDo.includes(test) && differsAt !== undefined),
  );
  const explained = new Set(
    ofFailed
      .filter(({ differsAt }) => differsAt !== undefined)
      .flatMap(({ session }) => testsOf.get(session)!.map(({ test }) => test)),
  );
  // A test can fail with every value right, as when an argument was changed.
  const wrong = ofFailed.filter(
    ({ session, test, answers, differsAt }) =>
      differsAt !== undefined || (!explained.has(test) && !isAsRecorded(session, answers)),
  );
  const isWrong = new Set(wrong);
  const right = told.filter(
    (each) => !isWrong.has(each) && !each.answers.at(-1)!.message.includes('"stopped"'),
  );
  return { ...given, tests, failed, wrong, right, unfinished, missing: missingIn(wrong) };
}
