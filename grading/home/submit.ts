import path from 'node:path';
import { type Assignment, rubricOf } from '../run/assignment';
import { readRecording } from '../authoring/recording';
import { Program } from '../compile/program';
import { readProvided } from '../compile/resolve';
import { transpile } from '../compile/transpile';
import { addPoints, isProgram } from '../results/rubric';
import { ownTestProblems } from '../formats/focus';
import { printable } from '../support/printable';
import { exitCodeFor } from '../run/choices';
import { writeAtomically } from '../support/files';
import { treeOf, zipOf } from '../support/tree';
import { gradeOwnWork } from './practice';
import { homeSettings, ownWork, PROJECT } from './project';

const ZIP = 'submission.zip';

/** Problems are warnings, not refusals: the other parts can still earn their points. */
export async function submit(assignment: Assignment): Promise<number> {
  const settings = homeSettings();
  const { parts } = rubricOf(assignment, settings);
  const provided = readProvided(assignment.providedFolder);
  const { files: all, notes } = await ownWork(parts.map(({ file }) => file));
  const files = Object.fromEntries(Object.entries(all).filter(([name]) => !(name in provided)));
  writeAtomically(path.join(PROJECT, ZIP), zipOf(treeOf(files)));

  const result = await gradeOwnWork(assignment, settings);
  const warnings = result.parts.flatMap(({ file, notStarted }) => {
    if (!(file in files)) return [`${file} is missing.`];
    const { errors } = new Program(file, { files, provided, compile: transpile, copy: '' });
    return notStarted ? [`${file} is not started.`] : errors.map(({ message }) => message);
  });
  if (ownTestProblems(result.notes).length > 0)
    warnings.push('Not all of your own tests pass. "npm test" shows which.');
  const later = addPoints(Object.values(readRecording().hiddenPoints));
  const lines = [
    `${ZIP} holds:`,
    ...Object.keys(files).map((name) => `  ${name}`),
    ...[...new Set([...notes, ...warnings])].map((warning) => `Warning: ${warning}`),
    ...(result.score === null
      ? []
      : [`These files earn ${result.score} of the ${result.maxScore} visible points.`]),
    `Another ${later} points depend on hidden tests${!parts.every(isProgram) ? ', and on the mistakes that your own tests catch' : ''}.`,
    `Nothing has been sent yet: hand in ${ZIP} where your course says.`,
  ];
  console.log(printable(lines.join('\n')));
  return exitCodeFor(result, undefined);
}
