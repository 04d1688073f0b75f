import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';
import { DEFAULT_SETTINGS } from '../../results/settings';

const input = folderOf({ 'a/lab.ts': 'alpha', 'b/lab.ts': 'beta' });
const roster = fileOf('r.csv', 'id\na\nb\nc\n');
const grader = { settings: { ...DEFAULT_SETTINGS, handMarked: { style: 10, design: 5 } } };
const marked = (...sheets: string[]) =>
  runToy(input, { roster, marks: sheets.map((csv, i) => fileOf(`${i}.csv`, csv)) }, grader);

test('until every mark is in, nothing calls a total final or exports it', async () => {
  const { rows, read, summary, concerns } = await marked('student,style\na,7\n');
  expect(read('marking-sheet.csv')).toBe('student,name,style,design,comment\na,,,,\nb,,,,\n');
  expect(rows[0]).toMatchObject({
    score: '',
    max_score: '115',
    raw_score: '60',
    style: '7',
    design: '',
  });
  expect(read('gradebook.csv')).toBe('id,score\na,\nb,\nc,\n');
  expect(read('feedback/a.txt')).toMatch(/So far.*: 67 \/ 115[^]*design: not marked yet/);
  expect(read('feedback/a.txt')).not.toMatch(/final/i);
  expect(summary).toContain('67 / 115 so far');
  expect(concerns).toEqual(['unmarked a', 'unmarked b', 'missing c']);
});

test('marks and comments come from any number of sheets, and are remembered', async () => {
  const { out, read } = await marked(
    'Student;Style (out of 10);Comment\nA;7,5;"Long lines.\nSplit them."\nb;0;\n',
    'student,design,style,style comment,private comment\na,4/5,7.5,Neat\nb,5,,,Neat\nc,,,\n',
  );
  const { scores, graded, concerns } = await runToy([], { out }, grader);
  expect([scores, graded, concerns]).toEqual([
    { a: '71.5', b: '35.5', c: 'missing' },
    [],
    ['missing c'],
  ]);
  expect(read('gradebook.csv')).toBe('id,score\na,71.5\nb,35.5\nc,\n');
  expect(read('feedback/a.txt')).toMatch(
    /Final score: 71.5 \/ 115[^]*style: 7.5 \/ 10[^]*Long lines.\nSplit them.[^]*Neat/,
  );
  expect(read('feedback/b.txt')).not.toContain('Neat');
});

test.each([
  ['a,8,5', 'a: style has marks that differ: "7" on line 2 of 0.csv and "8" on line 2 of 1.csv'],
  ['a,,6', 'a: design needs a mark from 0 to 5, but has: "6" on line 2 of 1.csv'],
  ['a,,-1', 'design needs a mark from 0 to 5'],
  ['a,,good', 'design needs a mark from 0 to 5'],
  ['z,1,1', 'line 2 of 1.csv names "z", which matches nobody'],
])('%s is listed, and does not count', async (line, message) => {
  const { summary, rows } = await marked('student,style\na,7\n', `student,style,design\n${line}\n`);
  expect(summary).toContain(message);
  expect(rows[0].score).toBe('');
});

test('an override is a whole total', async () => {
  const adjustments = [fileOf('a.csv', 'student,override\na,110\n')];
  const { scores, concerns } = await runToy(input, { adjustments }, grader);
  expect([scores.a, concerns]).toEqual(['110', ['unmarked b']]);
});

test('a sheet that is filled in where it lies is never written over', async () => {
  const { out, read } = await marked();
  const sheet = path.join(out, 'marking-sheet.csv');
  fs.writeFileSync(sheet, read('marking-sheet.csv').replace('a,,,,', 'a,,1,2,'));
  expect((await runToy(input, { out }, grader)).summary).toContain('has been changed');
  const { scores, concerns } = await runToy(input, { out, marks: [sheet] }, grader);
  expect([scores.a, concerns]).toEqual(['63', ['unmarked b', 'missing c']]);
});

test('marks need parts, with names of their own', async () => {
  const marks = [fileOf('m.csv', 'student,style\na,1\n')];
  await expect(runToy(input, { marks })).rejects.toThrow(/no "handMarked" parts/);
  const settings = { ...DEFAULT_SETTINGS, handMarked: { Score: 1 } };
  await expect(runToy(input, {}, { settings })).rejects.toThrow(/name of another column/);
});
