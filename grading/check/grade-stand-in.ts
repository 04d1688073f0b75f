import { failedWith, type Outcomes } from '../results/outcome';
import type { Result } from '../results/result';
import type { Part } from '../results/rubric';
import { score } from '../results/score';
import type { StudentCode } from '../run/student-code';
import type { Suite } from '../run/suite';
import { messageOf } from '../support/errors';

/** Runs one part's checks in this process, on code of the staff's own that needs no sandbox. */
export async function gradeStandIn(suite: Suite, part: Part, code: StudentCode): Promise<Result> {
  const tests = suite.tests.filter((test) => test.part === part.id);
  const feedback = suite.feedback.filter((check) => check.part === part.id);
  const outcomes: Outcomes = {};
  for (const { id, body } of [...tests, ...feedback]) {
    outcomes[id] = await body(code).then(
      () => ({ status: 'passed' }),
      (error) => failedWith(error, messageOf(error)),
    );
  }
  return score({ parts: [part], tests, feedback }, outcomes);
}
