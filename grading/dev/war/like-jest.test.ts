// A student's test file runs on Jest's `expect`, but on the sandbox's `test` and hooks.
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { implementationOf } from '../../own-tests/implementation';
import { TestFile } from '../../own-tests/test-file';
import { fromRoot } from '../../support/paths';
import { printable } from '../../support/printable';
import { node } from '../testing/grading';
import { sandboxed } from '../testing/sandboxed';
import { source } from '../testing/slips';
import { folderOf } from '../testing/trees';

const IMPORT = "import { War } from './war';\n";

const VARIED: Record<string, string> = {
  matchers: `
    test('toBe', () => expect(War.findWinner([3, 2])).toBe(1));
    it('minus zero', () => expect(War.findWinner([])).toBe(-0));
    test('toContain', () => expect([1, 0, -1]).toContain(War.findWinner([2, 2])));
    test('toThrow', () => expect(() => War.findWinner([])).toThrow());
    test('strict', () => expect({ a: undefined }).toStrictEqual({}));
    test('asymmetric', () => expect([1]).toEqual([expect.any(Number)]));
    test('assertions', () => { expect.assertions(2); expect(1).toBe(1); });
    test('hasAssertions', () => { expect.hasAssertions(); });
    test('throws text', () => { throw 'text'; });
    test.skip('skipped', () => {});
    test.todo('later');`,
  equalities: `
    test('toBe', () => expect(War.findWinner([3, 2])).toBe(-1));
    test('toEqual', () => expect(War.findWinner([3, 2])).toEqual(0));
    test('toStrictEqual', () => expect(War.findWinner([2]) > 0).toStrictEqual(false));
    test('another type', () => expect(War.findWinner([2])).toEqual(true));
    test('counted', () => { expect(1).toBe(1); expect.assertions(2); expect([]).toEqual([]); });
    test('caught', () => { try { expect(1).toBe(2); } catch (e) { expect(e.matcherResult.pass).toBe(false); } });
    test('nothing thrown', () => expect(() => War.findWinner([])).toThrow(RangeError));
    test('replaced', () => { expect.extend({ toBe: () => ({ pass: true }) }); expect(1).toBe(2); });`,
  each: `
    test.each([[[3, 2], 1], [[2, 3], 1]])('%j gives %i', (deck, result) => expect(War.findWinner(deck)).toBe(result));
    test.each([{ deck: [2], result: 1 }])('object $result', ({ deck, result }) => expect(War.findWinner(deck)).toBe(result));
    test.each\`
      deck | result
      \${[]} | \${0}
    \`('template $result', ({ deck, result }) => expect(War.findWinner(deck)).toBe(result));
    describe.each([1, 2])('block %i', (n) => { it('is one', () => expect(n).toBe(1)); });
    test.skip.each([1])('skipped %i', () => {});`,
  hooks: `
    const log: string[] = [];
    beforeAll(() => { log.push('all'); });
    beforeEach(() => { log.push('each'); });
    afterEach(() => { log.push('after'); });
    describe('inner', () => {
      beforeEach(async () => { await null; log.push('inner'); });
      afterAll(() => { log.push('closed'); });
      test('first', () => expect(log).toEqual(['all', 'each', 'inner']));
    });
    test('second', () => expect(log.slice(3)).toEqual(['after', 'closed', 'each']));
    describe('broken', () => { beforeAll(() => { throw new Error('x'); }); test('a', () => {}); test('b', () => {}); });
    describe('broken after', () => { afterEach(() => { throw new Error('x'); }); test('c', () => {}); });`,
  async: `
    import fc from 'fast-check';
    import assert from 'node:assert';
    test('resolves', () => expect(Promise.resolve(War.findWinner([2]))).resolves.toBe(1));
    test('rejects', async () => { await expect(Promise.resolve(1)).rejects.toBe(1); });
    test('done', (done) => { setTimeout(done, 5); });
    test('done with an error', (done) => { done(new Error('x')); });
    test('done too early', (done) => { done(); expect(War.findWinner([2])).toBe(0); });
    test('timer', async () => { await new Promise((resolve) => setTimeout(resolve, 5)); });
    test('too slow', () => new Promise((resolve) => setTimeout(resolve, 300)), 20);
    test('assert', () => assert.strictEqual(War.findWinner([2]), 0));
    test('deep assert', () => assert.deepStrictEqual({ a: 1, b: new Set([2]) }, { b: new Set([2]), a: 1 }));
    test('true property', () => fc.assert(fc.property(fc.integer(), (card) => War.findWinner([card]) === 1)));
    test('false property', () => fc.assert(fc.property(fc.array(fc.integer()), (deck) => War.findWinner(deck) === 1)));
    test('async property', () => fc.assert(fc.asyncProperty(fc.nat(), async (n) => n >= 0)));`,
  timers: `
    beforeEach(() => { jest.useFakeTimers(); });
    afterEach(() => { jest.useRealTimers(); });
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    test('far', async () => { const done = sleep(60_000); await jest.advanceTimersByTimeAsync(60_000); await done; });
    test('not far enough', async () => { const done = sleep(10); await jest.advanceTimersByTimeAsync(5); await done; }, 50);`,
  mocks: `
    afterEach(() => { jest.restoreAllMocks(); });
    test('fn', () => { const f = jest.fn((n) => n + 1); f(1); expect(f).toHaveBeenCalledWith(1); expect(f).toHaveReturnedWith(2); });
    test('not called', () => expect(jest.fn()).toHaveBeenCalled());
    test('silenced', () => { const log = jest.spyOn(console, 'log').mockImplementation(() => {}); console.log(1); expect(log).toHaveBeenCalledTimes(1); });
    test('spied', () => { const spy = jest.spyOn(War, 'findWinner'); expect(War.findWinner([2])).toBe(1); expect(spy).toHaveBeenCalledTimes(1); });
    test.concurrent('concurrent', async () => expect(1).toBe(2));`,
  modifiers: `
    expect.extend({ toBeAResult: (value) => ({ pass: Math.abs(value) <= 1, message: () => 'no' }) });
    test('own matcher', () => expect(War.findWinner([2])).toBeAResult());
    test('own matcher, negated', () => expect(War.findWinner([2])).not.toBeAResult());
    test('resolves.not', () => expect(Promise.resolve(1)).resolves.not.toBe(1));
    test('rejects.not', () => expect(Promise.reject(1)).rejects.not.toBe(2));
    test('used twice', () => { const one = expect(1); one.toBe(1); one.not.toEqual(2); });
    test('no matcher', async () => { await expect(1); });
    test('misspelt matcher', () => expect(1).toBee(1));
    test('two arguments', () => expect(1, 'why').toBe(1));`,
  imports: `
    import * as all from 'fast-check';
    import fc, { nat, property } from 'fast-check';
    const cards = nat();
    test('named', () => all.assert(property(cards, (card) => War.findWinner([card]) === 1)));
    test('copied', () => expect({ ...fc }.nat).toBe(nat));
    test('class', () => expect(cards).toBeInstanceOf(all.Arbitrary));`,
};

