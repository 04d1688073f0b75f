import fs from 'node:fs';
import path from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { report } from '../cli/report';
import { folderOf } from '../dev/testing/trees';
import type { Outcome } from '../results/outcome';
import type { Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import { score, ungraded } from '../results/score';
import { DEFAULT_SETTINGS } from '../results/settings';

const RUBRIC: Rubric = {
  parts: [{ id: 'lab', title: 'Lab', file: 'lab.ts', points: 10 }],
  tests: [
    { id: 'a', part: 'lab', name: 'first', rules: ['R1'], visibility: 'visible', points: 1.25 },
    { id: 'b', part: 'lab', name: 'second', rules: ['R2'], visibility: 'visible', points: 2.5 },
    { id: 'c', part: 'lab', name: 'SECRET', rules: ['R3'], visibility: 'hidden', points: 6.25 },
  ],
  feedback: [],
};
const failed = (summary: string): Outcome => ({ status: 'failed', feedback: { summary } });

function resultWith(message = 'Expected 2.'): Result {
  const outcomes = { a: { status: 'passed' } as Outcome, b: failed(message), c: failed('SECRET') };
  const secret = { part: 'lab', rules: ['R3'], message: 'SECRET' };
  return {
    ...score(RUBRIC, outcomes),
    diagnosis: [{ ...secret, mistakes: [], actsAsIf: 'SECRET' }],
    leads: [{ ...secret, title: 'SECRET', lines: [] }],
    notes: [{ ...secret, kind: 'place-to-look', visibility: 'hidden' }],
    review: [{ kind: 'too-slow', message: 'STAFF' }],
  };
}

async function written(format, result: Result, settings = DEFAULT_SETTINGS) {
  const out = path.join(folderOf(), 'result.json');
  const error = jest.spyOn(console, 'error').mockImplementation(() => {});
  const code = await report(result, settings, { format, out });
  const log = error.mock.calls.join('\n');
  error.mockRestore();
  const text = fs.readFileSync(out, 'utf8');
  return { code, log, text, json: JSON.parse(text) };
}

test('Classroom 50 gets whole numbers in the right proportion, and only its own keys', async () => {
  const { json, code } = await written('classroom50', resultWith());
  expect([code, json.score, json['max-score']]).toEqual([0, 5, 15]);
  expect(json.tests).toMatchObject([
    { 'test-name': 'Lab: first', passed: true, score: 5, 'max-score': 5 },
    { 'test-name': 'Lab: second', passed: false, score: 0, 'max-score': 10 },
  ]);
  expect(Object.keys(json).join(' ')).toBe(
    'schema classroom assignment submission commit release review score max-score tests',
  );
});

test('PrairieLearn gets a fraction, and the hidden tests as one row', async () => {
  const { json } = await written('prairielearn', resultWith());
  expect(json.score).toBe(0.125);
  expect(json.tests.at(-1)).toEqual({ name: 'Lab: hidden tests', points: 0, max_points: 6.25 });
  const shown = await written('prairielearn', resultWith(), {
    ...DEFAULT_SETTINGS,
    showHidden: 'visible',
  });
  expect([shown.text.includes('SECRET'), shown.text.includes('STAFF')]).toEqual([true, false]);
});

test('PrairieLearn gets under 1 MiB', async () => {
  const { text } = await written('prairielearn', resultWith('€'.repeat(2_000_000)));
  expect(Buffer.byteLength(text)).toBeLessThan(2 ** 20);
});

test.each(['classroom50', 'prairielearn'])(
  '%s shows nothing hidden, and no review',
  async (format) => {
    const { text, log } = await written(format, resultWith());
    expect(text).toContain('Expected 2.');
    expect(text + log).not.toMatch(/SECRET|STAFF/);
  },
);

test('Gradescope has the review in its log alone', async () => {
  const { text, log } = await written('gradescope', resultWith());
  expect([log.includes('STAFF'), text.includes('STAFF')]).toEqual([true, false]);
});

test.each([
  ['missing', 0],
  ['unreadable', 0],
  ['grader-error', 3],
] as const)('a result that is %s is valid on both hosts', async (status, code) => {
  const result = ungraded(RUBRIC, status, status === 'grader-error' ? 'SECRET' : '<b>.');
  const classroom = await written('classroom50', result);
  expect(classroom).toMatchObject({ code, json: { score: 0, 'max-score': 15 } });
  expect(classroom.json.tests.map(({ passed }) => passed)).toEqual([false, false]);
  const prairie = await written('prairielearn', result);
  expect(prairie).toMatchObject({ code: 0, json: { gradable: false } });
  expect(prairie.text).not.toMatch(/SECRET|<b>/);
  expect(classroom.text).not.toContain('SECRET');
});
