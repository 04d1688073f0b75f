import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assignmentIn } from '../cli/assignment';
import { authoredRubric } from '../dev/testing/grading';
import { fileOf } from '../dev/testing/trees';
import { source } from '../dev/testing/slips';
import { applyPolicy } from './policy';
import { loadSettings } from './load-settings';
import { pointsIn } from './rubric';
import { score } from './score';
import { DEFAULT_SETTINGS } from './settings';
import { jsonSchemaOf } from './settings-schema';

const ASSIGNMENT = assignmentIn();
const authored = authoredRubric();
const rubricWith = (policy) => applyPolicy(authored, { ...DEFAULT_SETTINGS, ...policy });
const pointsOf = (rubric, id) => rubric.tests.find((each) => each.id === id)?.points;
const load = (text: string) => loadSettings(ASSIGNMENT, fileOf('war.settings.json', text));

test("a part's points are spread in proportion, and add up exactly", () => {
  const authored = rubricWith({});
  const holds = (cents: number) => {
    const rubric = rubricWith({ points: { war: cents / 100 } });
    expect([pointsIn(rubric, 'war'), rubric.parts[1].points]).toEqual([cents / 100, cents / 100]);
    for (const { id, points } of authored.tests.filter(({ part }) => part === 'war')) {
      expect(Math.abs(pointsOf(rubric, id) - (points * cents) / 5500)).toBeLessThan(0.01);
    }
  };
  fc.assert(fc.property(fc.nat(20_000), holds), { numRuns: 25 });
});

test("a test's own points stand, inside its part's or beside them", () => {
  const both = rubricWith({ points: { war: 60, 'technical-draw': 4 } });
  expect([pointsOf(both, 'technical-draw'), pointsIn(both, 'war')]).toEqual([4, 60]);
  expect(pointsIn(rubricWith({ points: { 'technical-draw': 4 } }), 'war')).toBe(57);
});

test('a dropped test leaves the maximum, and a credited one passes for everyone', () => {
  const rubric = rubricWith({ dropTests: ['spoils-order'], creditTests: ['technical-draw'] });
  const failed = { status: 'failed', feedback: { summary: 'No.' } };
  const result = score(rubric, Object.fromEntries(rubric.tests.map(({ id }) => [id, failed])));
  expect([result.score, result.maxScore]).toEqual([2, 98.5]);
});

test.each([
  [
    { dropTests: ['spoil-order'] },
    /no test has the id "spoil-order". The nearest are spoils-order,/,
  ],
  [{ points: { limit: 1 } }, /nearest are .*limit-for-both/],
  [{ points: { war: 3, 'technical-draw': 4 } }, /war has 3, but .* add up to 4/],
  [{ dropTests: ['no-memory'], creditTests: ['no-memory'] }, /both drop and credit no-memory/],
  [{ dropParts: ['four'] }, /some, but not all, of simple-war/],
])('%j is refused', (policy, words) => expect(() => rubricWith(policy)).toThrow(words));

test('settings may hold a BOM, comments and trailing commas', async () => {
  const settings = await load(
    '\uFEFF{ // this term\n "$schema": "x", "points": { "war": 0.07, }, }',
  );
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, points: { war: 0.07 } });
});

test.each([
  ['{\n"seed": 1\n"limitScale": 2 }', /comma expected on line 3/],
  ['{ "sed": 1 }', /Unrecognized key: "sed"[^]*The settings are seed/],
  ['{ "rules": { "warCards": 9 } }', /rules.warCards/],
  ['{ "repairKeeps": 70 }', /repairKeeps/],
])('%s is refused', (text, words) => expect(load(text)).rejects.toThrow(words));

test('the shipped JSON Schema is the one that checks the settings', () => {
  expect(JSON.parse(source('docs/settings.schema.json'))).toEqual(
    jsonSchemaOf(ASSIGNMENT.rulesSchema),
  );
});
