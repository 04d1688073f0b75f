// The zip that Gradescope builds its image from.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Settings, SETTINGS_FILE } from '../../results/settings';
import { asJson } from '../../support/json';
import { fromRoot } from '../../support/paths';
import { readTree, type Tree, treeOf, zipOf } from '../../support/tree';

const SCRIPTS = ['setup.sh', 'run_autograder'];
const NOT_NEEDED = /^harness\/grading\/(.*\.test\.ts$|(samples|dev|class)\/)/;

/** `solution` is the one for these settings. It must earn `maxScore`, or the build fails. */
export function autograderZip(
  settings: Settings,
  solution: Record<string, string>,
  maxScore: number,
): Uint8Array {
  const script = (name: string): string =>
    readFileSync(path.join(__dirname, name), 'utf8').replaceAll('\r\n', '\n');
  const written = treeOf({
    ...Object.fromEntries(SCRIPTS.map((name) => [name, script(name)])),
    ...Object.fromEntries(
      Object.entries(solution).map(([name, text]) => [`solution/${name}`, text]),
    ),
    'max-score': `${maxScore}\n`,
    [`harness/${SETTINGS_FILE}`]: asJson({ ...settings, course: undefined }),
  });
  return zipOf({ ...harnessFiles(), ...written }, SCRIPTS);
}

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
