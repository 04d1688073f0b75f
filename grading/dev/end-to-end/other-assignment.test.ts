// The harness, copied as it is, beside an assignment that has nothing to do with cards.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { node } from '../testing/grading';
import { folderOf } from '../testing/trees';

const cwd = folderOf();
const JULIAN = 'export function daysIn(year: number) {\n  return year % 4 === 0 ? 366 : 365;\n}';
const CARD_WORDS = /\b(deck|pile|card|battle|spoils|game|findWinner)s?\b/i;

function run(args: string[], where = cwd) {
  const { status, stdout, stderr } = node(args, { cwd: where });
  expect(`${status} ${stderr}`).toMatch(/^0 /);
  expect(stdout + stderr).not.toMatch(CARD_WORDS);
  return stdout;
}
const war = (...args: string[]) => run(['grading/bin/war.js', ...args]);
const link = (folder: string) =>
  fs.symlinkSync(fromRoot('node_modules'), path.join(folder, 'node_modules'), 'junction');

beforeAll(() => {
  const filter = (file: string) => !/grading.(dev|samples)$|\.test\.ts$/.test(file);
  fs.cpSync(fromRoot('grading'), path.join(cwd, 'grading'), { recursive: true, filter });
  for (const file of ['package.json', 'tsconfig.json'])
    fs.cpSync(fromRoot(file), path.join(cwd, file));
  fs.cpSync(fromRoot('grading/dev/fixtures/leap-years'), cwd, { recursive: true });
  link(cwd);
});

test('grade gives a lead and a repair', () => {
  const slip = fs
    .readFileSync(path.join(cwd, 'solution/calendar.ts'), 'utf8')
    .replace('366 : 365', '365 : 365');
  const text = war('grade', folderOf({ 'calendar.ts': slip }));
  expect(text).toMatch(
    /^Score: 7 \/ 10\n[^]*Start here: L1 \(every fourth year\), at calendar.ts:3/,
  );
  expect(text).toContain('Year 2024: expected 366, got 365.');
});

test('class grades it', () => {
  const download = folderOf({
    'student01/calendar.ts': JULIAN,
    'student02/calendar.ts': 'export const daysIn = () => 365;',
  });
  expect(war('class', download, '--out', folderOf(), '--workers', '1')).toMatch(
    /student01 +4 \/ 10\nstudent02 +0 \/ 10/,
  );
});

test('check passes it', () => expect(war('check')).toContain('is fit to hand out'));

test('its handout names a mistake at home', () => {
  const home = path.join(folderOf(), 'handout');
  war('handout', '--out', home);
  link(home);
  fs.writeFileSync(path.join(home, 'calendar.ts'), JULIAN);
  expect(run(['grader/grading/bin/home.js', 'test'], home)).toMatch(
    /4 \/ 7 visible[^]*every century were a leap year/,
  );
});

test('it works where it lies too, by --assignment', () => {
  const assignment = ['--assignment', fromRoot('grading/dev/fixtures/leap-years')];
  const grade = ['grading/bin/war.js', 'grade', folderOf({ 'calendar.ts': JULIAN }), ...assignment];
  expect(run(grade, fromRoot())).toMatch(/^Score: 4 \/ 10[^]*every century were a leap year/);
});
