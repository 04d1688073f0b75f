// This file serves the handout's `test --format classroom50`.
import { existsSync } from 'node:fs';
import { partFilesOf } from '../assignment/assignment';
import { formatText } from '../formats/text';
import { exitCodeFor } from '../grade/choices';
import { gradePath } from '../grade/grade-path';
import { formatClassroom50 } from '../platforms/classroom50';
import { ungraded } from '../results/score';
import { homeGrader, withOnlyPart } from './grader';
import { homeSettings, PROJECT } from './project';

interface HostOptions {
  part?: string;
  submission?: string;
  minScore?: number;
}

/** This prints the host's result, and the student's feedback on standard error. */
export async function gradeForHost(options: HostOptions): Promise<number> {
  const { part, submission = PROJECT, minScore } = options;
  const grader = withOnlyPart(homeGrader(), part);
  const result = existsSync(submission)
    ? await gradePath(grader, submission, partFilesOf(grader.assignment, homeSettings()))
    : ungraded(grader.rubric, 'missing', `There is nothing at ${submission}.`);
  process.stdout.write(formatClassroom50(result));
  process.stderr.write(formatText(result));
  return exitCodeFor(result, minScore);
}
