// Gradescope builds its image from this zip.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Settings, SETTINGS_FILE } from '../../results/settings';
import { asJson } from '../../support/json';
import { fromRoot } from '../../support/paths';
import {
  type Files,
  filesUnder,
  pickFiles,
  readTree,
  type Tree,
  treeOf,
  zipOf,
} from '../../support/tree';

const SCRIPTS = ['setup.sh', 'run_autograder'];
const NOT_NEEDED = /^grading\/(.*\.test\.ts$|(samples|dev|class)\/)/;

/** The assignment stands where a checkout has its own, so the grader needs no flag to find it. */
function harnessWith(assignmentFolder: string): Tree {
  const tree = pickFiles(
    readTree(fromRoot('grading'), 'grading/'),
    (name) => !NOT_NEEDED.test(name),
  );
  for (const folder of ['starter', 'solution', 'tests'])
    Object.assign(tree, readTree(path.join(assignmentFolder, folder), `${folder}/`));
  // npm leaves the lock file out of an installed package.
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json']) {
    if (existsSync(fromRoot(file))) tree[file] = readFileSync(fromRoot(file));
  }
  return tree;
}

/** `solution` is the one for these settings. It must earn its `score`, or the build fails. */
export function autograderZip(
  assignmentFolder: string,
  settings: Settings,
  solution: { files: Files; score: number },
): Uint8Array {
  const script = (name: string): string =>
    readFileSync(path.join(__dirname, name), 'utf8').replaceAll('\r\n', '\n');
  const written = treeOf({
    ...Object.fromEntries(SCRIPTS.map((name) => [name, script(name)])),
    ...filesUnder('solution/', solution.files),
    'max-score': `${solution.score}\n`,
    [`harness/${SETTINGS_FILE}`]: asJson({ ...settings, course: undefined }),
  });
  return zipOf({ ...filesUnder('harness/', harnessWith(assignmentFolder)), ...written }, SCRIPTS);
}
