import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { node, QUICK_VARIANT, scoreOf, war } from '../testing/grading';
import { source } from '../testing/slips';
import { fileOf, folderOf } from '../testing/trees';

const course = {
  // These digits also stand in fast-check, which the handout holds.
  seed: 123456789,
  rules: QUICK_VARIANT,
  pastRules: [{ warCards: 4 }, {}],
  dropParts: ['simple-war'],
};
const settings = ['--settings', fileOf('war.settings.json', JSON.stringify(course))];
const handout = folderOf();
const grade = (folder: string, ...more: string[]) =>
  JSON.parse(war('grade', folder, '--format', 'json', ...settings, ...more).stdout);

beforeAll(() => expect(war('handout', '--out', handout, ...settings).status).toBe(0));

test('the handout states no rule of the lecture, and nothing of the dropped part', () => {
  const read = Object.entries(readTexts(handout)).filter(
    ([name]) => !/^(grader|docs)\//.test(name),
  );
  expect(read.map(([name]) => name)).toContain('README.md');
  for (const [name, text] of read) {
    expect(`${name}\n${text}`).not.toMatch(
      /1,?000 battles|battle 1,?000|999|three (war )?cards|higher card/,
    );
    expect(`${name}\n${text}`).not.toMatch(/simple.?war|Part 1|demo|adt|two games|\bS\d/i);
  }
});

test('a program written from the handout gets full marks at home and when it is handed in', () => {
  const project = folderOf();
  fs.cpSync(handout, project, { recursive: true });
  fs.symlinkSync(fromRoot('node_modules'), path.join(project, 'node_modules'), 'junction');
  fs.cpSync(fromRoot('grading/dev/fixtures/variant'), project, { recursive: true });
  const atHome = JSON.parse(
    node(['grader/grading/bin/home.js', 'test', '--json'], { cwd: project }).stdout,
  );
  const official = grade(project, '--part', 'war');
  expect([atHome.score, official.score, official.review]).toEqual([37, 55, []]);
  expect(atHome.tests).toEqual(official.tests.filter(({ visibility }) => visibility === 'visible'));
});

test("the variant's solution gets full marks, and is never written over", () => {
  const out = folderOf();
  expect(war('solution', '--out', out, ...settings).status).toBe(0);
  expect(grade(out).score).toBe(70);
  expect(war('solution', '--out', out, ...settings).stderr).toMatch(/already exists/);
});

test("the lecture's solution scores little, and the staff are told whose rules it follows", () => {
  const result = grade(folderOf({ 'war.ts': source('solution/war.ts') }), '--part', 'war');
  expect(scoreOf(result, 'war')).toBeLessThan(20);
  expect(result.leads[0].rules[0]).toBe('W4');
  expect(result.review.filter(({ kind }) => kind === 'past-rules')).toMatchObject([
    { message: expect.stringContaining('pastRules[1] (warCards 3, battleLimit 1000, ') },
  ]);
});

test('war trace follows the settings', () => {
  expect(war('trace', '3 2 7 7 5 5', ...settings).stdout).toMatch(
    /B takes 2[^]*A cannot lay down two cards/,
  );
});
