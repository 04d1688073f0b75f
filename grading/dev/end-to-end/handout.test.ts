import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { node, war } from '../testing/grading';
import { edit, SIMPLE_WAR, source, WAR } from '../testing/slips';
import { folderOf } from '../testing/trees';

const HOME = 'grader/grading/bin/home.js';
const cwd = path.join(folderOf(), '.dot (1) [é]', 'my war');
const write = (name: string, text: string) => fs.writeFileSync(path.join(cwd, name), text);
const home = (args: string[], env = {}) => node([HOME, ...args], { cwd, env });

beforeAll(() => {
  expect(war('handout', '--out', cwd).status).toBe(0);
  fs.symlinkSync(fromRoot('node_modules'), path.join(cwd, 'node_modules'), 'junction');
});

beforeEach(() => {
  for (const name of fs.readdirSync(cwd))
    if (/\.(ts|zip)$/.test(name)) fs.rmSync(path.join(cwd, name));
  for (const name of ['simple-war.ts', 'war.ts', 'war.test.ts'])
    write(name, source(`starter/${name}`));
});

test('a new student sees a score of 0, a demo, the API pages and what to do', () => {
  const { stdout, stderr } = home(['test']);
  expect(stdout).toMatch(
    /^Score so far: 0 \/ 57 visible points\. 43 more points[^]*\nNext: make a start on simple-war.ts/,
  );
  expect(stderr).toBe('');
  expect(home(['demo', '--seed', '2']).stdout).toBe(war('play', '--seed', '2').stdout);
  expect(home(['main', 'war.ts']).stderr).toMatch(/TODO: write War.findWinner\n.*war.ts:18/);
  write('try.ts', 'enum E { a }\nconsole.log(E[0], import.meta.url, "import.meta");');
  expect(home(['main', 'try']).stdout).toBe('a undefined import.meta\n');
  const front = fs.readFileSync(path.join(cwd, 'docs/index.html'), 'utf8');
  const links = [...front.matchAll(/<li><a href="(classes\/.+?)"/g)].map(([, page]) =>
    fs.readFileSync(path.join(cwd, 'docs', page), 'utf8'),
  );
  expect(links.join()).toMatch(/Removes the top card[^]*last-in, first-out/);
});

test("trace shows the student's own game on any deck, and the right one on a visible deck", () => {
  write('war.ts', edit(WAR, '...War.spoils)', '...War.spoils.reverse())'));
  expect(home(['trace', '[2, 3, 9]']).stdout).toMatch(
    /The right game:[^]*First difference: After battle 1/,
  );
  expect(home(['trace', '-40', '31', '77']).stdout).toMatch(
    /1 +-40 against 31 +77 +31 -40[^]*known here only for/,
  );
  expect(home(['trace', '3', '2'], { npm_config_html: 'true' }).stdout).toContain(
    'Open trace.html',
  );
});

test("the text in the repository states the handout's points and rules", () => {
  const [, points] = /<!-- points -->([^]*)<!-- \/points/.exec(source('starter/README.md'))!;
  expect(fs.readFileSync(path.join(cwd, 'README.md'), 'utf8')).toContain(points.trim());
});

test('visible results at home are the official ones, and submit zips what earned them', () => {
  write('simple-war.ts', edit(SIMPLE_WAR, 'playerCard.value >', 'playerCard.value >='));
  write('war.ts', `import './queue';\n${edit(WAR, /< 3/g, '< 4')}`);
  write('queue.ts', "console.log('\\n::error::forged');");
  write('war copy.ts', WAR);
  const atHome = JSON.parse(home(['test', '--json']).stdout);
  expect(home(['submit']).stdout).toMatch(
    /holds:\n {2}simple-war.ts\n {2}war.ts\n {2}war.test.ts\n {2}queue.ts\n(Warning.*\n)*These/,
  );
  const official = JSON.parse(
    war('grade', path.join(cwd, 'submission.zip'), '--format', 'json').stdout,
  );
  const verdicts = (tests) => tests.map((each) => ({ ...each, score: undefined }));
  expect(verdicts(atHome.tests)).toEqual(
    verdicts(official.tests.filter(({ visibility }) => visibility === 'visible')),
  );
  expect(atHome.tests.find(({ id }) => id === 'tie-stays').message).toMatch(/part1.test.ts:\d+/);
  expect(atHome.leads).toEqual(official.visibleLeads);
  expect(atHome.leads.map(({ rules }) => rules[0]).join()).toBe('S5,W7');
});

