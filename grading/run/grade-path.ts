import { existsSync } from 'node:fs';
import { findSubmission } from '../submission/find-submission';
import type { Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import { ungraded } from '../results/score';
import { messageOf, UsageError } from '../support/errors';
import type { Settings } from '../results/settings';

/** Grades a folder or zip in this process. A fault of the grader's still gives a result. */
export async function gradePath(
  path: string,
  partFiles: string[],
  rubric: Rubric,
  settings: Settings,
): Promise<Result> {
  if (!existsSync(path)) {
    throw new UsageError(`There is nothing at ${path}. Give the folder or zip of one submission.`);
  }
  try {
    const found = await findSubmission(path, partFiles);
    if (found.status !== 'found') return ungraded(rubric, found.status, found.reason);
    const { gradeHere } = await import('./run-suite');
    return await gradeHere(rubric, settings, found.submission);
  } catch (error) {
    return ungraded(rubric, 'grader-error', messageOf(error));
  }
}
