import { describe, expect, test } from '@jest/globals';
import { ASSIGNMENT } from '../../tests/assignment';
import { rubricOf } from '../run/assignment';
import { knownWork } from '../../tests/secret/known-work';
import { DEFAULT_SETTINGS } from '../results/settings';
import { graderOf } from '../dev/testing/grading';
import { edit, source, WAR } from '../dev/testing/slips';
import { checkGrades } from './check-grades';
import { checkRubric } from './check-rubric';

const rubric = rubricOf(ASSIGNMENT, DEFAULT_SETTINGS);
const text = source('starter/README.md');
const faultsOf = (verdicts) => verdicts.flatMap(({ faults }) => faults).join('\n');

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

  test('fails when the text loses a rule', () => {
    expect(faultsOf(checkRubric(rubric, edit(text, '| W7 |', '| |')))).toMatch(/cites W7/);
  });
});

describe('the grades', () => {
  const grade = graderOf(['war']);
  const named = (war: string) => ({ name: 'it', files: { 'war.ts': war } });
  const mistake = (war: string, more = {}) => [
    { ...named(war), part: 'war', rules: ['W9'], ...more },
  ];
  const nothing = { correct: [], starter: knownWork().starter, constants: [], mistakes: [] };
  const early = edit(WAR, /=== 1000/g, '=== 999');

  test.concurrent.each([
    ['a design loses points', { correct: [named(early)] }, /it gets .* and fails technical-draw/],
    ['the starter earns points', { starter: named(early) }, /it gets \d/],
    ['the starter does not compile', { starter: named('class {') }, /syntax error/],
    [
      'the starter has a type error',
      { starter: named(`const a: string = 1;${source('starter/war.ts')}`) },
      /Type error/,
    ],
    ['a constant earns points', { constants: [named(WAR)] }, /it gets 55/],
    ['a mistake loses nothing', { mistakes: mistake(WAR) }, /loses no points/],
    [
      'a mistake gets the wrong rule',
      { mistakes: mistake(early, { rules: ['W2'] }) },
      /diagnosed as W9/,
    ],
    [
      'a mistake gets no diagnosis',
      { mistakes: mistake('export const War = 1;') },
      /gets no diagnosis/,
    ],
    ['a mistake loses too much', { mistakes: mistake(early, { keepsShare: 0.99 }) }, /keeps only/],
  ])('fail when %s', async (_, broken, words) => {
    expect(faultsOf(await checkGrades(rubric, { ...nothing, ...broken }, grade))).toMatch(words);
  });
});
