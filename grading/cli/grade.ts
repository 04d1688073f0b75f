import { existsSync } from 'node:fs';
import { ungraded } from '../results/score';
import { forTheseRules } from '../run/own-folders';
import { gradePath } from '../run/grade-path';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/load-settings';
import { onlyPart } from '../run/choices';
import { needsAResult, report, type ReportOptions } from './report';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT } from './assignment';

export async function gradeCommand(
  submission = fromRoot('starter'),
  options: ReportOptions,
): Promise<number> {
  const course = await loadSettings(ASSIGNMENT, options.settings, submission);
  const settings = onlyPart(course, ASSIGNMENT.parts, options.part);
  // Every part's file is looked for, so that one part gets the score that it gets among the others.
  const partFiles = ASSIGNMENT.parts
    .filter(({ id }) => !course.dropParts.includes(id))
    .map(({ file }) => file);
  const rubric = rubricOf(ASSIGNMENT, settings);
  const own = forTheseRules(ASSIGNMENT, settings, submission);
  const result = own
    ? await (await import('../run/run-suite')).gradeHere(rubric, settings, own)
    : needsAResult(options) && !existsSync(submission)
      ? ungraded(rubric, 'missing', `There is nothing at ${submission}.`)
      : await gradePath(submission, partFiles, rubric, settings);
  return report(result, settings, options);
}
