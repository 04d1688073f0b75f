import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';

const HEADER = 'student,points,override,reason\n';
const input = folderOf({ 'a/lab.ts': 'alpha', 'b/lab.ts': 'gamma', 'c/x.py': '', 'd/x.py': '' });
const adjusted = (lines: string) =>
  runToy(input, { adjustments: [fileOf('a.csv', HEADER + lines)] });

test('points add up, an override is the total, and the raw score stays', async () => {
  const lines = 'a,0.1,,typo\nA,"+0,2",,appeal\nb,-20,,late\nc,,80,by hand\nd,5,,bonus\n';
  const { rows, read, concerns } = await adjusted(lines);
  expect(rows.map((row) => [row.status, row.raw_score, row.score, row.adjustment_reason])).toEqual([
    ['graded', '60', '60.3', 'typo; appeal'],
    ['graded', '9.5', '0', 'late'],
    ['unreadable', '', '80', 'by hand'],
    ['unreadable', '', '', 'bonus'],
  ]);
  expect(JSON.parse(read('results/a.json')).score).toBe(60);
  expect(read('feedback/a.txt')).toMatch(
    /Final score: 60.3 \/ 100\n.*: 60 \/ 100\n.*\(\+0.3\): typo; appeal/,
  );
  expect(concerns).toEqual(['unreadable d']);
});

test('a regrade keeps them, even when the flag is forgotten', async () => {
  const adjustments = fileOf('a.csv', `${HEADER}a,2,,appeal\n`);
  const { out } = await runToy(input, { adjustments: [adjustments] });
  const resubmitted = folderOf({ 'a/lab.ts': 'alpha beta' });
  expect((await runToy(resubmitted, { out })).scores).toEqual({ a: '92.5' });
  fs.rmSync(adjustments);
  await expect(runToy(resubmitted, { out })).rejects.toThrow(/a\.csv is not there/);
  const moved = fileOf('a.csv', `${HEADER}a,3,,appeal\n`);
  expect((await runToy(resubmitted, { out, adjustments: [moved] })).scores).toEqual({ a: '93.5' });
});

test('every file counts, in one run or over several, once each and until it is forgotten', async () => {
  const [one, two, three] = ['a,1,,x', 'a,2,,y', 'b,,50,z'].map((line) =>
    fileOf('a.csv', HEADER + line),
  );
  const { out, scores } = await runToy(input, { adjustments: [one, two, one] });
  expect(scores).toMatchObject({ a: '63', b: '9.5' });
  const later = await runToy(input, { out, adjustments: [three, two] });
  expect(later.scores).toMatchObject({ a: '63', b: '50' });
  expect((await runToy(input, { out, forget: [one] })).scores).toMatchObject({ a: '62', b: '50' });
  await expect(runToy(input, { out, forget: [one] })).rejects.toThrow(/is neither/);
});

test('a line that two files share is pointed out, and files that disagree are refused', async () => {
  const [one, copy, other] = ['a,1,,x', 'a,1,,x\nb,,6,', 'b,,5,'].map((line, i) =>
    fileOf(`${i}.csv`, HEADER + line),
  );
  const { summary } = await runToy(input, { adjustments: [one, copy] });
  expect(summary).toContain('a: The same line is in 0.csv and 1.csv');
  await expect(runToy(input, { adjustments: [copy, other] })).rejects.toThrow(
    /2\.csv .* override .*1\.csv/,
  );
});

test('a line about a student who has left stops nothing', async () => {
  const { out } = await adjusted('b,1,,\n');
  const alone = folderOf({ 'a/lab.ts': 'alpha' });
  await runToy(alone, { out });
  expect((await runToy(alone, { out })).scores).toEqual({ a: '60' });
  expect((await runToy(input, { out })).scores).toMatchObject({ b: '10.5' });
});

test.each([
  ['z,1,,', /Line 2 .* "z", which matches nobody/],
  ['a,5%,,', /Line 2 .* "5%"/],
  ['a,"1,000",,', /Line 2 .* "1,000"/],
  ['a,,,why', /neither points nor an override/],
  ['a,,-1,', /below 0/],
  ['a,,50,\na,,51,', /Line 3 .* an override that differs/],
])('a fault is named: %j', async (lines, message) => {
  await expect(adjusted(lines)).rejects.toThrow(message);
});
