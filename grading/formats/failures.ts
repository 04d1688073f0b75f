import type { Result, TestResult } from '../results/result';
import { addPoints } from '../results/rubric';
import { groupBy } from '../support/group-by';

/**
 * This gives the failed tests, with those that have one cause or one failing input put together.
 */
export function groupFailures(tests: TestResult[]): TestResult[][] {
  const failed = tests.filter(({ status }) => status === 'failed');
  return [...groupBy(failed, ({ cause, summary }) => cause ?? summary).values()];
}

export function headingOf([first, ...others]: TestResult[]): string {
  const count = others.length === 1 ? '1 more test fails' : `${others.length} more tests fail`;
  const more = others.length > 0 ? ` (${count} for the same reason)` : '';
  const rules = first.rules.length > 0 ? `[${first.rules.join(', ')}] ` : '';
  return `${rules}${first.name}${more}`;
}

export function pointsOf(tests: TestResult[]): string {
  const total = (field: 'score' | 'maxScore'): number =>
    addPoints(tests.map((test) => test[field]));
  return `${total('score')} / ${total('maxScore')}`;
}

/** This says what the student's code printed during a test, cut to a number of lines. */
export function printedBy({ output }: TestResult, most: number): string[] {
  if (!output) return [];
  const lines = output.trimEnd().split('\n');
  const shown = lines.slice(0, most).map((line) => `| ${line.slice(0, 200)}`);
  return ['Your code printed:', ...shown, ...(lines.length > most ? ['| … and more'] : [])];
}

const NO_SCORE = {
  missing: 'Nothing was submitted.',
  unreadable: 'The submission cannot be read.',
  'grader-error':
    'The grader itself failed. This is not your grade, and not your fault: please contact the course staff.',
};

/**
 * This says why there is no score. A grader error's own reason is for staff, and may quote hidden
 * tests.
 */
export function whyNoScore({ status, reason = '' }: Result): string {
  if (status === 'graded') return '';
  return status === 'grader-error' ? NO_SCORE[status] : `${NO_SCORE[status]} ${reason}`;
}
