// The handout's `test --format classroom50`.
import { existsSync } from 'node:fs';
import { formatText } from '../formats/text';
import { homeSettings, PROJECT } from '../home/project';
import { formatClassroom50 } from '../platforms/classroom50';
import { ungraded } from '../results/score';
import { type Assignment, rubricOf } from '../run/assignment';
import { exitCodeFor, onlyPart } from '../run/choices';
import { gradePath } from '../run/grade-path';

/** Prints the host's result, and the student's feedback on standard error. */
export async function gradeForHost(
  assignment: Assignment,
  options: { part?: string; submission?: string; minScore?: number },
): Promise<number> {
  const { part, submission = PROJECT, minScore } = options;
  const course = homeSettings();
  const settings = onlyPart(course, assignment.parts, part);
  const rubric = rubricOf(assignment, settings);
  const files = rubricOf(assignment, course).parts.map(({ file }) => file);
  const result = existsSync(submission)
    ? await gradePath(submission, files, rubric, settings)
    : ungraded(rubric, 'missing', `There is nothing at ${submission}.`);
  process.stdout.write(formatClassroom50(result));
  process.stderr.write(formatText(result));
  return exitCodeFor(result, minScore);
}
