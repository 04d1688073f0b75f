import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';

const HEADER = 'student,points,override,reason\n';
const input = folderOf({ 'a/lab.ts': 'alpha', 'b/lab.ts': 'gamma', 'c/x.py': '', 'd/x.py': '' });
const adjusted = (lines: string) => runToy(input, { adjustments: fileOf('a.csv', HEADER + lines) });

test('points add up, an override stands alone, and the raw score stays', async () => {
  const lines = 'a,0.1,,typo\nA,"+0,2",,appeal\nb,-20,,late\nc,,80,by hand\nd,5,,bonus\n';
  const { rows, read, concerns } = await adjusted(lines);
  expect(rows.map((row) => [row.status, row.raw_score, row.score, row.adjustment_reason])).toEqual([
    ['graded', '60', '60.3', 'typo; appeal'],
    ['graded', '9.5', '0', 'late'],
    ['unreadable', '', '80', 'by hand'],
    ['unreadable', '', '', 'bonus'],
  ]);
  expect(JSON.parse(read('results/a.json')).score).toBe(60);
  expect(read('feedback/a.txt')).toContain('(+0.3): typo; appeal\nFinal score: 60.3 / 100');
  expect(concerns).toEqual(['unreadable d']);
});

test('a regrade keeps them, even when the flag is forgotten', async () => {
  const adjustments = fileOf('a.csv', `${HEADER}a,2,,appeal\n`);
  const { out } = await runToy(input, { adjustments });
  const resubmitted = folderOf({ 'a/lab.ts': 'alpha beta' });
  expect((await runToy(resubmitted, { out })).scores).toEqual({ a: '92.5' });
  fs.rmSync(adjustments);
  await expect(runToy(resubmitted, { out })).rejects.toThrow(/a\.csv is not there/);
});

test.each([
  ['z,1,,', /Line 2 .* "z", which is nobody/],
  ['a,5%,,', /Line 2 .* "5%"/],
  ['a,"1,000",,', /Line 2 .* "1,000"/],
  ['a,,,why', /neither points nor an override/],
  ['a,,-1,', /below 0/],
  ['a,1,50,', /an override and another/],
  ['a,,50,\na,1,,', /Line 3 .* an override and another/],
])('a fault is named: %j', async (lines, message) => {
  await expect(adjusted(lines)).rejects.toThrow(message);
});