const [asSolution, asStudent] = [sandboxed('war.ts'), sandboxed('war.test.ts')];

test('verdicts and names agree with real Jest', () => {
  const files = Object.entries(VARIED).map(([name, code]) => [`${name}.test.ts`, IMPORT + code]);
  const transform = { '\\.ts$': fromRoot('grading', 'bin', 'own-source.js') };
  const folder = folderOf({
    ...Object.fromEntries(files),
    'war.ts': source('solution/war.ts'),
    'package.json': JSON.stringify({ jest: { transform } }),
  });
  symlinkSync(fromRoot('node_modules'), path.join(folder, 'node_modules'), 'junction');
  const real = JSON.parse(
    node([require.resolve('jest/bin/jest'), '--json', '-i'], { cwd: folder }).stdout,
  );
  const subject = {
    file: 'war.test.ts',
    tested: { 'war.ts': ['War.findWinner'] },
    reloaded: ['war.ts'],
    correct: [implementationOf(asSolution(source('solution/war.ts')))],
  };
  let compared = 0;
  for (const [name, code] of files) {
    const { tests } = new TestFile(asStudent(code), subject);
    const inJest = real.testResults.find((suite) => suite.name.endsWith(name)).assertionResults;
    expect(tests.map((each) => [each.name, each.status.replace('stopped', 'failed')])).toEqual(
      inJest.map((each) => [
        [...each.ancestorTitles, each.title].join(' › '),
        each.status.replace(/pending|todo/, 'skipped'),
      ]),
    );
    if (name.startsWith('equalities')) {
      const words = ({ failureMessages: [text] }) => text && printable(text).split('\n    at ')[0];
      expect(tests.map(({ ending }) => ending!.fault?.message)).toEqual(inJest.map(words));
    }
    compared += inJest.length;
  }
  expect(compared).toBe(61);
});
