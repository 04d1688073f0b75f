import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import type { Submission } from '../../submission/submission';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { gradeToy, runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';
import { fingerprinter } from './fingerprint';

const CLASS = { 'a/lab.ts': 'alpha', 'b/lab.ts': 'beta', 'c/lab.ts': 'gamma' };

test('only what changed is regraded, and the moves are listed by test', async () => {
  const first = await runToy(folderOf(CLASS));
  const { out, read } = first;
  const again = await runToy(folderOf(CLASS), { out });
  expect(again.graded).toEqual([]);
  expect(again.rows).toEqual(first.rows);

  const changed = folderOf({ ...CLASS, 'b/lab.ts': 'alpha', 'c/lab.ts': 'gamma // tidied' });
  const { graded, summary } = await runToy(changed, { out });
  expect(graded).toEqual(['alpha', 'gamma // tidied']);
  expect(summary).toContain('moved:\n  b: 30.5 → 60 (alpha 0 → 60, beta 30.5 → 0)\n\n');

  expect((await runToy(changed, { out })).summary).toContain('No raw score moved.');
  expect(read('changes.csv')).toContain('3,b,graded,30.5,graded,60,');
});

test('the fingerprint follows the tests, the seed, the limits and the parts alone', () => {
  const of = (settings = {}, suite = 'one', remark = '') =>
    fingerprinter({ ...DEFAULT_SETTINGS, ...settings }, [
      folderOf({ 'war.test.ts': suite, 'README.md': remark }),
    ])({ files: {}, notes: [] });
  const changed = [of({}, 'two'), of({ seed: 1 }), of({ limitScale: 2 }), of({ dropParts: ['a'] })];
  expect(new Set([of(), ...changed]).size).toBe(5);
  expect(of({ gradeColumn: 'Lab' }, 'one', 'reworded')).toBe(of());
});

test('a grader error is one student’s, is never a 0, and is retried', async () => {
  const grade = async (submission: Submission) => {
    if (submission.files['lab.ts'] === 'beta') throw new Error('secret trace');
    return gradeToy(submission);
  };
  const roster = fileOf('r.csv', 'id,score\na,\nb,\nc,\n');
  const { out, scores, read } = await runToy(folderOf(CLASS), { roster }, { grade });
  expect(scores).toEqual({ a: '60', b: 'grader-error', c: '9.5' });
  expect(read('gradebook.csv')).toBe('id,score\na,60\nb,\nc,9.5\n');
  expect(read('feedback/b.txt')).not.toContain('secret trace');
  expect((await runToy(folderOf(CLASS), { out })).graded).toEqual(['beta']);
  // The roster is remembered.
  expect(read('gradebook.csv')).toBe('id,score\na,60\nb,30.5\nc,9.5\n');
});

test('a regrade that is cut short carries on, and still lists every move', async () => {
  const { out } = await runToy(folderOf(CLASS));
  const changed = folderOf({ ...CLASS, 'a/lab.ts': 'alpha gamma', 'c/lab.ts': 'beta gamma' });
  const obstacle = path.join(out, 'results', 'b.json');
  fs.rmSync(obstacle);
  fs.mkdirSync(obstacle);
  await expect(runToy(changed, { out }, { lanes: 1 })).rejects.toThrow(/Cannot write .*b\.json/);
  fs.rmdirSync(obstacle);
  const { graded, summary } = await runToy(changed, { out });
  expect(graded).toEqual(['beta', 'beta gamma']);
  expect(summary).toMatch(/a: 60 → 69.5.*\n.*c: 9.5 → 40/);
});

test('a new maximum is shown, and an override that it affects or exceeds is flagged', async () => {
  const adjustments = fileOf('a.csv', 'student,override\na,80\nb,800\n');
  const { out, summary: before } = await runToy(folderOf(CLASS), { adjustments });
  expect(before).toMatch(/b: 800 is over the maximum/);
  const grade = async (submission: Submission) => ({
    ...(await gradeToy(submission)),
    maxScore: 90,
  });
  const { summary } = await runToy(
    folderOf({ ...CLASS, 'a/lab.ts': 'alpha ' }),
    { out },
    { grade },
  );
  expect(summary).toMatch(/a: 60 \/ 100 → 60 \/ 90[^]*a: The maximum has changed/);
});

test('a damaged result is made again, but a later release’s is not overwritten', async () => {
  const { out } = await runToy(folderOf(CLASS));
  fs.writeFileSync(path.join(out, 'results', 'a.json'), '{"formatVersion": 1, "sta');
  expect((await runToy(folderOf(CLASS), { out })).graded).toEqual(['alpha']);
  fs.writeFileSync(path.join(out, 'results', 'a.json'), '{"formatVersion": 2}');
  await expect(runToy(folderOf(CLASS), { out })).rejects.toThrow(/later release/);
});

test('a student who leaves the download is reported, and their result is kept aside', async () => {
  const { out, read } = await runToy(folderOf(CLASS));
  const { summary } = await runToy(folderOf({ 'a/lab.ts': 'alpha', 'b/lab.ts': 'beta' }), { out });
  expect(summary).toContain('c was in the last run');
  expect(fs.readdirSync(path.join(out, 'results'))).toEqual(['a.json', 'b.json']);
  expect(JSON.parse(read('former/c.json')).score).toBe(9.5);
});

test('the instructor’s own files are never written over', async () => {
  const input = folderOf(CLASS);
  const own = folderOf({ 'grades.csv': 'mine' });
  await expect(runToy(input, { out: own })).rejects.toThrow(/not from "war class"/);
  await expect(runToy(input, { out: input })).rejects.toThrow(/written over/);
  const { out } = await runToy(input);
  const roster = path.join(out, 'grades.csv');
  await expect(runToy(input, { out, roster })).rejects.toThrow(/written over/);
});
