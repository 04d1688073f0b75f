import { describe, expect, test } from '@jest/globals';
import { applyPolicy } from '../results/policy';
import type { Rubric } from '../results/rubric';
import { score } from '../results/score';
import { DEFAULT_SETTINGS } from '../results/settings';
import { checkGrades } from './check-grades';
import { judgeMistake } from './check-mistakes';
import { checkPointsInText, checkRules } from './check-rubric';
import { checkGuessers, checkPast } from './check-shortcuts';
import { alwaysReturning } from './constant-programs';

const stated = (id, rules, points, visibility = 'visible') => ({
  id,
  part: 'lab',
  name: id,
  rules,
  points,
  visibility,
});
const AUTHORED = {
  parts: [{ id: 'lab', title: 'Lab', file: 'lab.ts', points: 10 }],
  tests: [stated('a', ['R1'], 2), stated('b', ['R2'], 6), stated('c', ['R2'], 2, 'hidden')],
  feedback: [{ id: 'lab-bars', part: 'lab', visibility: 'hidden' }],
} as Rubric;
const rubricWith = (policy = {}) => applyPolicy(AUTHORED, { ...DEFAULT_SETTINGS, ...policy });
const TEXT = '| R1 | One. |\n| R2 | Two. |\n\n| Lab | 10 |';

/** Each fault and warning on a line of its own. */
const said = (verdicts) =>
  [verdicts]
    .flat(2)
    .flatMap(({ faults, warnings = [] }) => [
      ...faults.map((fault) => `FAIL ${fault}`),
      ...warnings.map((warning) => `warn ${warning}`),
    ])
    .join('\n');

describe('the rubric', () => {
  const withB = (change) => ({
    ...AUTHORED,
    tests: AUTHORED.tests.map((each) => (each.id === 'b' ? { ...each, ...change } : each)),
  });

  test.each([
    [{}, /^$/],
    [{ rules: ['R2', 'R9'] }, /^FAIL b cites R9/],
    [{ visibility: 'hidden' }, /^FAIL R2 has no visible test/],
    [{ rules: [] }, /^warn R2 has no visible test/],
  ])('with a test that has %j', (change, words) => {
    expect(said(checkRules(withB(change), TEXT))).toMatch(words);
  });

  test('needs no rule ids, and no table for them', () => {
    const tests = AUTHORED.tests.map((each) => ({ ...each, rules: [] }));
    expect(checkRules({ ...AUTHORED, tests }, TEXT)).toEqual([]);
    expect(said(checkRules(AUTHORED, '**R1** comes before R2.'))).toBe('');
    expect(said(checkRules(AUTHORED, 'There is only R1.'))).toMatch(/b cites R2/);
  });

  test('fails when the text gives other points', () => {
    expect(said(checkPointsInText(AUTHORED, TEXT))).toBe('');
    expect(said(checkPointsInText(AUTHORED, TEXT.replace('10', '12')))).toMatch(
      /12 points, not 10/,
    );
  });
});

describe('the grades', () => {
  /**
   * Work whose file names the tests that it passes, and after a `+` those that a repair would. A
   * `!` bars it.
   */
  const passing = (ids: string) => ({ name: 'it', part: 'lab', files: { 'lab.ts': ids } });

  async function run({ 'lab.ts': text }) {
    const [own, mended] = text.split('+');
    const failed = (feedback) => ({ status: 'failed', feedback: { summary: text, ...feedback } });
    const outcomes = Object.fromEntries(
      [...'abc'].map((id) => [id, own.includes(id) ? { status: 'passed' } : failed({})]),
    );
    const repair = mended && {
      location: { file: 'lab.ts', line: 1 },
      edit: '',
      passed: [...mended],
    };
    if (repair) outcomes['lab-repair'] = failed({ repair });
    if (text.includes('!')) outcomes['lab-bars'] = failed({ barsRepair: true });
    return { outcomes, result: score(rubricWith(), outcomes) };
  }

  async function check(work: object, policy = {}) {
    const known = { solution: passing('abc'), starter: passing(''), ...work };
    const marker = { rubric: rubricWith(), course: rubricWith(policy), run };
    return said(
      await Promise.all([checkGrades, checkGuessers, checkPast].map((each) => each(marker, known))),
    );
  }

  test.each([
    ['all is well', { guessers: [passing('a')], halfFinished: [passing('b')] }, /^$/],
    ['a design loses points', { correct: [passing('ab')] }, /^FAIL it gets 8, and fails c/],
    ['the starter passes a test', { starter: passing('a') }, /^warn The starter passes "a"/],
    ['the starter passes a part', { starter: passing('abc') }, /^FAIL .* passes every test/],
    ['the starter is broken', { starter: passing('syntax error') }, /^FAIL .* cannot be compiled/],
    ['a constant earns points', { constants: [passing('a')] }, /^FAIL it gets 2/],
    ['a guess earns too much', { guessers: [passing('b')] }, /^FAIL .* gets 60% of lab/],
    [
      'honest work is no better',
      { guessers: [passing('a')], halfFinished: [passing('c')] },
      /^FAIL it gets only 20%/,
    ],
    ["last term's solution does well", { past: [passing('ab')] }, /^warn it gets over 70%/],
    [
      "last term's is repaired",
      { past: [passing('a+abc')] },
      /^warn it gets 70%, because a repair/,
    ],
    ["a repair is refused to last term's", { past: [passing('!a+abc')] }, /^warn it would get 70%/],
  ])('when %s', async (_, work, words) => expect(await check(work)).toMatch(words));

  test("a course's own points give only a warning", async () => {
    expect(await check({ guessers: [passing('a')] }, { dropTests: ['b'] })).toMatch(
      /^warn With this course's points/,
    );
  });
});

describe('a known mistake', () => {
  const mistake = (id: string, more = {}) => ({
    ...{ id, part: 'lab', rules: [], actsAsIf: id, failedTests: ['b'], differences: { k: '1' } },
    ...more,
  });

  test.each([
    ['is named beside one twin', mistake('m'), ['twin'], {}, /^$/],
    ['loses nothing', mistake('m', { failedTests: [] }), [], {}, /^FAIL .* loses no points/],
    ['loses too much', mistake('m', { keepsShare: 0.5 }), [], {}, /^FAIL .* keeps only 4 of 10/],
    ['is like too many others', mistake('m'), ['x', 'y'], {}, /^warn .* never named.* x, y/],
    ['is credited', mistake('m'), [], { creditTests: ['b'] }, /^warn .* loses nothing/],
  ])('that %s', (_, judged, others, policy, words) => {
    const all = [judged, ...others.map((id) => mistake(id))];
    expect(said(judgeMistake(judged, all, rubricWith(), rubricWith(policy)))).toMatch(words);
  });
});

test('a constant program keeps its constructors, and nothing else of its functions', () => {
  const text =
    'const f = (a) => a + 1; class A { constructor() { go(); } get b() { return () => 2; } }';
  expect(alwaysReturning('0', text)).toBe(
    'const f = (a) => { return 0; }; class A { constructor() { go(); } get b() { return 0; } }',
  );
});
