import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import type { Submission } from '../../submission/submission';
import { applyPolicy } from '../../results/policy';
import { DEFAULT_SETTINGS, type Settings } from '../../results/settings';
import { gradeToy, runToy, TOY_RUBRIC } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';
import { basisFinder, fingerprintOf } from './fingerprint';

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
  expect(summary).toContain('moved:\n  b: 30.5 → 60 (alpha 0 → 60, beta 30.5 → 0), new files\n\n');

  expect((await runToy(changed, { out })).summary).toContain('No raw score moved.');
  expect(read('changes.csv')).toContain('3,b,graded,30.5,graded,60,');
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
  const obstacle = path.join(out, 'feedback', 'b.txt');
  fs.rmSync(obstacle);
  fs.mkdirSync(obstacle);
  await expect(runToy(changed, { out }, { concurrency: 1 })).rejects.toThrow(
    /Cannot write .*b\.txt/,
  );
  fs.rmdirSync(obstacle);
  const { graded, summary } = await runToy(changed, { out });
  expect(graded).toEqual(['beta gamma']);
  expect(summary).toMatch(/a: 60 → 69.5.*\n.*c: 9.5 → 40/);
});

function withPolicy(policy: Partial<Settings>, base = TOY_RUBRIC) {
  const settings = { ...DEFAULT_SETTINGS, ...policy };
  return { settings, rubric: applyPolicy(base, settings) };
}

test.each<[Partial<Settings>, string, string]>([
  [{ dropTests: ['beta'] }, '0', 'dropTests: not set → [beta]'],
  [{ creditTests: ['gamma'] }, '40', 'creditTests: not set → [gamma]'],
  [{ points: { beta: 10 } }, '10', 'points: not set → {beta:10}'],
])('%j moves scores as a fresh grading would, and runs nothing', async (policy, score, reason) => {
  const input = folderOf(CLASS);
  const { out } = await runToy(input);
  const [again, fresh] = [
    await runToy([], { out }, withPolicy(policy)),
    await runToy(input, {}, withPolicy(policy)),
  ];
  expect(again.graded).toEqual([]);
  expect(again.scores.b).toBe(score);
  expect(again.rows).toEqual(fresh.rows);
  expect({ ...JSON.parse(again.read('results/b.json')), changes: [] }).toEqual(
    JSON.parse(fresh.read('results/b.json')),
  );
  expect(again.read('changes.csv')).toMatch(
    /^run,student,old_status,old_score,new_status,new_score,tests,reason/,
  );
  expect(again.read('changes.csv')).toContain(reason);
  expect((await runToy(input, { out })).scores.b).toBe('30.5');
});

test('only a student whose repair may now differ is run again, and only once', async () => {
  const check = { id: 'lab-repair', part: 'lab', visibility: 'hidden' } as const;
  const rubric = { ...TOY_RUBRIC, feedback: [...TOY_RUBRIC.feedback, check] };
  const input = folderOf({ 'a/lab.ts': 'alpha beta', 'b/lab.ts': 'gamma' });
  const { out } = await runToy(input, {}, withPolicy({ repairKeeps: 0 }, rubric));
  expect((await runToy(input, { out }, withPolicy({}, rubric))).graded).toEqual(['gamma']);
  expect((await runToy(input, { out }, withPolicy({}, rubric))).graded).toEqual([]);
});

test('a new maximum is shown, and an override that it affects or exceeds is flagged', async () => {
  const adjustments = [fileOf('a.csv', 'student,override\na,80\nb,800\n')];
  const { out, summary: before } = await runToy(folderOf(CLASS), { adjustments });
  expect(before).toMatch(/b: 800 is over the maximum/);
  const { summary } = await runToy([], { out }, withPolicy({ dropTests: ['gamma'] }));
  expect(summary).toMatch(/a: 60 \/ 100 → 60 \/ 90.5[^]*a: The maximum has changed/);
});

test('the fingerprint follows every setting and folder that is not known to be harmless', () => {
  const source = {
    'starter/a.ts': '',
    'solution/a.ts': '',
    'tests/a.test.ts': '',
    'grading/run/a.ts': '',
  };
  const of = (settings = {}, files = {}) => {
    const root = folderOf({ ...source, ...files });
    const basisOf = basisFinder({ ...DEFAULT_SETTINGS, ...settings }, root, root);
    return fingerprintOf(basisOf({ files: {}, notes: [] }));
  };
  const changed = [
    ...[
      { seed: 1 },
      { limitScale: 2 },
      { dropParts: ['a'] },
      { rules: { a: 1 } },
      { yetToCome: 1 },
    ].map((each) => of(each)),
    ...['tests/a.test.ts', 'grading/run/a.ts', 'grading/yet-to-come/a.ts'].map((file) =>
      of({}, { [file]: 'new' }),
    ),
  ];
  expect(new Set([of(), ...changed]).size).toBe(changed.length + 1);
  const harmless = {
    'starter/README.md': '',
    'grading/class/a.ts': '',
    'grading/run/a.test.ts': '',
  };
  expect(of({ gradeColumn: 'Lab', dropTests: ['a'], handMarked: { style: 1 } }, harmless)).toBe(
    of(),
  );
  expect(() => basisFinder(DEFAULT_SETTINGS, folderOf({ 'starter/a.ts': '' }))).toThrow(/solution/);
});

test('a review is for staff alone, until an override settles it', async () => {
  const review = [{ kind: 'too-slow', message: 'Time it.', location: { file: 'lab.ts', line: 1 } }];
  const grade = async (submission: Submission) => {
    const { result, outcomes } = gradeToy(submission);
    outcomes.diagnosis = { status: 'failed', feedback: { summary: '', review } };
    return { result, outcomes };
  };
  const { out, summary, read } = await runToy(folderOf({ 'a/lab.ts': 'alpha' }), {}, { grade });
  expect(summary).toMatch(/Needs a person[^]*too slow:\n {2}a \(lab.ts:1\): Time it.\n {2}Next: /);
  expect(read('feedback/a.txt')).not.toContain('Time it');
  const adjustments = [fileOf('a.csv', 'student,override\na,60\n')];
  expect((await runToy([], { out, adjustments })).concerns).toEqual([]);
});
