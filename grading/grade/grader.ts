// Grades one submission: each part's tests, then the checks that follow them up.
import { setImmediate } from 'node:timers/promises';
import type { PublicAssignment } from '../assignment/assignment';
import { checksOf, type FollowUp, followUp, outcomeOfCheck } from '../feedback/follow-up';
import { typeNotes } from '../feedback/notes';
import type { OwnTestsGrader } from '../own-tests/subject';
import type { Outcomes } from '../results/outcome';
import type { Result } from '../results/result';
import { addPoints, type Rubric, type RubricTest } from '../results/rubric';
import { score, ungraded } from '../results/score';
import { Code, newEnvironment } from '../run/code';
import type { Recording } from '../run/recording';
import { runTests } from '../run/run-tests';
import { inUtc } from '../run/time-zone';
import { withToDosOfSkeleton } from '../run/untouched';
import { SandboxFailure } from '../sandbox/sandbox';
import type { Submission } from '../submission/submission';
import { messageOf } from '../support/errors';

export const TYPE_CHECK = 'types';
const TRIES = 3;

export type { OwnTestsGrader };

/**
 * A grader is an assignment under some settings, with its recording. The staff's commands and the
 * handout each make one.
 */
export interface Grader extends FollowUp {
  assignment: PublicAssignment;
  recording: Recording;
  /** This rubric has the points that the tests' author gave, before the course's policy. */
  authored: Rubric;
  ownTests?: OwnTestsGrader;
}

export function authoredRubric(
  { parts, ownTests, topics }: PublicAssignment,
  recording: Recording,
  own: OwnTestsGrader | undefined,
  isForStaff: boolean,
): Rubric {
  const stated = ({ id, part, name, rules, visibility, points }: RubricTest): RubricTest => ({
    id,
    part,
    name,
    rules,
    visibility,
    points,
  });
  const tests = [...recording.tests, ...(own?.tests ?? [])].map(stated);
  return {
    topics,
    parts: [...parts, ...(ownTests && own ? [ownTests] : [])].map(({ id, title, file }) => {
      const points = addPoints(tests.filter(({ part }) => part === id).map((test) => test.points));
      return { id, title, file, points };
    }),
    tests,
    feedback: [
      ...parts.flatMap(({ id }) => [
        ...checksOf(id, isForStaff),
        { id: `${id}-${TYPE_CHECK}`, part: id, visibility: 'visible' as const },
      ]),
      ...(own?.feedback ?? []),
    ],
  };
}

async function run(grader: Grader, code: Code, known: Outcomes): Promise<Outcomes> {
  const { assignment, rubric, suite, recording, ownTests } = grader;
  const isWanted = (id: string): boolean =>
    [...rubric.tests, ...rubric.feedback].some((each) => each.part === id && !known[each.id]);
  const parts = assignment.parts.filter(({ id }) => isWanted(id));
  const testsOf = (id: string): Recording['tests'] =>
    recording.tests.filter(({ part }) => part === id);
  const outcomes: Outcomes = { ...known };

  // Everything that has points comes first, in case there is a deadline.
  for (const { id, file } of parts) {
    const own = await runTests(suite, testsOf(id), code, file);
    Object.assign(outcomes, withToDosOfSkeleton(own, code, file, recording));
  }
  if (ownTests && isWanted(assignment.ownTests!.id))
    Object.assign(outcomes, await ownTests.grade(code, rubric));
  for (const part of parts) {
    // Calls to the sandbox block, so this pause is where the process can handle a signal to stop.
    await setImmediate();
    Object.assign(outcomes, await followUp(grader, part, testsOf(part.id), code, outcomes));
  }

  // Starting the type checker is what takes the time, so it looks at all the parts at once.
  const notes = typeNotes(
    code,
    parts.map(({ file }) => file),
  );
  const partOf = (file: string): unknown =>
    parts.find((part) => part.file === file) ??
    parts.find((part) => code.program.filesOf(part.file).includes(file)) ??
    parts[0];
  for (const part of parts) {
    const own = notes.filter(({ location }) => partOf(location!.file) === part);
    outcomes[`${part.id}-${TYPE_CHECK}`] = await outcomeOfCheck(() =>
      own.length > 0 ? { notes: own } : undefined,
    );
  }
  return outcomes;
}

/**
 * Runs the tests and checks, except those whose outcomes are already `known`. It throws if the
 * grader itself fails.
 */
export async function outcomesOf(
  grader: Grader,
  { files }: Submission,
  known: Outcomes = {},
): Promise<Outcomes> {
  for (let tries = 1; ; tries++) {
    const environment = newEnvironment(grader.suite, grader.recording.placeholders);
    environment.sandbox.start();
    try {
      return await inUtc(() => run(grader, new Code(files, environment), known));
    } catch (error) {
      if (!(error instanceof SandboxFailure) || tries === TRIES) throw error;
    } finally {
      environment.sandbox.end();
    }
  }
}

/** A fault of the grader's still gives a result. */
export async function gradeSubmission(grader: Grader, submission: Submission): Promise<Result> {
  try {
    return score(grader.rubric, await outcomesOf(grader, submission), submission.notes);
  } catch (error) {
    return ungraded(grader.rubric, 'grader-error', messageOf(error));
  }
}
