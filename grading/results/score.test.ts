import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { score } from './score';

const FAILED = { status: 'failed', feedback: { summary: 'No.' } };
const run = fc.array(fc.record({ cents: fc.integer({ min: 1, max: 999 }), passes: fc.boolean() }), {
  minLength: 1,
  maxLength: 60,
});

function scored(tests, change = {}, repairKeeps = 0.7) {
  const rubric = {
    repairKeeps,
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

test('a repair counts only where its share is more, and the tests still add up', () => {
  const tests = fc.array(
    fc.record({
      cents: fc.integer({ min: 1, max: 999 }),
      passes: fc.boolean(),
      repaired: fc.boolean(),
    }),
    { minLength: 1, maxLength: 40 },
  );
  const holds = (all, repairKeeps) => {
    const passed = all.flatMap(({ repaired }, i) => (repaired ? [`t${i}`] : []));
    const repair = { location: { file: 'p.ts', line: 3 }, edit: 'THE EDIT', passed };
    const result = scored(
      all,
      { 'p-repair': { status: 'failed', feedback: { summary: '', repair } } },
      repairKeeps,
    );
    const [own, repaired] = ['passes', 'repaired'].map((key) =>
      total(all.filter((each) => each[key])),
    );
    expect(result.score).toBeCloseTo(Math.max(own, repairKeeps * repaired), 1.9);
    expect(result.parts[0].score).toBe(result.score);
    expect(
      result.tests.every(
        ({ score, maxScore, status }) =>
          score <= maxScore && (status === 'failed' || score === maxScore),
      ),
    ).toBe(true);
    expect(result.review.map(({ message }) => message.includes('THE EDIT'))).toEqual(
      result.score > own ? [true] : [],
    );
  };
  fc.assert(fc.property(tests, fc.constantFrom(0, 0.5, 0.7, 1), holds));
});

test('a search for a repair that breaks is a grader error, not a lower score', () => {
  expect(
    scored([{ cents: 100, passes: false }], { 'p-repair': { status: 'error', reason: 'x' } }).score,
  ).toBeNull();
});
