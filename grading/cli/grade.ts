import { gradePath } from '../run/grade-path';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/load-settings';
import { onlyPart } from '../run/choices';
import { report, type ReportOptions } from './report';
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
  const result = await gradePath(submission, partFiles, rubricOf(ASSIGNMENT, settings), settings);
  return report(result, settings, options);
}
