import { existsSync } from 'node:fs';
import path from 'node:path';
import { partFilesOf } from '../assignment/assignment';
import { onlyPart } from '../grade/choices';
import { gradePath } from '../grade/grade-path';
import { gradeSubmission } from '../grade/grader';
import { applyPolicy } from '../results/policy';
import { ungraded } from '../results/score';
import { chosen, graderFor, starterOrSolutionAt } from './assignment';
import { needsAResult, report, type ReportOptions } from './report';

export async function gradeCommand(
  given: string | undefined,
  options: ReportOptions,
): Promise<number> {
  const { assignment, settings: course } = await chosen(options, ...(given ? [given] : []));
  const submission = given ?? path.join(assignment.folder, 'starter');
  const whole = await graderFor(assignment, course);
  const settings = onlyPart(course, whole.authored.parts, options.part);
  const grader = { ...whole, rubric: applyPolicy(whole.authored, settings) };
  const own = starterOrSolutionAt(assignment, course, submission);
  // Every part's file is looked for, so that one part gets the score that it gets among the others.
  const result = own
    ? await gradeSubmission(grader, own)
    : needsAResult(options) && !existsSync(submission)
      ? ungraded(grader.rubric, 'missing', `There is nothing at ${submission}.`)
      : await gradePath(grader, submission, partFilesOf(assignment, course));
  return report(result, settings, options);
}
