import { expect, test } from '@jest/globals';
import { needsAnotherRun } from './repair';
import { score } from './score';

const ids = [...'abcdefghij'];
const rubricWith = (repairKeeps: number) => ({
  repairKeeps,
  parts: [{ id: 'p', title: 'P', file: 'p.ts', points: 10 }],
  tests: ids.map((id) => ({
    id,
    part: 'p',
    name: id,
    rules: [],
    visibility: 'visible',
    points: 1,
  })),
  feedback: ['p-repair', 'p-hidden-leads'].map((id) => ({ id, part: 'p', visibility: 'hidden' })),
});
const failed = (feedback = {}) => ({ status: 'failed', feedback: { summary: '', ...feedback } });
const location = { file: 'p.ts', line: 1 };
const repairOf = (slips: number, passes: number) => ({
  location,
  edit: '',
  passed: ids.slice(0, passes),
  ...(slips > 1 && { slips: Array(slips).fill(location) }),
});
const outcomesWith = (passes: number, said: object) => ({
  ...Object.fromEntries(
    ids.map((id, index) => [id, index < passes ? { status: 'passed' } : failed()]),
  ),
  'p-hidden-leads': failed(),
  'p-repair': failed(said),
});

test.each([
  [0.7, [7, 6, 5]],
  [1, [10, 9, 8]],
  [0.15, [1.5, 0.5, 0]],
  [0, [0, 0, 0]],
])('with repairKeeps %d, one, two and three slips earn %j', (keeps, scores) => {
  const scoreFor = (slips: number) =>
    score(rubricWith(keeps), outcomesWith(0, { repairs: [repairOf(slips, 10)] })).score;
  expect([1, 2, 3].map(scoreFor)).toEqual(scores);
});

test('the repair that gives the most counts, even if it mends less', () => {
  const { parts } = score(
    rubricWith(0.7),
    outcomesWith(0, { repairs: [repairOf(1, 9), repairOf(2, 10)] }),
  );
  expect(parts[0]).toMatchObject({ score: 6.3, repair: { repairedScore: 9, keeps: 0.7 } });
});

test('a search that stopped for the sake of one policy is run again under a kinder one', () => {
  const outcomes = outcomesWith(6, { repairs: [], untriedSlips: 2 });
  expect([0.7, 0.9].map((keeps) => needsAnotherRun(rubricWith(keeps), outcomes))).toEqual([
    false,
    true,
  ]);
  expect(needsAnotherRun(rubricWith(0.9), outcomesWith(6, { repairs: [] }))).toBe(false);
});
