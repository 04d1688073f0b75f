// The visible tests for `npm run debug`. Here the student's code runs in Jest, where breakpoints work.
import path from 'node:path';
import { jest } from '@jest/globals';
import { assignmentFor } from '../../tests/public/at-home';
import { registerSuite } from '../run/register-suite';
import type { Student } from '../run/student-code';
import type { Driver } from '../sandbox/inside/runtime';
import { plain } from '../sandbox/inside/values';
import { homeSettings, PROJECT } from '../home/project';

const direct: Pick<Student, 'call'> = {
  async call({ file, driver }, jobs) {
    return jobs.map(({ input, keepState }) => {
      if (!keepState) jest.resetModules();
      const student = jest.requireActual<never>(path.join(PROJECT, file));
      return {
        value: jest.requireActual<{ run: Driver }>(driver).run(student, input as never, plain),
      };
    });
  },
};

registerSuite((settings) => ({ ...assignmentFor(settings), feedback: [] }), {
  settings: homeSettings(),
  seats: 1,
  begin: async () => direct as Student,
  end: async () => {},
});
