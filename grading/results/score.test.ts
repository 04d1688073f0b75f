import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { score } from './score';

const FAILED = { status: 'failed', feedback: { summary: 'No.' } };
const run = fc.array(fc.record({ cents: fc.integer({ min: 1, max: 999 }), passes: fc.boolean() }), {
  minLength: 1,
  maxLength: 60,
});

function scored(tests, change = {}) {
  const rubric = {
    parts: [{ id: 'p', title: 'P', file: 'p.ts', points: 0 }],
    tests: tests.map(({ cents }, i) => ({
      id: `t${i}`,
      part: 'p',
      name: 'n',
      rules: [],
      visibility: 'visible',
      points: cents / 100,
    })),
    feedback: [{ id: 'advice', part: 'p', visibility: 'visible' }],
  };
  const outcomes = Object.fromEntries(
    tests.map(({ passes }, i) => [`t${i}`, passes ? { status: 'passed' } : FAILED]),
  );
  return score(rubric, { ...outcomes, ...change });
}

const total = (tests) => tests.reduce((sum, { cents }) => sum + cents, 0) / 100;

test('the score is the exact sum of the passes', () => {
  fc.assert(
    fc.property(run, (tests) => {
      const expected = {
        score: total(tests.filter(({ passes }) => passes)),
        maxScore: total(tests),
      };
      expect(scored(tests)).toMatchObject({ ...expected, status: 'graded', parts: [expected] });
    }),
  );
});

test('neither an invented test nor a broken feedback check changes it', () => {
  const extra = { invented: { status: 'passed' }, advice: { status: 'error', reason: 'x' } };
  fc.assert(
    fc.property(
      run,
      (tests) =>
        void expect(scored(tests, extra)).toEqual({
          ...scored(tests),
          notes: [expect.objectContaining({ kind: 'no-feedback' })],
        }),
    ),
  );
});

test('a test that is absent or broken is a grader error, with the same maximum', () => {
  fc.assert(
    fc.property(run, fc.constantFrom(undefined, { status: 'error', reason: 'x' }), (tests, t0) => {
      expect(scored(tests, { t0 })).toMatchObject({
        status: 'grader-error',
        score: null,
        maxScore: total(tests),
      });
    }),
  );
});
