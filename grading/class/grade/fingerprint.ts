import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dependencies } from '../../../package.json';
import { listFolder } from '../../submission/list/folder';
import type { Submission } from '../../submission/submission';
import { fromRoot } from '../../support/paths';
import type { Settings } from '../../results/settings';

/** Everything that has a say in a result. */
const GRADING_SOURCE = [
  'starter',
  'solution',
  'tests',
  'grading/compile',
  'grading/run',
  'grading/sandbox',
  'grading/results',
];

/** Gives a value that changes whenever grading a submission again could give another result. */
export function fingerprinter(
  { seed, limitScale, showMissedMistakes, dropParts }: Settings,
  folders = GRADING_SOURCE.map((folder) => fromRoot(folder)),
): (submission: Submission) => string {
  const hash = createHash('sha256');
  hash.update(
    JSON.stringify([seed, limitScale, showMissedMistakes, dropParts.toSorted(), dependencies]),
  );
  for (const folder of folders.filter((each) => fs.existsSync(each))) {
    const hasOwnTests = folder.startsWith(fromRoot('grading'));
    const sources = listFolder(folder)
      .filter(({ path }) => !path.endsWith('.md') && !(hasOwnTests && path.endsWith('.test.ts')))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const { path, size, read } of sources) hash.update(`${path}\0${size}\0`).update(read());
  }
  return (submission) => hash.copy().update(JSON.stringify(submission)).digest('hex');
}
