import { solutionFiles } from '../handout/solution-files';
import { autograderZip } from '../platforms/gradescope/autograder';
import { addPoints, type Part } from '../results/rubric';
import { SETTINGS_FILE } from '../results/settings';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { type AssignmentChoice, chosen, graderFor } from './assignment';

const pointsOf = (parts: Part[]): number => addPoints(parts.map(({ points }) => points));

export async function gradescopeCommand(
  options: AssignmentChoice & { out: string },
): Promise<void> {
  const { out } = options;
  if (!/\.zip$/i.test(out)) throw new UsageError(`Gradescope takes a zip. Try --out ${out}.zip`);
  const { assignment, settings } = await chosen(options);
  const { parts } = (await graderFor(assignment, settings)).rubric;
  const files = solutionFiles(assignment, settings);
  // A solution need not have tests of its own.
  const score = pointsOf(parts.filter(({ file }) => file in files));
  writeAtomically(out, autograderZip(assignment.folder, settings, { files, score }));
  console.log(
    `Wrote ${out}. Upload it as the autograder, and set its points to ${pointsOf(parts)}.`,
  );
  console.log('It holds the solution and the hidden tests, so keep it from students.');
  if (settings.seed === undefined)
    console.error(`It uses the built-in seed. Set a "seed" of your own in ${SETTINGS_FILE}.`);
}
