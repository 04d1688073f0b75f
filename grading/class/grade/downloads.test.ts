import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runToy, TOY_RUBRIC } from '../../dev/testing/toy-class';
import { fileOf, folderOf, zipOf } from '../../dev/testing/trees';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { useSkeletonsOf } from '../../submission/skeleton';
import { fromRoot } from '../../support/paths';
import { appealOf } from '../appeal';

const roster = fileOf('r.csv', 'id,login\n101,a\n102,b\n103,c\n');
const FIRST = { 'a/lab.ts': "alpha; import './more'", 'a/more.ts': 'gamma', 'b/lab.ts': 'beta' };
const zip = (name: string, tree: Record<string, string>) => fileOf(name, zipOf(tree));

test('a late download adds to the class, in one run or over several', async () => {
  const first = zip('first.zip', FIRST);
  const late = zip('late.zip', { 'a/lab.ts': "beta; import './more'", 'c/lab.ts': 'alpha' });
  const together = await runToy([first, late], { roster });
  expect(together.scores).toEqual({ a: '40', b: '30.5', c: '60' });
  expect(together.rows[0].notes).toMatch(
    /lab.ts is from the download "late.zip".*more.ts .* "first.zip"/,
  );

  const { out } = await runToy(first, { roster });
  expect((await runToy(late, { out })).rows).toEqual(together.rows);
  // Naming the first again is a regrade, and undoes nothing.
  expect((await runToy(first, { out })).rows).toEqual(together.rows);
  expect((await runToy([late, first], { out })).scores.a).toBe('69.5');
});

test('a student is regraded without their download, and keeps their id under another kind', async () => {
  const first = folderOf(FIRST);
  const { out } = await runToy(first, { roster });
  fs.rmSync(first, { recursive: true });
  const settings = { ...DEFAULT_SETTINGS, seed: 2 };
  const { scores, graded } = await runToy(
    folderOf({ 'c_103_1_lab.ts': 'gamma' }),
    { out },
    { settings },
  );
  expect(scores).toEqual({ a: '69.5', b: '30.5', c: '9.5' });
  expect(graded).toHaveLength(3);
});

test('Canvas’s higher attachment id wins, whichever download holds it', async () => {
  const newer = folderOf({ 'a_LATE_101_20_lab-1.ts': 'alpha', 'a_101_9_lab.ts': 'gamma' });
  const older = folderOf({ 'a_101_10_lab.ts': 'beta' });
  const { rows } = await runToy([newer, older], { roster });
  expect(rows[0]).toMatchObject({ score: '60', late: 'yes' });
  expect(rows[0].notes).toContain('the newest was used: lab-1.ts');
});

test('a module can be sent again by itself', async () => {
  const { scores, concerns } = await runToy([
    folderOf(FIRST),
    folderOf({ 'a/more.ts': 'beta', 'b/lab.ts': 'beta' }),
  ]);
  expect(scores).toEqual({ a: '90.5', b: '30.5' });
  expect(concerns).toEqual([]);
});

test('a newer upload that cannot be read costs nothing, and is left to a person', async () => {
  const { scores, summary } = await runToy([folderOf(FIRST), folderOf({ 'b.zip': 'cut short' })]);
  expect(scores.b).toBe('30.5');
  expect(summary).toMatch(/b: The newest upload.*b.zip is damaged.*earlier files were graded/);
});

test('a download that is saved over loses nobody, until they are forgotten', async () => {
  const download = zip('submissions.zip', FIRST);
  const { out } = await runToy(download, { roster });
  fs.writeFileSync(download, zipOf({ 'a/lab.ts': 'beta', 'c/lab.ts': 'alpha' }));
  const { scores, summary } = await runToy(download, { out });
  expect(scores).toEqual({ a: '40', b: '30.5', c: '60' });
  expect(summary).toContain('kept copies were graded: a (more.ts), b.');
  await runToy(download, { out, forget: ['a', 'b'] });
  const after = await runToy(download, { out });
  expect(after.scores).toEqual({ a: '30.5', b: 'missing', c: '60' });
  expect(after.concerns).toEqual(['lower a', 'missing b']);
});

