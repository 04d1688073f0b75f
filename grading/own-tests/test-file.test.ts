import { expect, test } from '@jest/globals';
import { sandboxed } from '../dev/testing/sandboxed';
import { implementationOf } from './implementation';
import { TestFile } from './test-file';

const [asProgram, asTests] = [sandboxed('half.ts'), sandboxed('half.test.ts')];
const doing = (body: string) =>
  implementationOf(asProgram(`export function half(n: number) { ${body} }`));
const CORRECT = doing("if (n < 0) throw new RangeError('negative'); return n / 2;");

const fileOf = (tests: string, reloaded: string[] = []) =>
  new TestFile(asTests(`import { half } from './half';\n${tests}`), {
    file: 'half.test.ts',
    tested: { 'half.ts': ['half'] },
    reloaded,
    correct: [CORRECT],
  });

test("a failing toThrow gives Jest's message", () => {
  const { tests } = fileOf(`
    test('nothing thrown', () => expect(() => half(2)).toThrow(RangeError));
    test('another class', () => expect(() => half(-2)).toThrow(TypeError));
    test('right', () => expect(() => half(-2)).toThrow(RangeError));`);
  expect(tests.map(({ ending }) => ending!.fault?.message)).toEqual([
    expect.stringMatching(/Expected constructor: RangeError\s+Received function did not throw/),
    expect.stringMatching(/Expected constructor: TypeError\s+Received constructor: RangeError/),
    undefined,
  ]);
});

test.each([
  ['is never reached', 'if (half(2) === 1) expect(half(4)).toBe(2);'],
  ['has its failure swallowed', 'try { expect(half(2)).toBe(1); } catch {}'],
  ['accepts the other answer', 'expect([1, 7]).toContain(half(2));'],
])('a check that %s catches nothing', (_, body) => {
  const attempt = fileOf(`test('t', () => { ${body} });`).tryOn(doing('return 7;'));
  expect(attempt).toMatchObject({ overlookedBy: { name: 't' } });
  expect(attempt.caughtBy).toBeUndefined();
});

test.each([
  ['the program never ends', 'expect(half(2)).toBe(1);', 'for (;;);'],
  ['the test tries to catch the stop', 'expect(() => half(2)).not.toThrow();', 'for (;;);'],
  ['the test waits for the right answer', 'const got = half(2); while (got !== 1);', 'return 7;'],
])('a run that has to be stopped catches nothing: %s', (_, body, wrong) => {
  const attempt = fileOf(`test('t', () => { ${body} });`).tryOn(doing(wrong));
  expect(attempt).toMatchObject({ stoppedIn: { name: 't' } });
  expect(attempt.caughtBy).toBeUndefined();
});

test('the tests after one that has to be stopped can still catch the program', () => {
  const file = fileOf("test.each([2, 4])('%i', (n) => expect(half(n)).toBe(n / 2));");
  expect(file.tryOn(doing('while (n === 2); return 0;')).caughtBy!.name).toBe('4');
});

test('a program keeps its state between calls, unless its file is loaded afresh for each', () => {
  const tests = `test('t', () => { for (const n of [2, 4, 6]) expect(half(n)).toBe(n / 2); });`;
  const counting = implementationOf(
    asProgram('let calls = 0; export const half = (n: number) => (++calls > 2 ? 0 : n / 2);'),
  );
  expect(fileOf(tests).tryOn(counting).caughtBy!.name).toBe('t');
  expect(fileOf(tests, ['half.ts']).tryOn(counting).caughtBy).toBeUndefined();
});
