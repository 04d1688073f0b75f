import { autograderZip } from '../platforms/gradescope/autograder';
import { addPoints } from '../results/rubric';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { loadSettings } from '../results/load-settings';
import { SETTINGS_FILE } from '../results/settings';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT } from './assignment';

export async function gradescopeCommand({
  out,
  ...options
}: {
  out: string;
  settings?: string;
}): Promise<void> {
  if (!/\.zip$/i.test(out)) throw new UsageError(`Gradescope takes a zip. Try --out ${out}.zip`);
  const settings = await loadSettings(ASSIGNMENT, options.settings);
  const maxScore = addPoints(rubricOf(ASSIGNMENT, settings).tests.map(({ points }) => points));
  writeAtomically(out, autograderZip(settings, ASSIGNMENT.solutionFor(settings), maxScore));
  console.log(`Wrote ${out}. Upload it as the autograder, and set its points to ${maxScore}.`);
  console.log('It holds the solution and the hidden tests, so keep it from students.');
  if (settings.seed === undefined)
    console.error(`It uses the built-in seed. Set a "seed" of your own in ${SETTINGS_FILE}.`);
}
