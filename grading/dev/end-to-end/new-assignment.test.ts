// An instructor's way from `war new` to a handout, and a student's way through that handout.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { node, war, WAR_BIN } from '../testing/grading';
import { edit } from '../testing/slips';
import { folderOf } from '../testing/trees';

const folder = path.join(folderOf(), 'my bowling');
const SOLUTION = readTexts(fromRoot('grading/samples/bowling/solution'))['bowling.ts'];

test('new writes an assignment, and never over another', () => {
  expect(war('new', folder).stdout).toMatch(/Next:[^]*init[^]*check[^]*handout/);
  expect(war('new', folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(/exists/) });
  expect(war('init', '--assignment', folder).status).toBe(0);
  expect(JSON.parse(readTexts(folder)['war.settings.json']).copiedTestsCount).toBe(false);
});

test('check finds nothing wrong with it', () => {
  const { status, stdout } = node([WAR_BIN, 'check'], { cwd: folder });
  expect(stdout).not.toMatch(/^(warn|FAIL)/m);
  expect([status, stdout]).toEqual([0, expect.stringContaining("The handout's own tests run")]);
});

describe('its handout', () => {
  const cwd = path.join(folderOf(), 'handout');
  const home = (...args: string[]) => node(['grader/grading/bin/home.js', ...args], { cwd });
  const write = (name: string, text: string) => fs.writeFileSync(path.join(cwd, name), text);

  beforeAll(() => {
    expect(war('handout', '--assignment', folder, '--out', cwd).status).toBe(0);
    fs.symlinkSync(fromRoot('node_modules'), path.join(cwd, 'node_modules'), 'junction');
  });

  test('has the visible tests, and no word of hidden ones or of another assignment', () => {
    const files = readTexts(cwd);
    expect(files['tests/bowling.test.ts']).toContain("from '../bowling'");
    const strange = /whole games|\b(cards?|decks?|battles?|findWinner)\b/i;
    expect(Object.keys(files).filter((name) => strange.test(files[name]))).toEqual([]);
  });

  test('runs an edited test as it is on disk, and submit goes by the original', () => {
    const original = readTexts(cwd)['tests/bowling.test.ts'];
    write('bowling.ts', SOLUTION);
    write(
      'tests/bowling.test.ts',
      edit(original, /\/\/ A plain([^]*?)toBe\(7\)/, "test('new', () => {});\n//$1toBe(8)"),
    );
    const { tests, notes } = JSON.parse(home('test', '1', '--json').stdout);
    expect(tests.filter(({ status }) => status !== 'passed')).toMatchObject([
      { name: 'a game scores the pins that fall', message: expect.stringMatching(/test.ts:11\b/) },
    ]);
    expect(notes).toMatchObject([{ message: expect.stringMatching(/You have changed tests/) }]);
    expect(home('submit').stdout).toContain('earn 12 of the 12');
    write('tests/bowling.test.ts', original);
  });

  test('is graded as a whole folder, whatever its old zip holds', () => {
    write('bowling.ts', edit(SOLUTION, 'PINS + third', 'PINS'));
    const result = JSON.parse(war('grade', cwd, '--assignment', folder, '--format', 'json').stdout);
    expect(result.diagnosis).toMatchObject([{ actsAsIf: 'a spare had no bonus' }]);
  });

  test('gives debug and main the built-ins that graded code has', () => {
    write('bowling.ts', `console.log(Object.groupBy([1], () => 'odd'));\n${SOLUTION}`);
    expect(home('main').stdout).toContain('odd: [ 1 ]');
    expect(home('debug', '1')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/6 passed/),
    });
  });
});

describe('check, on a weak suite', () => {
  const SIGN = {
    'starter/README.md': 'See [the notes](notes.md).',
    'starter/sign.ts': 'export const sign = (n: number): number => 0;',
    'solution/sign.ts':
      'export function sign(n: number): number {\n  if (n < 0) return -1;\n  return n > 0 ? 1 : 0;\n}',
  };
  const check = (tests: string) => {
    const head =
      "import { graded } from 'war-harness';\nimport { sign } from '../solution/sign';\n";
    return war('check', '--assignment', folderOf({ ...SIGN, 'tests/sign.test.ts': head + tests }));
  };

  test('warns of all that it misses', () => {
    const { status, stdout } = check(`test('zero', () => expect(sign(0)).toBe(0));
      test('any', () => expect(sign(require('crypto').randomInt(1, 1e9))).toBe(1));
      test.skip('negative', () => expect(sign(-2)).toBe(-1));`);
    for (const words of [
      'sign.test.ts:5: "negative" is skipped',
      'The starter passes "zero"',
      'sign.test.ts:4: "any" makes other calls',
      '"any" passes if the code always returns 1',
      'No test notices this edit of solution/sign.ts:2',
      'links to notes.md, which is not there',
    ])
      expect(stdout).toContain(words);
    expect(status).toBe(0);
  });

  test.each([
    [
      "test('a', () => expect(sign(1)).toMatchSnapshot());",
      /sign.test.ts:3: toMatchSnapshot is not/,
    ],
    [
      "test('a', () => void sign(1));\ngraded('b', { hidden: true }, () => {});",
      /sign.test.ts:4: This test is hidden/,
    ],
  ])('fails for %s', (tests, words) => {
    expect(check(tests)).toMatchObject({ status: 1, stdout: expect.stringMatching(words) });
  });
});