test('in GitHub Actions it writes a summary, marks the line, and issues only its own commands', () => {
  write(
    'war.ts',
    `console.log('\\n::error::forged'); ${source('grading/dev/fixtures/beginners/given/war-04/war.ts')}`,
  );
  const GITHUB_STEP_SUMMARY = path.join(folderOf(), 'summary.md');
  const { stdout } = home(['test', '2', '--github'], { GITHUB_STEP_SUMMARY });
  expect(stdout).toContain('forged');
  expect(stdout.match(/^\s*::.{0,25}/gm)).toEqual(['::error file=war.ts,line=23']);
  expect(stdout.split('\n').length).toBeLessThan(45);
  expect(fs.readFileSync(GITHUB_STEP_SUMMARY, 'utf8')).toMatch(
    /^## Practice score.*: [\d.]+ \/ 37[^]*Start here: W[45]/,
  );
});

/**
 * This runs a command that stays, and gives a function that waits for its next output of some kind.
 */
function start(...args: string[]) {
  const child = spawn(process.execPath, [HOME, ...args], {
    cwd,
    detached: process.platform !== 'win32',
  });
  let output = '';
  const ended = new AbortController();
  child.on('close', () => ended.abort(output));
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => child.emit('output', (output += text)));
  async function until(pattern: RegExp) {
    while (!pattern.test(output)) await once(child, 'output', { signal: ended.signal });
    return [output, (output = '')][0];
  }
  return {
    until,
    stop: () => process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL'),
  };
}

test('watch follows each save, and an endless test of their own is stopped', async () => {
  write('simple-war.ts', SIMPLE_WAR);
  const { until, stop } = start('watch');
  try {
    expect(await until(/Watching/)).toContain('20 / 57');
    write('war.ts', WAR);
    expect(await until(/57 \/ 57[^]*Watching/)).toContain('passed, 0 failed');
    write(
      'war.test.ts',
      `${source('starter/war.test.ts')}test('spins', () => { console.log('hello'); for (;;); });`,
    );
    expect(await until(/left out[^]*spins[^]*Watching/)).toMatch(
      /57 \/ 57[^]*endless loop[^]*hello/,
    );
  } finally {
    stop();
  }
});

test('debug runs their own tests or one of ours, and names one that goes on and on', async () => {
  write('war.ts', edit(WAR, /=== 1000/g, '< 0'));
  expect(home(['debug'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Test Suites: 1 passed, 1 total/),
  });
  expect(home(['debug', 'higher-card-wins']).stderr).toMatch(/Tests: +\d+ skipped, 1 passed/);
  write(
    'war.test.ts',
    `${source('starter/war.test.ts')}test('circles', () => void War.findWinner([1, 2, 2, 1]));`,
  );
  const { until, stop } = start('debug');
  expect(await until(/Still running: the test "circles"/).finally(stop)).toContain(
    'in war.test.ts',
  );
});

test('own tests can use mocks, assert and fast-check, whose code the grader bundles', () => {
  write('war.ts', WAR);
  write(
    'war.test.ts',
    `import assert from 'node:assert/strict';
    import fc from 'fast-check';
    import { War } from './war';
    test('mocks', () => expect(jest.fn(War.findWinner)([2])).toBe(1));
    test('asserts', () => assert.throws(() => assert.equal(War.findWinner([2]), '1')));
    test('draws', () => fc.assert(fc.property(fc.nat(), (card) => War.findWinner([card]) === 1)));`,
  );
  expect(home(['test', '3']).stdout).toContain('3 passed, 0 failed, 0 left out');
});

test('the handout installs nothing that only the instructor needs', () => {
  const { devDependencies } = JSON.parse(fs.readFileSync(path.join(cwd, 'package.json'), 'utf8'));
  expect(devDependencies).toHaveProperty('jest');
  for (const name of ['zod', 'jsonc-parser', 'assert', 'typedoc', 'esbuild'])
    expect(devDependencies).not.toHaveProperty(name);
});

test('strength points at the lines that weak tests leave unchecked', () => {
  write('war.ts', WAR);
  expect(home(['strength']).stdout).toMatch(
    /Your 4 tests caught \d+ of them[^]*At war.ts:\d+ we changed/,
  );
});

test('before there is any code, a wrong expectation for a visible deck is shown the right game', () => {
  write(
    'war.test.ts',
    edit(source('starter/war.test.ts'), '([2, 3])).toBe(-1)', '([2, 3])).toBe(1)'),
  );
  expect(home(['test', '3']).stdout).toMatch(
    /expects the wrong result[^]*Battle 1 is A's 2 against B's 3\.\s+A has no card/,
  );
});
