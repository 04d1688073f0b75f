import { describe, expect, test } from '@jest/globals';
import { checkText } from '../../../tests/support/secret/check-text';
import { rulesSchema } from '../../../tests/support/secret/rules-schema';
import { restate } from '../../../tests/support/secret/variants/restate';
import { TEXT } from '../../../tests/support/secret/variants/text-phrases';
import { readTests, withDecks } from '../../../tests/support/secret/variants/written-tests';
import { catalogueFor } from '../../../tests/support/secret/war/catalogue';
import { withPart3List } from '../../../tests/support/secret/war/part3-list';
import { DEFAULT_VARIANT, variantOf } from '../../../tests/support/variant';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { faultsIn } from '../../results/settings-schema';
import { QUICK_VARIANT } from '../testing/grading';
import { edit, source } from '../testing/slips';

const MIXED = variantOf(QUICK_VARIANT);

describe('a written test', () => {
  const rewritten = (text: string, variant = MIXED, ...more: number[][]) => {
    const [written] = readTests(text, variant);
    return withDecks(written, [...written.checks.map(({ deck }) => deck), ...more], variant);
  };

  test('keeps the formula of a long deck, with the numbers and the result of the variant', () => {
    expect(rewritten('expect(War.findWinner(repeat([2, 1], 999))).toBe(A_WINS);')).toBe(
      'expect(War.findWinner(repeat([1, 2], 99))).toBe(A_WINS);',
    );
  });

  test('holds fewer wars where the limit is high', () => {
    const high = variantOf({ warCards: 5, battleLimit: 2000 });
    expect(rewritten('gives([...wars(998), 2, 1], A_WINS)', high)).toBe(
      'gives([...repeat([2, 1], 1988).concat(wars(10)), 2, 1], A_WINS)',
    );
  });

  test('gets added decks in its own form', () => {
    expect(rewritten('[gives([3, 2], 1)]', MIXED, [2, 3])).toBe(
      '[gives([3, 2], -1), gives([2, 3], 1)]',
    );
  });

  test('is left alone where its deck cannot be read', () => {
    const text = 'expect(War.findWinner(deck)).toBe(DRAW);';
    expect(rewritten(text)).toBe(text);
  });
});

test.each([
  { warCards: 0 },
  { warCards: 2.5 },
  { battleLimit: 99 },
  { winningCard: 'lo' },
  { cards: 2 },
])('the rules %j are refused', (rules) => {
  expect(faultsIn({ rules }, rulesSchema)).toMatch(Object.keys(rules)[0]);
  expect(faultsIn({ pastRules: [{}, rules] }, rulesSchema)).toMatch('pastRules[1]');
});

test("Part 3's ids and points are the same where a variant makes a listed mistake harmless", () => {
  const listOf = (variant, harmless = '') =>
    withPart3List(
      catalogueFor(variant).filter(({ id }) => id !== harmless),
      variant,
    ).flatMap(({ id, ownTest }) =>
      ownTest ? [{ id, test: `${ownTest.id} ${ownTest.points}` }] : [],
    );
  const [usual, mixed] = [listOf(DEFAULT_VARIANT), listOf(MIXED, 'war-b-first')];
  expect(usual).toContainEqual({ id: 'spoils-on-top', test: 'catches-w5-3 0.5' });
  expect(mixed.map(({ test }) => test)).toEqual(usual.map(({ test }) => test));
  expect(new Set(mixed.map(({ id }) => id)).size).toBe(26);
});

describe('the text', () => {
  const text = source('starter/README.md');
  const mixed = restate('README.md', text, TEXT, MIXED);

  test('follows the rules however it is saved or wrapped', () => {
    const saved = edit(text, 'A adds three cards', 'A adds three\ncards').replaceAll('\n', '\r\n');
    expect(restate('README.md', saved, TEXT, MIXED)).toBe(mixed);
  });

  test('is refused once a rule that has to change has been reworded', () => {
    const reworded = edit(text, 'no matter who won', 'whoever won');
    expect(() => restate('README.md', reworded, TEXT, MIXED)).toThrow(/no longer has these words/);
    expect(restate('README.md', reworded, TEXT, variantOf({ warCards: 4 }))).toMatch('whoever won');
  });

  test.each([
    ['`[2, 3]` | 1', '`[2, 3]` | -1', /gives -1 for \[2, 3\], not 1/],
    ['[1, 2], 99)', '[1, 2], 100)', /gives 1 for \[1, 2\]x100, not 0/],
    ['B takes 8', 'B takes 6', /game for \[2, 2, 8/],
    ['## Points', 'Stop after 1000 battles.', /"1000 battles"/],
    ['## Points', 'Lay down 3 cards.', /"3 cards"/],
  ])('fails the check with %s changed to %s', (from, to, words) => {
    const { faults } = checkText({ ...DEFAULT_SETTINGS, rules: MIXED }, edit(mixed, from, to));
    expect(faults).toEqual([expect.stringMatching(words)]);
  });
});
