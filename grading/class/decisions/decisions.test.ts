import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runMarked } from '../../dev/testing/marked-class';
import { fileOf, folderOf } from '../../dev/testing/trees';

const HEADER = 'student,part,points,override,reason\n';
const adjustmentsOf = (lines: string) => [fileOf('a.csv', HEADER + lines)];
const roster = fileOf('r.csv', 'id,name\na,Student 01\nb,Student 02\n');
const marks = [fileOf('m.csv', 'student,style\na,4\n')];
// Part 1 earns 20 and is slow. Part 2 earns 70% of the 70 that its repair would.
const input = folderOf({ 'a/intro.ts': 'intro slow', 'a/lab.ts': 'alhpa beta' });
const decided = (lines: string) => runMarked(input, { marks, adjustments: adjustmentsOf(lines) });

test.each([
  ['', '73', ['review a', 'review a']],
  ['a,,0,,', '73', []],
  ['a,,2.5,,', '75.5', []],
  ['a,lab,0,,', '73', ['review a']],
  ['a,lab,,60,', '84', ['review a']],
  ['a,Part 2,,60,\na,intro.ts,-1,,', '83', []],
  ['a,lab,,81,\na,,0,,', '105', ['gradebook a']],
  ['a,lab,,60,\na,lab,,61,', '', ['conflict a', 'review a']],
  ['a,style,,4,', '73', ['review a', 'review a']],
  ['a,,,69,', '69', ['hidden-mark a']],
  ['a,,,69,\na,,2,,', '71', ['hidden-mark a']],
])('%j gives %s', async (lines, score, listed) => {
  const { rows, concerns } = await decided(lines);
  expect([rows[0].score, rows[0].raw_score, concerns]).toEqual([score, '69', listed]);
});

test('the student is told which part was set, and nothing of a bare acceptance', async () => {
  const set = await decided('a,lab,1,60,Two slips');
  expect(set.read('feedback/a.txt')).toContain('(Part 2 set to 60, +1): Two slips');
  expect(set.rows[0]).toMatchObject({ intro: '20', lab: '60', override: '', parts_set: 'lab' });
  expect((await decided('a,,0,,')).read('feedback/a.txt')).not.toContain('Adjusted');
});

test('an unknown part stops the run, but a dropped one is only listed', async () => {
  await expect(decided('a,lba,,1,')).rejects.toThrow(/Line 2 .*"lba".*intro, lab, style/);
  const adjustments = adjustmentsOf('a,intro,,1,');
  const { summary, scores } = await runMarked(
    input,
    { marks, adjustments },
    { dropParts: ['intro'] },
  );
  expect([scores.a, summary]).toEqual(['53', expect.stringContaining('the part "intro"')]);
});

test('accepting freezes nothing, and a part that was set is listed when its tests change', async () => {
  const accepted = await decided('a,,0,,');
  const credited = await runMarked([], { out: accepted.out }, { creditTests: ['gamma'] });
  expect([credited.scores.a, credited.concerns]).toEqual(['83', []]);
  const fewer = await runMarked([], { out: accepted.out }, { dropParts: ['intro'] });
  expect([fewer.scores.a, fewer.concerns]).toEqual(['53', []]);

  const { out } = await decided('a,lab,,60,\na,intro,0,,');
  expect((await runMarked([], { out }, { points: { intro: 10 } })).concerns).toEqual([]);
  const { summary } = await runMarked([], { out }, { dropTests: ['gamma'] });
  expect(summary).toMatch(/override of 60 for lab.* gave 49 of 80\. They now give 49 of 70/);
});

