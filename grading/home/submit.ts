import path from 'node:path';
import { ownTestProblems } from '../formats/focus';
import { exitCodeFor } from '../grade/choices';
import { addPoints, isProgram } from '../results/rubric';
import { Code, newEnvironment } from '../run/code';
import { writeAtomically } from '../support/files';
import { printable } from '../support/printable';
import { treeOf, zipOf } from '../support/tree';
import { homeGrader } from './grader';
import { gradeAtHome } from './practice';
import { ownWork, PROJECT } from './project';
import { stored } from './stored';

const ZIP = 'submission.zip';

/** Problems are warnings, not refusals: the other parts can still earn their points. */
export async function submit(): Promise<number> {
  const [grader, work] = [homeGrader(), await ownWork()];
  const { provided } = grader.assignment;
  const files = Object.fromEntries(
    Object.entries(work.files).filter(([name]) => !Object.hasOwn(provided, name)),
  );
  writeAtomically(path.join(PROJECT, ZIP), zipOf(treeOf(files)));

  const { result } = await gradeAtHome(grader, work);
  const code = new Code(files, newEnvironment(grader.suite));
  const warnings = result.parts.flatMap(({ file, notStarted }) => {
    if (!(file in files)) return [`${file} is missing.`];
    if (notStarted) return [`${file} is not started.`];
    return (isProgram({ file }) && code.problemWith(file)?.summary) || [];
  });
  if (ownTestProblems(result.notes).length > 0)
    warnings.push('Not all of your own tests pass. "npm test" shows which.');
  const later = addPoints(Object.values(stored().hiddenPoints));
  const ownTests = result.parts.every(isProgram)
    ? ''
    : ', and on the mistakes that your own tests catch';
  const lines = [
    `${ZIP} holds:`,
    ...Object.keys(files).map((name) => `  ${name}`),
    ...[...new Set([...work.notes, ...warnings])].map((warning) => `Warning: ${warning}`),
    result.score !== null &&
      `These files earn ${result.score} of the ${result.maxScore} visible points.`,
    later > 0 && `Another ${later} points depend on hidden tests${ownTests}.`,
    `Nothing has been sent yet: hand in ${ZIP} where your course says.`,
  ];
  console.log(printable(lines.filter(Boolean).join('\n')));
  return exitCodeFor(result, undefined);
}
