import { existsSync } from 'node:fs';
import { findSubmission } from '../1-find/find-submission';
import type { Result } from '../5-score/result';
import type { Rubric } from '../5-score/rubric';
import { ungraded } from '../5-score/score';
import { messageOf, UsageError } from '../errors';
import type { Settings } from '../settings';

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
    const found = findSubmission(path, partFiles);
    if (found.status !== 'found') return ungraded(rubric, found.status, found.reason);
    const { gradeHere } = await import('./run-suite');
    return await gradeHere(rubric, settings, found.submission);
  } catch (error) {
    return ungraded(rubric, 'grader-error', messageOf(error));
  }
}
