import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { war as command } from '../../cli/war';
import { UsageError } from '../../support/errors';
import { node, war, WAR_BIN } from '../testing/grading';
import { source, WAR } from '../testing/slips';
import { fileOf, folderOf } from '../testing/trees';

test('the starter is the default, and reads "not started"', () => {
  const { status, stdout } = war('grade', '--min-score', '1');
  expect(status).toBe(1);
  expect(stdout.match(/not started/g)).toHaveLength(3);
  expect(stdout).toContain('Score: 0 / 100');
});

test('plain Jest passes on the solution, and `war score` gives that run full marks', () => {
  const { status, stdout } = node([require.resolve('jest/bin/jest'), '--json', '--runInBand']);
  expect(status).toBe(0);
  expect(war('score', fileOf('jest.json', stdout)).stdout).toMatch(/^Score: 100 \/ 100/);
});

test('plain Jest and `war score` give what `war grade` gives', () => {
  const SUBMISSION = 'grading/samples/class/student03';
  const jest = node([require.resolve('jest/bin/jest'), '--json'], { env: { SUBMISSION } }).stdout;
  const graded = war('grade', SUBMISSION, '--format', 'json').stdout;
  expect(war('score', fileOf('jest.json', jest), '--format', 'json').stdout).toBe(graded);
  expect(JSON.parse(graded).diagnosis.map(({ rules }) => rules[0])).toEqual(['S8', 'W8']);

  const short = JSON.parse(jest);
  short.testResults[0].assertionResults.shift();
  const { status, stdout } = war(
    'score',
    fileOf('jest.json', JSON.stringify(short)),
    '--format',
    'json',
  );
  expect([status, JSON.parse(stdout).status]).toEqual([3, 'grader-error']);
});

test("a submission's own configuration is ignored, even in the current folder", () => {
  const cwd = folderOf({
    'war.ts': WAR,
    'war.settings.json': '{ "dropParts": ["simple-war", "own-tests"] }',
    'jest.config.js': 'process.exit(9)',
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '{ not json',
  });
  const { status, stderr } = node(
    [WAR_BIN, 'grade', '.', '--format', 'json', '--out', 'a/r.json'],
    { cwd },
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(readFileSync(path.join(cwd, 'a/r.json'), 'utf8'))).toMatchObject({
    score: 55,
    maxScore: 100,
  });
});

test.each([
  [['grade', 'nowhere'], /nothing at nowhere/],
  [['grade', '--part', 'four'], /Choose one of/],
  [['score', 'package.json'], /jest --json/],
  [['trace', 'Z'], /not a card/],
  [['handout', '--out', 'starter'], /may have work in it/],
  [['init', '--settings', 'package.json'], /already there/],
])('%j is wrong usage', async (args, words) => {
  const error = await command.parseAsync(args, { from: 'user' }).catch((thrown) => thrown);
  expect([error instanceof UsageError, error.message]).toEqual([
    true,
    expect.stringMatching(words),
  ]);
});

test('wrong usage exits with 2', () => {
  expect(war('grade', '--format', 'pdf')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Allowed choices/),
  });
});

test('init writes a fresh seed, and the other commands read its file', () => {
  const cwd = folderOf();
  expect(node([WAR_BIN, 'init'], { cwd }).stdout).toMatch(/Next:[^]*war check/);
  expect(war('init', '--settings', path.join(folderOf(), 's.json')).stdout).toContain(
    '2. node grading/bin/war.js check --settings',
  );
  const file = path.join(cwd, 'war.settings.json');
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  expect(`${settings.seed}`).toMatch(/^\d{9}$/);
  expect(readFileSync(path.join(cwd, settings.$schema), 'utf8')).toContain('warCards');
  writeFileSync(file, JSON.stringify({ ...settings, points: { war: 60, 'technical-draw': 4 } }));
  expect(node([WAR_BIN, 'tests'], { cwd }).stdout).toMatch(
    /technical-draw +4 [^]*105 points in all/,
  );
});

test('a part that is blank earns 0 by itself, as it does among the others', () => {
  const folder = folderOf({ 'war.ts': WAR, 'war.test.ts': '' });
  const { stdout } = war('grade', folder, '--part', 'own-tests', '--format', 'json');
  expect(JSON.parse(stdout)).toMatchObject({ status: 'graded', score: 0, maxScore: 15 });
});

test('trace folds a long game', () => {
  expect(war('trace', '[2,1]x1000').stdout).toMatch(/990 more rows[^]*\(W9\): 0/);
  expect(war('trace', '-1,-2').stdout).toContain('1 (A wins)');
});

test('play runs through by itself, on the solution or on a submission', () => {
  const { stdout } = war('play', '--seed', '1');
  expect(stdout).toMatch(/Round 26\.[^]*(win|draw)/);
  expect(war('play', 'grading/samples/class/student01', '--seed', '1').stdout).toBe(stdout);
  expect(war('play', 'starter').stdout).toContain('Not written yet');
});

test('too old a Node gets one sentence', () => {
  const old = "Object.defineProperty(process.versions, 'node', { value: '18.19.1' });";
  const { status, stderr } = node(['-e', old + source('grading/bin/node-version.js')]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^This needs Node 20.19.*again\.\n$/),
  ]);
});
