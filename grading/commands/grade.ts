import { assignmentFor } from '../../tests/assignment';
import { PARTS } from '../../tests/public/parts';
import { gradePath } from '../3-run/grade-path';
import { fromRoot } from '../paths';
import { loadSettings } from '../settings';
import { onlyPart } from './choices';
import { report, type ReportOptions } from './report';

export async function gradeCommand(
  submission = fromRoot('starter'),
  options: ReportOptions,
): Promise<number> {
  const settings = onlyPart(await loadSettings(options.settings, submission), PARTS, options.part);
  const result = await gradePath(submission, assignmentFor(settings), settings);
  return report(result, settings, options);
}