test('a corrected roster takes back a team’s grade', async () => {
  const download = folderOf({ 'red/lab.ts': 'alpha', 'blue/lab.ts': 'beta' });
  const { out } = await runToy(download, { roster: fileOf('r.csv', 'id,group\na,red\nb,red\n') });
  const { scores, concerns } = await runToy(download, {
    out,
    roster: fileOf('r.csv', 'id,group\na,red\nb,\nc,blue\n'),
  });
  expect(scores).toEqual({ a: '60', b: 'missing', c: '30.5' });
  expect(concerns).toEqual(['missing b']);
});

test('without a roster those who are absent move to former/, loudly, and can come back whole', async () => {
  const first = folderOf(FIRST);
  const { out, read } = await runToy(first);
  await runToy(folderOf({ ...FIRST, 'b/lab.ts': 'alpha' }), { out });
  const { summary, scores } = await runToy(folderOf({ 'c/lab.ts': 'gamma' }), { out });
  expect(scores).toEqual({ c: '9.5' });
  expect(summary).toMatch(
    /NO LONGER IN THE GRADES[^]*b was in the last run \(60\)[^]*To get them back/,
  );
  expect(JSON.parse(read('former/b.json')).score).toBe(60);
  expect((await runToy([], { out, roster })).scores).toEqual({ a: '69.5', b: '60', c: '9.5' });
  expect(read('changes.csv')).toContain('2,b,graded,30.5,graded,60');
});

test('the files of a dropped part are kept for when it comes back', async () => {
  const { out, graded } = await runToy(
    folderOf({ 'a/lab.ts': 'alpha', 'a/extra.ts': 'beta' }),
    {},
    { spareFiles: ['extra.ts'] },
  );
  const parts = [...TOY_RUBRIC.parts, { id: 'extra', title: '', file: 'extra.ts', points: 0 }];
  expect(graded).toEqual(['alpha']);
  expect((await runToy([], { out }, { rubric: { ...TOY_RUBRIC, parts } })).scores).toEqual({
    a: '90.5',
  });
});

test.each([
  ['blank file', ''],
  ['skeleton', fs.readFileSync(fromRoot('starter', 'war.ts'), 'utf8')],
])('a newer %s replaces no work, even in a download that is saved over', async (_, text) => {
  useSkeletonsOf(fromRoot());
  const tree = (code: string) => ({ 'a/lab.ts': "import './war'", 'a/war.ts': code });
  const download = zip('submissions.zip', tree('alpha'));
  const { scores, summary } = await runToy([download, folderOf(tree(text))]);
  expect(scores.a).toBe('60');
  expect(summary).toContain('a: The newest war.ts holds no work');

  const { out } = await runToy(download);
  fs.writeFileSync(download, zipOf(tree(text)));
  await runToy(download, { out });
  expect((await runToy(download, { out })).scores.a).toBe('60');
});

test('an earlier class is compared from its kept files, in later runs too', async () => {
  const code = fs.readFileSync(fromRoot('solution', 'war.ts'), 'utf8');
  const earlier = await runToy(folderOf({ 'z/lab.ts': code }));
  const { out, read } = await runToy(folderOf({ ...FIRST, 'c/lab.ts': code }), {
    compare: [earlier.out],
  });
  expect((await runToy([], { out })).summary).toContain(
    "1 pair of programs (1 with an earlier term's work)",
  );
  expect(read('similar.csv')).toContain(`\nc,${path.basename(earlier.out)}/z,`);
});

test('an appeal shows the result and the files, or both of two rivals', async () => {
  const { out, summary, read } = await runToy(
    folderOf({ ...FIRST, 'c/x/lab.ts': 'one', 'c/y/lab.ts': 'two' }),
    { roster },
  );
  const copy = path.join(folderOf(), 'files');
  expect(appealOf(out, 'A', copy)).toMatch(/69.5 \/ 100[^]*== more.ts =+\n\n +1 {2}gamma/);
  expect(fs.readFileSync(path.join(copy, 'more.ts'), 'utf8')).toBe('gamma');
  expect(() => appealOf(out, 'a', copy)).toThrow(/new or empty folder/);
  expect(appealOf(out, 'c')).toMatch(/x\/lab.ts \(not graded\)[^]*one[^]*y\/lab.ts[^]*two/);
  expect(summary).toMatch(/and they differ.\n {2}Next: /);
  expect(read('feedback/c.txt')).toContain('Keep only one.');
  expect(() => appealOf(out, 'z')).toThrow(/nobody in this class/);
});
