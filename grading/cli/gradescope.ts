import { existsSync, readFileSync } from 'node:fs';
import { addPoints } from '../results/rubric';
import { asJson } from '../support/json';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/load-settings';
import { SETTINGS_FILE } from '../results/settings';
import { readTree, type Tree, treeOf, zipOf } from '../support/tree';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT } from './assignment';

const SCRIPTS = ['setup.sh', 'run_autograder'];
const NOT_NEEDED = /^harness\/grading\/(.*\.test\.ts$|(samples|dev|class)\/)/;

function harnessFiles(): Tree {
  const tree: Tree = {};
  for (const folder of ['starter', 'solution', 'tests', 'grading']) {
    Object.assign(tree, readTree(fromRoot(folder), `harness/${folder}/`));
  }
  // npm leaves the lock file out of an installed package.
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json']) {
    if (existsSync(fromRoot(file))) tree[`harness/${file}`] = readFileSync(fromRoot(file));
  }
  return Object.fromEntries(Object.entries(tree).filter(([name]) => !NOT_NEEDED.test(name)));
}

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
  const script = (name: string): string =>
    readFileSync(fromRoot('grading', 'platforms', 'gradescope', name), 'utf8').replaceAll(
      '\r\n',
      '\n',
    );
  const written = treeOf({
    ...Object.fromEntries(SCRIPTS.map((name) => [name, script(name)])),
    'max-score': `${maxScore}\n`,
    [`harness/${SETTINGS_FILE}`]: asJson({ ...settings, course: undefined }),
  });
  writeAtomically(out, zipOf({ ...harnessFiles(), ...written }, SCRIPTS));
  console.log(`Wrote ${out}. Upload it as the autograder, and set its points to ${maxScore}.`);
  console.log('It holds the solution and the hidden tests, so keep it from students.');
  if (settings.seed === undefined)
    console.error(`It uses the built-in seed. Set a "seed" of your own in ${SETTINGS_FILE}.`);
}
