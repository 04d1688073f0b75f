import { describe, expect, test } from '@jest/globals';
import { formatText } from '../formats/text';
import { graderOf, messagesOf, scoreOf } from '../dev/testing/grading';
import { doing } from '../dev/testing/sandboxed';
import { edit, SIMPLE_WAR, source, WAR } from '../dev/testing/slips';

// At the usual limits, each endless loop would take many seconds to stop.
const grade = graderOf(['simple-war', 'war'], 1, { limitScale: 0.2 });
const withWar = (war: string, more = {}) =>
  grade({ 'simple-war.ts': SIMPLE_WAR, 'war.ts': war, ...more });
const starting = (code: string) => edit(WAR, 'War.spoils = [];', `War.spoils = []; ${code}`);

describe('broken code costs its own part', () => {
  test.each([
    ['an endless loop', doing('while (true) {}'), /endless loop at war.ts:3/],
    ['a file that the compiler gives up on', '['.repeat(20_000), /war.ts cannot be compiled/],
  ])('%s', async (_, war, words) => {
    const result = await withWar(war);
    expect(result).toMatchObject({ status: 'graded', score: 30, maxScore: 85, diagnosis: [] });
    expect(messagesOf(result)).toMatch(words);
  });

  test('a loop on one deck leaves the other tests their points', async () => {
    const result = await withWar(starting('while (deck[0] === -3);'));
    expect(result.tests.filter(({ score }) => score === 0).map(({ id }) => id)).toEqual([
      'any-integers',
    ]);
  });

  test('piles that games share cost one test', async () => {
    const shared = edit(SIMPLE_WAR, /private readonly/g, 'static').replace(
      /this\.(\w+(Draw|Winning)|table)\b/g,
      'SimpleWar.$1',
    );
    expect((await grade({ 'simple-war.ts': shared })).score).toBe(28.5);
  });

  test('a missing file is reported once', async () => {
    const result = await grade({ 'war.ts': WAR });
    expect(result.score).toBe(55);
    expect(formatText(result).match(/is missing/g)).toHaveLength(1);
  });

  test('a changed ADT is not used', async () => {
    const result = await withWar(WAR, {
      'simple-war.ts': edit(SIMPLE_WAR, /\.pop\(\)/g, '.draw()'),
      'adt/index.ts': source('starter/adt/index.ts'),
      'adt/stack.ts': edit(source('starter/adt/stack.ts'), 'pop(): T', 'draw(): T'),
    });
    expect(messagesOf(result)).toMatch(/draw is not a function/);
  });

  test('state on globalThis costs the W10 test alone', async () => {
    const result = await withWar(
      edit(WAR, /War\.battles/g, '(globalThis as any).n').replace(').n = 0', ').n ??= 0'),
    );
    expect(scoreOf(result, 'war')).toBe(54);
    expect(result.diagnosis.map(({ rules }) => rules)).toEqual([['W10']]);
  });
});

describe('correct code keeps its points', () => {
  test('a top-level statement that never ends is passed over, with a note', async () => {
    const result = await withWar(`for (;;);\n${WAR}`);
    expect(result.score).toBe(85);
    expect(messagesOf(result)).toContain('war.ts:1 was passed over, because it never ends');
  });

  test('a flood of output is capped', async () => {
    const result = await withWar(
      starting("for (let i = 0; i < 1000; i++) console.log('x'.repeat(i), deck);"),
    );
    expect(result.score).toBe(85);
    expect(Math.max(...result.tests.map(({ output = '' }) => output.length))).toBeLessThan(5000);
  });

  test('a type error is noted with its line', async () => {
    const modern = '[...new Map([[1, 2]]).keys()].toSorted().at(-1)!.toFixed().padEnd(2);';
    const result = await withWar(`const wrong: string = 1;\n${modern}\n${WAR}`);
    expect(result.score).toBe(85);
    expect(result.notes).toMatchObject([
      { kind: 'type-error', location: { file: 'war.ts', line: 1 } },
    ]);
  });
});
