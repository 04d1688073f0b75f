import { assignmentFor } from '../../tests/assignment';
import { PARTS } from '../../tests/public/parts';
import { gradePath } from '../run/grade-path';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/settings';
import { onlyPart } from '../run/choices';
import { report, type ReportOptions } from './report';

export async function gradeCommand(
  submission = fromRoot('starter'),
  options: ReportOptions,
): Promise<number> {
  const course = await loadSettings(options.settings, submission);
  const settings = onlyPart(course, PARTS, options.part);
  // Every part's file is looked for, so that one part gets the score that it gets among the others.
  const partFiles = PARTS.filter(({ id }) => !course.dropParts.includes(id)).map(
    ({ file }) => file,
  );
  const result = await gradePath(submission, partFiles, assignmentFor(settings), settings);
  return report(result, settings, options);
}
