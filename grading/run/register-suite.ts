import type { Settings } from '../results/settings';
import { titleOf } from '../results/outcome';
import { applyPolicy } from '../results/policy';
import { type Assignment, suiteOf } from './assignment';
import type { RunSoFar } from './suite';
import type { StudentCode } from './student-code';

/** What the Jest environment offers the suite. */
export interface SuiteHost {
  settings: Settings;
  /** How many submissions this run grades. */
  capacity: number;
  begin(assignment: Assignment): Promise<StudentCode>;
  runSoFar?(assignment: Assignment, suite: Pick<RunSoFar, 'rubric' | 'tests'>): RunSoFar;
  end(): Promise<void>;
}

type Jest = Pick<typeof import('@jest/globals'), 'afterAll' | 'beforeAll' | 'describe' | 'test'>;

/** Jest's timeout is wall time. The sandbox's own limits are the ones that count. */
const NO_TIMEOUT = 2 ** 31 - 1;

/**
 * Declares every check as a Jest test, once for each submission that this run grades. A global is
 * the only way in which Jest lets an environment hand anything to a test file.
 */
export function registerSuite(
  assignment: Assignment,
  { afterAll, beforeAll, describe, test }: Jest,
  host = (globalThis as { suiteHost?: SuiteHost }).suiteHost!,
): void {
  const { tests, feedback } = suiteOf(assignment, host.settings);
  const rubric = applyPolicy({ ...assignment, tests, feedback }, host.settings);
  const { parts } = rubric;
  // Feedback comes last, so that it cannot change what a test sees.
  const checks = [...tests, ...feedback].filter(({ part }) => parts.some(({ id }) => id === part));
  const numbers = Array.from({ length: host.capacity }, (_, index) => index + 1);
  let student: StudentCode;

  // Jest would take and keep a stack trace for each of the thousands of declarations.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  describe.each(numbers)('submission %i', () => {
    beforeAll(async () => void (student = await host.begin({ ...assignment, parts })), NO_TIMEOUT);
    afterAll(() => host.end(), NO_TIMEOUT);
    for (const check of checks) {
      const body = async (): Promise<void> => {
        const run = host.runSoFar?.(assignment, { rubric, tests });
        if (!run?.outcomes[check.id]) await check.body(student, run);
      };
      test(titleOf(check), body, NO_TIMEOUT);
    }
  });
  Error.stackTraceLimit = stackTraceLimit;
}
