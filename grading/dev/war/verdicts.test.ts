import { describe, expect, test } from '@jest/globals';
import { halfFinished } from '../../../tests/support/secret/war/half-finished';
import { DEFAULT_VARIANT } from '../../../tests/support/variant';
import { formatText } from '../../formats/text';
import { graderOf, scoreOf } from '../testing/grading';
import { doing } from '../testing/sandboxed';
import { edit, SIMPLE_WAR, SIMPLE_WAR_SLIPS, source, WAR, WAR_SLIPS } from '../testing/slips';

const PARTS = ['simple-war', 'war'];
const grade = graderOf(PARTS, 1, { repairKeeps: 0, limitScale: 0.5 });
const fixture = (name: string) => ({
  'war.ts': source(`grading/dev/fixtures/verdicts/${name}.ts`),
});
const failedInPart2 = ({ tests }) =>
  tests.filter(({ part, status }) => part === 'war' && status !== 'passed').map(({ id }) => id);

// `war check` tries every mistake on the model, so a few slips will do here.
test.each([
  ['zero is no card', 'tie goes to the player'],
  ['skips war battles', 'no check for the end'],
])('the slips "%s" and "%s" each lose some points, and are given their rule', async (...names) => {
  const [war, simple] = names.map((name) =>
    [...WAR_SLIPS, ...SIMPLE_WAR_SLIPS].find((slip) => slip[0] === name),
  );
  const result = await grade({
    'war.ts': edit(WAR, war[2], war[3]),
    'simple-war.ts': edit(SIMPLE_WAR, simple[2], simple[3]),
  });
  expect(scoreOf(result, 'simple-war')).toBeLessThan(30);
  expect(scoreOf(result, 'war')).toBeLessThan(55);
  expect(scoreOf(result, 'war')).toBeGreaterThanOrEqual(33);
  for (const diagnosis of [result.diagnosis, result.visibleDiagnosis])
    expect(diagnosis.map(({ rules }) => rules[0])).toEqual([simple[1], war[1]]);
});

describe('a test fails only for its own checks', () => {
  const ABOUT_SIDE_EFFECTS = ['deck-unchanged', 'no-memory', 'any-deck-unchanged', 'relabelling'];

  test.each([
    ['hangs', 'while (War.a.length < 20); return War.war()'],
    ['throws', "throw new Error('TODO: write War.war')"],
  ])('code that %s on a tie still leaves its array unchanged', async (_, onTie) => {
    const failed = failedInPart2(
      await grade({ 'war.ts': edit(WAR, 'return War.war()', `{ ${onTie}; }`) }),
    );
    expect(failed).toContain('war-three-cards');
    expect(failed.filter((id) => ABOUT_SIDE_EFFECTS.includes(id))).toEqual([]);
  });

  test('spoils that are kept for the next game fail one test', async () => {
    const shared = edit(source('solution/war.ts'), 'private spoils', 'static spoils');
    const kept = edit(shared, /this\.spoils/g, 'War.spoils');
    expect(failedInPart2(await grade({ 'war.ts': kept }))).toEqual(['no-memory']);
  });

  test('a constant gets nothing, and is told which tests wait', async () => {
    const { score, tests } = await grade({ 'war.ts': doing('return 0;') });
    expect(score).toBe(0);
    for (const id of ABOUT_SIDE_EFFECTS)
      expect(tests.find((each) => each.id === id).message).toMatch(/waits until/);
  });

  test('a draw may be -0', async () => {
    expect((await grade({ 'war.ts': edit(WAR, /return 0/g, 'return -0') })).score).toBe(55);
  });
});

describe('the rule against guessing', () => {
  test('lets a guess pass the tests that it gets right, and keep 15% even if it hangs', async () => {
    const result = await grade(fixture('guess-that-hangs'));
    expect(failedInPart2(result)).not.toContain('higher-card-wins');
    expect(result.score).toBe(8.25);
    expect(formatText(result)).toMatch(/^\s*A program that plays no game keeps at most 15%/m);
    expect(source('starter/README.md')).toMatch(/plays no game[^.]*keeps at most 15%/);
  });

  test('gives a program with several bugs no less when one of them is mended', async () => {
    const better = fixture('better-program');
    const worse = await grade({ 'war.ts': edit(better['war.ts'], 'battles++;', '') });
    expect([worse.score, (await grade(better)).score]).toEqual([29, 32]);
  });

  test('sends a table of answers to a person', async () => {
    const table = doing(`const known = { '3,2': 1, '2,3': -1, '5,2': 1, '2,4': -1, '7': 1, '': 0 };
      return known[deck.join()] ?? 0;`);
    const { review } = await grade({ 'war.ts': table });
    expect(review.map(({ kind }) => kind)).toContain('table-of-answers');
  });
});

test('each step of the order of work passes more visible tests, the first ones first', async () => {
  const [battles] = Object.values(halfFinished(DEFAULT_VARIANT));
  const steps = [
    edit(battles, 'const cardA', "throw new Error('TODO'); const cardA"),
    battles,
    edit(WAR, /War.battles === 1000/g, 'War.battles === 3000'),
  ];
  const firstFailures = [];
  for (const step of steps) firstFailures.push(failedInPart2(await grade({ 'war.ts': step }))[0]);
  expect(firstFailures).toEqual(['higher-card-wins', 'war-three-cards', 'war-battles-count']);
});

describe('with repairs', () => {
  const grade = graderOf(PARTS, 1, { pastRules: [{ winningCard: 'low' }] });
  const lastTerms = edit(source('solution/war.ts'), 'cardA > cardB', 'cardA < cardB');

  test("last term's solution gets none, and staff are told both scores", async () => {
    const { score, parts, review } = await grade({ 'war.ts': lastTerms });
    expect(score).toBeLessThan(20);
    expect(parts[1].repair).toBeUndefined();
    expect(review.find(({ kind }) => kind === 'past-rules').message).toMatch(
      new RegExp(`winningCard low[^]*earns ${score} of 55[^]*38\\.5`),
    );
  });

  test("code that is only near to last term's rules is not flagged", async () => {
    const { review } = await grade({ 'war.ts': edit(lastTerms, 'LIMIT = 1000', 'LIMIT = 1001') });
    expect(review.map(({ kind }) => kind)).not.toContain('past-rules');
  });

  test('dealing to the computer first is one slip', async () => {
    const swapped = edit(
      SIMPLE_WAR,
      /playerDraw(\.push[^]*?)computerDraw(\.push)/,
      'computerDraw$1playerDraw$2',
    );
    expect((await grade({ 'simple-war.ts': swapped })).score).toBe(21);
  });
});
