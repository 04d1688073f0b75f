import { afterAll, beforeAll, describe, test } from '@jest/globals';
import { titleOf } from '../results/outcome';
import type { Settings } from '../results/settings';
import type { Assignment } from './suite';
import type { Student } from './student-code';

/** What the environment offers the suite. */
export interface Grader {
  settings: Settings;
  seats: number;
  begin(assignment: Assignment): Promise<Student>;
  end(): Promise<void>;
}

/** Jest's timeout is wall time. The sandbox's own limits are the ones that count. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** Declares every check as a Jest test, once for each submission that this run grades. */
export function registerSuite(
  assignmentFor: (settings: Settings) => Assignment,
  grader = (globalThis as { grader?: Grader }).grader!,
): void {
  const assignment = assignmentFor(grader.settings);
  // Feedback comes last, so that it cannot change a score.
  const checks = [...assignment.tests, ...assignment.feedback];
  const seats = Array.from({ length: grader.seats }, (_, index) => index + 1);
  let student: Student;

  // Jest would take and keep a stack trace for each of the thousands of declarations.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  describe.each(seats)('submission %i', () => {
    beforeAll(async () => void (student = await grader.begin(assignment)), NO_TIMEOUT);
    afterAll(() => grader.end(), NO_TIMEOUT);
    for (const check of checks) test(titleOf(check), () => check.body(student), NO_TIMEOUT);
  });
  Error.stackTraceLimit = stackTraceLimit;
}
