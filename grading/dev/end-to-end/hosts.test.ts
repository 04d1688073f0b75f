// This file runs the recipes of docs/autograders.md, as they stand on that page.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { WAR_BIN } from '../testing/grading';
import { folderOf, type Tree, withPrefix } from '../testing/trees';

const PAGE = fs.readFileSync(fromRoot('docs/autograders.md'), 'utf8');
const SETTINGS = '{ "dropParts": ["own-tests"], "seed": 987654321 }';
const BOWLING = readTexts(fromRoot('grading/samples/bowling'));
const WORK = { 'bowling.ts': BOWLING['solution/bowling.ts'] };

function blockWith(text: string): string {
  const blocks = Array.from(PAGE.matchAll(/^```\w+\n([^]*?)^```/gm), ([, block]) => block);
  return blocks.find((block) => block.includes(text))!;
}

/** The packages are above the assignment's folder, as they are in a host's image. */
function afterCommands(commands: string, files: Tree): string {
  const cwd = path.join(
    folderOf(withPrefix('job/', { ...BOWLING, ...files, 'war.settings.json': SETTINGS })),
    'job',
  );
  fs.symlinkSync(fromRoot('node_modules'), path.join(cwd, '..', 'node_modules'));
  const war = `war() { "${process.execPath}" "${WAR_BIN}" "$@"; }`;
  const run = spawnSync('sh', ['-ec', `${war}\n${commands}`], { cwd, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 0 });
  return cwd;
}

const readJson = (...file: string[]) => JSON.parse(fs.readFileSync(path.join(...file), 'utf8'));

if (process.platform !== 'linux') console.warn("SKIPPED: the hosts' recipes need Linux.");

(process.platform === 'linux' ? describe : describe.skip)('the recipe for', () => {
  test('Classroom 50 grades a checkout with the bundle’s grader, on visible tests', () => {
    const bundle = 'CLASSROOM/autograders/ASSIGNMENT';
    const root = afterCommands(blockWith(bundle), {
      [`${bundle}/autograder.py`]: blockWith('# autograder.py'),
    });
    fs.symlinkSync(fromRoot('node_modules'), path.join(root, bundle, 'handout', 'node_modules'));
    function grade(files: Tree) {
      const cwd = folderOf(files);
      // A dry run, so that npm can install nothing over the linked packages.
      const env = { ...process.env, CLASSROOM: 'cs1', COMMIT_URL: 'c', npm_config_dry_run: 'true' };
      const run = spawnSync('python3', [path.join(root, bundle, 'autograder.py')], { cwd, env });
      expect(run.status).toBe(0);
      const body = fs.readFileSync(path.join(cwd, 'release-body.md'), 'utf8');
      return { ...readJson(cwd, 'result.json'), body };
    }

    const graded = grade({ ...WORK, 'grader/grading/bin/home.js': 'process.exit(9)' });
    expect(graded).toMatchObject({ classroom: 'cs1', review: 'c', score: 12, 'max-score': 12 });
    expect(graded.body).toContain('    Score: 12 / 12');
    const missing = grade({});
    expect(missing).toMatchObject({ score: 0, 'max-score': 12 });
    expect(missing.body).toContain('Nothing was submitted');
  });

  test('PrairieLearn always exits with 0 and leaves a result', () => {
    const root = afterCommands(blockWith('unzip '), {
      ...withPrefix('student/', WORK),
      'serverFilesCourse/war/run.sh': blockWith('# serverFilesCourse/war/run.sh'),
    });
    function grade() {
      expect(spawnSync('sh', [path.join(root, 'serverFilesCourse/war/run.sh')]).status).toBe(0);
      return readJson(root, 'results', 'results.json');
    }

    expect(grade()).toMatchObject({ gradable: true, score: 1, message: 'Score: 20 / 20' });
    fs.rmSync(path.join(root, 'student'), { recursive: true });
    expect(grade()).toMatchObject({
      gradable: false,
      format_errors: [expect.stringMatching(/^Nothing/)],
    });
    fs.writeFileSync(path.join(root, 'serverFilesCourse/war/harness/war.settings.json'), '{');
    expect(grade()).toMatchObject({
      gradable: false,
      format_errors: [expect.stringMatching(/failed/)],
    });
  });
});
