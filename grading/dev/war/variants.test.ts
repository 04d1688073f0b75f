import { describe, expect, test } from '@jest/globals';
import { ASSIGNMENT } from '../../../tests/assignment';
import { DEFAULT_VARIANT, variantOf } from '../../../tests/public/war/variant';
import { checkText } from '../../../tests/secret/check-text';
import { restate } from '../../../tests/secret/restate/restate';
import { TEXT } from '../../../tests/secret/restate/text';
import { warStandIn } from '../../../tests/secret/stand-ins';
import { catalogueFor } from '../../../tests/secret/war/catalogue';
import { editionOf } from '../../../tests/secret/war/edition';
import { implementationsFor } from '../../../tests/secret/war/implementations';
import { WAR_MISTAKES } from '../../../tests/secret/war/mistakes';
import { pastRulesChecks } from '../../../tests/secret/war/past-rules';
import { rulebookFor } from '../../../tests/secret/war/rulebook';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { faultsIn } from '../../results/settings-schema';
import { QUICK_VARIANT } from '../testing/grading';
import { edit, source } from '../testing/slips';
import { soundnessOf } from '../testing/variant-faults';

const idsOf = ({ wrong }) => wrong.map(({ id, points }) => `${id} ${points}`);
const variantWith = (warCards, battleLimit, winningCard, spoilsOrder) =>
  variantOf({ warCards, battleLimit, winningCard, spoilsOrder });
const MIXED = variantOf(QUICK_VARIANT);

// With the default rules, which `war check` proves in CI, these have each value of each choice.
test.each([
  [
    variantWith(1, 100, 'high', 'reversed'),
    'spoils-reversed war-interleaved war-cards-reversed war-one-card short-war-more-cards-wins short-war-result-ignored',
  ],
  [MIXED, 'b-lays-first winners-cards-first war-interleaved war-b-first war-two-cards'],
  [variantWith(4, 101, 'high', 'as-laid'), 'war-four-cards spoils-as-laid'],
  [variantWith(5, 120, 'low', 'reversed'), 'spoils-reversed war-five-cards'],
])('%j is as sound as the default', async (variant, harmless) => {
  const edition = editionOf(variant);
  expect((await soundnessOf(edition)).faults).toEqual([]);
  const leftOut = catalogueFor(variant).filter(
    ({ id }) => !edition.mistakes.some((each) => each.id === id),
  );
  expect(leftOut.map(({ id }) => id).join(' ')).toBe(harmless);
  expect(idsOf(implementationsFor(edition))).toEqual(idsOf(implementationsFor()));
});

test.each([
  { warCards: 0 },
  { warCards: 2.5 },
  { battleLimit: 99 },
  { winningCard: 'lo' },
  { cards: 2 },
])('the rules %j are refused', (rules) => {
  expect(faultsIn({ rules }, ASSIGNMENT.rulesSchema)).toMatch(Object.keys(rules)[0]);
  expect(faultsIn({ pastRules: [{}, rules] }, ASSIGNMENT.rulesSchema)).toMatch('pastRules[1]');
});

test("Part 3's ids do not move when the list is added to or reordered", () => {
  const added = WAR_MISTAKES.map((each) =>
    each.id === 'spoils-reversed' ? { ...each, ownTestPoints: 1 } : each,
  ).reverse();
  const now = implementationsFor(undefined, added).wrong;
  const before = implementationsFor().wrong;
  expect(before.find(({ id }) => id === 'catches-w5-3').actsAsIf).toMatch(/on top/);
  for (const { id, actsAsIf } of before)
    expect(now).toContainEqual(expect.objectContaining({ id, actsAsIf }));
  expect(now.map(({ id }) => id)).toContain('catches-spoils-reversed');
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

describe('past rules', () => {
  const past = [{}, { battleLimit: 1500 }, { spoilsOrder: 'reversed' }];
  const [check] = pastRulesChecks(editionOf(DEFAULT_VARIANT), past).feedback;
  const reviewOf = (student) =>
    check.body(student).then(
      () => [],
      ({ feedback }) => feedback.review,
    );
  const playing = (rules, changes = {}) =>
    warStandIn({ ...rulebookFor(variantOf(rules)), ...changes });

  test.each([1, 2])('a program that plays by number %i is flagged', async (index) => {
    expect(await reviewOf(playing(past[index]))).toMatchObject([
      { kind: 'past-rules', message: expect.stringContaining(`pastRules[${index}]`) },
    ]);
  });

  test('one that is only near to them is not', async () => {
    expect(await reviewOf(playing({ battleLimit: 1501 }))).toEqual([]);
    expect(await reviewOf(playing(past[2], { whenShort: () => 0 }))).toEqual([]);
  });

  test('a correct one is asked about one deck for each', async () => {
    const right = playing({});
    const asked = [];
    const call = (target, jobs) => (asked.push(...jobs), right.call(target, jobs));
    expect(await reviewOf({ call })).toEqual([]);
    expect(asked).toHaveLength(2);
  });
});
