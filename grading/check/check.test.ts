import { afterAll, describe, expect, test } from '@jest/globals';
import { ASSIGNMENT } from '../../tests/assignment';
import { rubricOf } from '../run/assignment';
import { warStandIn } from '../../tests/secret/stand-ins';
import { RULES } from '../../tests/secret/war/rulebook';
import { GraderPool } from '../run/pool';
import { DEFAULT_SETTINGS } from '../results/settings';
import { edit, source, WAR } from '../dev/testing/slips';
import { checkGrades } from './check-grades';
import { checkMistakes } from './check-mistakes';
import { checkPointsInText, checkRubric } from './check-rubric';
import { checkGuessers, checkPast } from './check-shortcuts';

const rubric = rubricOf(ASSIGNMENT, DEFAULT_SETTINGS);
const text = source('starter/README.md');
const faultsOf = (verdicts) =>
  [verdicts]
    .flat()
    .flatMap(({ faults }) => faults)
    .join('\n');

describe('the rubric', () => {
  test('passes as shipped', () => expect(faultsOf(checkRubric(rubric, text))).toBe(''));

  test.each([
    [{ id: 'deal-sizes' }, /Two tests have the id deal-sizes/],
    [{ points: 2.5 }, /simple-war add up to 31, not 30/],
    [{ points: 1.505 }, /hundredths/],
    [{ rules: ['S3', 'S9'] }, /cites S9/],
    [{ rules: [] }, /cites no rule/],
    [{ visibility: 'hidden' }, /S3 has no visible test/],
  ])('fails when a test has %j', (change, words) => {
    const tests = rubric.tests.map((each) =>
      each.id === 'winning-piles' ? { ...each, ...change } : each,
    );
    expect(faultsOf(checkRubric({ ...rubric, tests }, text))).toMatch(words);
  });

  test('fails when the text gives other points', () => {
    expect(faultsOf(checkPointsInText(rubric, text))).toBe('');
    expect(faultsOf(checkPointsInText(rubric, edit(text, 'War | 55', 'War | 50')))).toMatch(
      /50 points, not 55/,
    );
  });

  test('fails when the text loses a rule', () => {
    expect(faultsOf(checkRubric(rubric, edit(text, '| W7 |', '| |')))).toMatch(/cites W7/);
  });
});

describe('the grades', () => {
  const settings = { ...DEFAULT_SETTINGS, dropParts: ['simple-war', 'own-tests'], repairKeeps: 0 };
  const written = rubricOf(ASSIGNMENT, settings);
  const pool = new GraderPool(written, settings, 1);
  afterAll(() => pool.close());
  const runs = new Map();
  const run = (files) => {
    if (!runs.has(files['war.ts'])) runs.set(files['war.ts'], pool.run({ files, notes: [] }));
    return runs.get(files['war.ts']);
  };
  const named = (war: string, more = {}) => ({
    name: 'it',
    part: 'war',
    rules: ['W9'],
    files: { 'war.ts': war },
    ...more,
  });
  const STARTER = source('starter/war.ts');
  const early = edit(WAR, /=== 1000/g, '=== 999');
  const standIn = () => warStandIn({ ...RULES, isAtLimit: (count) => count >= 999 });

  async function check(work: object, policy = {}) {
    const known = { correct: [], starter: named(STARTER), constants: [], mistakes: [], ...work };
    const marker = {
      rubric: written,
      course: rubricOf(ASSIGNMENT, { ...settings, ...policy }),
      run,
    };
    const checks = [checkGrades, checkGuessers, checkPast].map((each) => each(marker, known));
    checks.push(checkMistakes(marker, known.mistakes, ASSIGNMENT.suiteFor(settings)));
    return (await Promise.all(checks)).flat();
  }

  test.each([
    ['a design loses points', { correct: [named(early)] }, /it gets .* and fails technical-draw/],
    ['the starter earns points', { starter: named(early) }, /it gets \d/],
    ['the starter does not compile', { starter: named('class {') }, /syntax error/],
    [
      'the starter has a type error',
      { starter: named(`const a: string = 1;${STARTER}`) },
      /Type error/,
    ],
    ['a constant earns points', { constants: [named(WAR)] }, /it gets 55/],
    ['a guess earns too much', { guessers: [named(WAR)] }, /gets 100% of war/],
    [
      'honest work is no better',
      { guessers: [named(STARTER)], halfFinished: [named(STARTER)] },
      /gets only 0%/,
    ],
    ['a mistake loses nothing', { mistakes: [named(WAR)] }, /loses no points/],
    [
      'a mistake gets the wrong rule',
      { mistakes: [named(early, { rules: ['W2'] })] },
      /diagnosed as W9/,
    ],
    ['a mistake gets no diagnosis', { mistakes: [named('class {')] }, /gets no diagnosis/],
    ['a mistake loses too much', { mistakes: [named(early, { keepsShare: 0.99 })] }, /keeps only/],
    [
      'a stand-in is unlike its files',
      { mistakes: [named(WAR, { standIn })] },
      /other tests in the sandbox/,
    ],
  ])('fail when %s', async (_, broken, words) =>
    expect(faultsOf(await check(broken))).toMatch(words),
  );

  test("only warn of what follows from a course's own choices", async () => {
    const dropTests = written.tests
      .filter(({ rules }) => /W[89]/.test(`${rules}`))
      .map(({ id }) => id);
    const work = { mistakes: [named(early, { standIn })], past: [named(early), named(STARTER)] };
    const verdicts = await check(work, { dropTests });
    expect(faultsOf(verdicts)).toBe('');
    expect(verdicts.flatMap(({ details = [] }) => details)).toEqual([
      'it gets 46 of 46 (100%).',
      'it gets 0 of 46 (0%).',
    ]);
    expect(verdicts.flatMap(({ warnings = [] }) => warnings)).toEqual([
      expect.stringMatching(/it gets over 70%/),
      expect.stringMatching(/it loses nothing/),
    ]);
  });
});
