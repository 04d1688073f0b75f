import { existsSync } from 'node:fs';
import type { Result } from '../results/result';
import { ungraded } from '../results/score';
import { findSubmission } from '../submission/find-submission';
import { messageOf, UsageError } from '../support/errors';
import { type Grader, gradeSubmission } from './grader';

/** Grades a folder or zip in this process. A fault of the grader's still gives a result. */
export async function gradePath(
  grader: Grader,
  path: string,
  partFiles: string[],
): Promise<Result> {
  if (!existsSync(path)) {
    throw new UsageError(`There is nothing at ${path}. Give the folder or zip of one submission.`);
  }
  try {
    const found = await findSubmission(path, partFiles);
    if (found.status !== 'found') return ungraded(grader.rubric, found.status, found.reason);
    return await gradeSubmission(grader, found.submission);
  } catch (error) {
    return ungraded(grader.rubric, 'grader-error', messageOf(error));
  }
}
