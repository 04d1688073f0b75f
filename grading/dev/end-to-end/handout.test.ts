import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { node, war } from '../testing/grading';
import { edit, SIMPLE_WAR, source, WAR } from '../testing/slips';
import { folderOf } from '../testing/trees';

const cwd = path.join(folderOf(), '.dot (1) [é]', 'my war');
const write = (name: string, text: string) => fs.writeFileSync(path.join(cwd, name), text);
const home = (args: string[], env = {}) =>
  node(['grader/grading/bin/home.js', ...args], { cwd, env });

beforeAll(() => {
  expect(war('handout', '--out', cwd).status).toBe(0);
  fs.symlinkSync(fromRoot('node_modules'), path.join(cwd, 'node_modules'), 'junction');
});

test('a new student sees a score of 0, a demo and what to do', () => {
  const { stdout, stderr } = home(['test']);
  expect(stdout).toMatch(
    /0 \/ 57 visible points\. 43 more points.*\nNext: make a start on simple-war.ts/,
  );
  expect(stderr).toBe('');
  expect(home(['demo', '--seed', '2']).stdout).toBe(war('play', '--seed', '2').stdout);
  expect(home(['main', 'war.ts']).stderr).toMatch(/TODO: write War.findWinner\n.*war.ts:18/);
});

test('the API pages can be read by anyone', () => {
  expect(
    node(
      [
        '-e',
        "process.umask(0o077); process.argv = ['', 'docs']; require('./grader/grading/bin/home.js')",
      ],
      { cwd },
    ).status,
  ).toBe(0);
  const pages = fs.readdirSync(path.join(cwd, 'docs'), { recursive: true }).map(String);
  for (const name of ['Card', 'Deck', 'Stack', 'SimpleWar', 'War'])
    expect(pages.join()).toContain(`.${name}.html`);
  const modes = pages.map((page) =>
    (fs.statSync(path.join(cwd, 'docs', page)).mode & 0o777).toString(8),
  );
  if (process.platform !== 'win32') expect(new Set(modes)).toEqual(new Set(['644', '755']));
});

test('visible results at home are the official ones, and submit zips what earned them', () => {
  write('simple-war.ts', edit(SIMPLE_WAR, 'playerCard.value >', 'playerCard.value >='));
  write('war.ts', `import './queue';\n${source('grading/samples/class/student05/war.ts')}`);
  write('queue.ts', "console.log('\\n::error::forged');");
  write('war copy.ts', WAR);
  const atHome = JSON.parse(home(['test', '--json']).stdout);
  expect(home(['submit']).stdout).toMatch(
    /holds:\n {2}simple-war.ts\n {2}war.ts\n {2}war.test.ts\n {2}queue.ts\n(Warning.*\n)*These/,
  );
  const official = JSON.parse(
    war('grade', path.join(cwd, 'submission.zip'), '--format', 'json').stdout,
  );
  expect(atHome.tests).toEqual(official.tests.filter(({ visibility }) => visibility === 'visible'));
  expect(atHome.diagnosis).toEqual(official.visibleDiagnosis);
  expect(atHome.diagnosis.map(({ rules }) => rules[0])).toEqual(['S5', 'W5', 'W7']);
});

test('in GitHub Actions it writes a summary, and only its own commands', () => {
  const GITHUB_STEP_SUMMARY = path.join(cwd, 'summary.md');
  const { stdout } = home(['test', '2', '--github'], { GITHUB_STEP_SUMMARY });
  expect(stdout).toContain('forged');
  expect(new Set(stdout.match(/^\s*::.{0,17}/gm))).toEqual(new Set(['::error file=war.ts']));
  expect(fs.readFileSync(GITHUB_STEP_SUMMARY, 'utf8')).toMatch(
    /^## Practice score.*: [\d.]+ \/ 37/,
  );
});

test('own tests are stopped and explained, and plain Jest passes on finished work', () => {
  write('simple-war.ts', SIMPLE_WAR);
  write('war.ts', WAR);
  expect(node([require.resolve('jest/bin/jest'), '--runInBand'], { cwd }).stderr).toMatch(
    /Test Suites: 2 passed, 2 total/,
  );
  write(
    'war.test.ts',
    `${source('starter/war.test.ts')}test('spins', () => { console.log('hello'); for (;;); });`,
  );
  const { stdout } = home(['test']);
  expect(stdout).toMatch(
    /3 passed, 0 failed, 1 left out[^]*"spins".*\n.*endless loop.*\n.*printed:\n *hello/,
  );
  expect(stdout).toContain('57 / 57');
});
