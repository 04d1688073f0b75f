// Declares a Jest test for each verdict that only the grader can give, so that `npx jest --json`
// holds all that `war score` needs.
import { test } from '@jest/globals';
import { titleOf } from '../results/outcome';
import { fromRoot } from '../support/paths';
import { askGrader } from './ask-grader';

declare const isRunByGrader: boolean;

const { rubric, outcomes } = askGrader({
  assignment: fromRoot(),
  submission: process.env.SUBMISSION || fromRoot('solution'),
  isOwnTestsOnly: !isRunByGrader,
});

const hasFullMarks = rubric.tests.every(
  ({ id }) => !outcomes[id] || outcomes[id].status === 'passed',
);

for (const check of [...rubric.tests, ...rubric.feedback]) {
  const outcome = outcomes[check.id];
  if (!outcome) continue;
  test(titleOf({ name: 'has nothing to say (no points)', ...check }), () => {
    if (outcome.status === 'passed') return;
    if (outcome.status === 'error') throw new Error(outcome.reason);
    const { feedback } = outcome;
    // Even work with full marks gets notes, and those must not make Jest fail.
    if (hasFullMarks && feedback.notes && !feedback.review?.length) return;
    const message = [feedback.summary, feedback.detail].filter(Boolean).join('\n\n');
    // Jest copies an error's fields into its JSON output, which is how `war score` gets the feedback.
    throw Object.assign(new Error(message), { feedback, stack: message });
  });
}

if (Object.keys(outcomes).length === 0)
  test.todo("students' own tests, which this assignment lacks");