test('late work under an override of 0 is listed in every run, until the override is kept or gone', async () => {
  const first = await runMarked(input, { roster, marks });
  const { out } = first;
  const adjustments = adjustmentsOf('a,,0,,\nb,,,0,');
  expect((await runMarked([], { out, adjustments })).concerns).toEqual([]);
  const { summary } = await runMarked(folderOf({ 'b/lab.ts': 'alpha' }), { out });
  expect(summary).toMatch(
    /b: The override of 0, .* before they had sent any files\. The tests now give 50 of 100/,
  );
  expect((await runMarked([], { out })).concerns).toEqual(['outdated b']);
  fs.appendFileSync(adjustments[0], '\nb,,0,,');
  const kept = await runMarked([], { out });
  expect([kept.scores.b, kept.concerns]).toEqual(['0', []]);
});

test('an override that comes in the same run as the late work is listed too', async () => {
  const { out } = await runMarked(input, { roster });
  const late = folderOf({ 'b/lab.ts': 'alpha' });
  const { concerns } = await runMarked(late, { out, adjustments: adjustmentsOf('b,,,0,') });
  expect(concerns).toContain('outdated b');
});

test('newer files reopen what was settled, and a drop and an old mark are listed', async () => {
  const { out } = await decided('a,,0,,');
  expect((await runMarked(input, { out })).concerns).toEqual([]);
  const { summary, concerns } = await runMarked(folderOf({ 'a/lab.ts': 'beta' }), { out });
  expect(concerns).toEqual(['outdated a', 'outdated a', 'review a', 'lower a']);
  expect(summary).toContain('The style mark of 4, on line 2 of m.csv, was made about other files');
  expect(summary).toContain('earned 40, and replaced files that had earned 69');
});

test('a sheet that was filled in before the files changed is listed, however late it is given', async () => {
  const { out } = await runMarked(folderOf({ 'a/lab.ts': 'alpha' }));
  await runMarked(folderOf({ 'a/lab.ts': 'alpha beta' }), { out });
  expect((await runMarked([], { out, marks })).concerns).toEqual(['outdated a']);
  const fresh = fileOf('m.csv', 'student,style\na,5\n');
  expect((await runMarked([], { out, marks: [fresh], forget: marks })).concerns).toEqual([]);
});

test('in a folder that recorded no subjects, an override may be older than late work', async () => {
  const adjustments = adjustmentsOf('a,,,70,\nb,,,0,');
  const { out, read } = await runMarked(input, { roster, adjustments });
  await runMarked(folderOf({ 'b/lab.ts': 'alpha' }), { out });
  const state = JSON.parse(read('state.json'), (key, value) =>
    ['seal', 'subjects', 'snapshot', 'changedAt'].includes(key) ? undefined : value,
  );
  fs.writeFileSync(path.join(out, 'state.json'), JSON.stringify(state));
  const { scores, concerns } = await runMarked([], { out });
  expect([scores, concerns]).toEqual([{ a: '70', b: '0' }, ['outdated b']]);
});

test('a row under another student’s name does not count, but one under a nickname does', async () => {
  const both = folderOf({ 'a/lab.ts': 'alpha', 'b/lab.ts': 'alpha' });
  const sheet = fileOf('m.csv', 'student,name,style\na,Student 02,4\nb,Two,3\n');
  const points = fileOf('a.csv', 'student,name,points\nb,"01, Student",9\n');
  const { rows, summary } = await runMarked(both, {
    roster,
    marks: [sheet],
    adjustments: [points],
  });
  expect(rows.map(({ score }) => score)).toEqual(['', '53']);
  expect(summary).toContain('has the id a, but "Student 02" is the name of b');
});

test('a repair that mends everything needs nobody, and a low score names its cause', async () => {
  const work = folderOf({ 'a/lab.ts': 'alhpa beta gamma', 'b/lab.ts': 'if (' });
  const { concerns, summary } = await runMarked(work, {}, { handMarked: {} });
  expect(concerns).toEqual(['review b']);
  expect(summary).toContain('1 student had a repair that mends everything');
  expect(summary).toMatch(/b: 3 of its 3 tests fail for one reason: lab.ts has a syntax error/);
});
