// Prints the rubric and a submission's outcomes as JSON, for code that runs inside Jest and so
// cannot run the suite itself. Its one argument is a `Request`.
import { partFilesOf } from '../assignment/assignment';
import { outcomesOf } from '../grade/grader';
import type { Outcomes } from '../results/outcome';
import { applyPolicy } from '../results/policy';
import type { Rubric } from '../results/rubric';
import { findSubmission } from '../submission/find-submission';
import { messageOf } from '../support/errors';
import { type AssignmentChoice, chosen, graderFor, starterOrSolutionAt } from './assignment';

export interface Request extends AssignmentChoice {
  submission?: string;
  /** If this is true, only the students' own tests are graded. */
  isOwnTestsOnly?: boolean;
}

export interface Reply {
  /** The rubric has the points that the tests' author gave, before the course's policy. */
  rubric: Rubric;
  outcomes: Outcomes;
}

async function answer({ submission, isOwnTestsOnly, ...choice }: Request): Promise<Reply> {
  const { assignment, settings } = await chosen(choice, ...(submission ? [submission] : []));
  const grader = await graderFor(assignment, settings);
  if (!submission || (isOwnTestsOnly && !grader.ownTests))
    return { rubric: grader.authored, outcomes: {} };
  const own = starterOrSolutionAt(assignment, settings, submission);
  const found = own
    ? { status: 'found' as const, submission: own }
    : await findSubmission(submission, partFilesOf(assignment, settings));
  if (found.status !== 'found') throw new Error(`Cannot grade ${submission}. ${found.reason}`);
  const dropParts = isOwnTestsOnly ? assignment.parts.map(({ id }) => id) : settings.dropParts;
  const rubric = applyPolicy(grader.authored, { ...settings, dropParts });
  return {
    rubric: grader.authored,
    outcomes: await outcomesOf({ ...grader, rubric }, found.submission),
  };
}

answer(JSON.parse(process.argv[2])).then(
  (reply) => console.log(JSON.stringify(reply)),
  (error) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  },
);
