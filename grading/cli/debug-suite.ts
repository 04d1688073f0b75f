// The visible tests for `npm run debug`. Here the student's code runs in Jest, where breakpoints work.
import { utimesSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, jest, test } from '@jest/globals';
import { ASSIGNMENT } from '../../tests/public/at-home';
import { registerSuite } from '../run/register-suite';
import type { StudentCode } from '../run/student-code';
import type { Driver } from '../sandbox/inside/caller';
import { plain } from '../sandbox/inside/values';
import { homeSettings, PROJECT } from '../home/project';

/** A test that makes many calls is slow, not endless, and this tells `npm run debug` so. */
function showProgress(): void {
  const [file, now] = [process.env.WAR_DEBUG_PROGRESS, Date.now() / 1000];
  if (file) utimesSync(file, now, now);
}

const direct: Pick<StudentCode, 'call'> = {
  async call({ file, driver }, jobs) {
    return jobs.map(({ input, keepState }) => {
      showProgress();
      if (!keepState) jest.resetModules();
      const student = jest.requireActual<never>(path.join(PROJECT, file));
      return {
        value: jest.requireActual<{ run: Driver }>(driver).run(student, input as never, plain),
      };
    });
  },
};

registerSuite(
  { ...ASSIGNMENT, suiteFor: (settings) => ({ ...ASSIGNMENT.suiteFor(settings), feedback: [] }) },
  { afterAll, beforeAll, describe, test },
  {
    settings: homeSettings(),
    capacity: 1,
    begin: async () => ({ ...direct, typeErrors: () => [] }) as unknown as StudentCode,
    end: async () => {},
  },
);
