import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { War } from '../../../solution/war';
import { OWN_TESTS } from '../../../tests/public/own-tests';
import { fromRoot } from '../../support/paths';
import { graderOf, messagesOf, node } from '../../dev/testing/grading';
import { source } from '../../dev/testing/slips';
import { folderOf } from '../../dev/testing/trees';
import { SandboxedCode } from '../sandboxed-code';

const grade = graderOf(['own-tests']);
const IMPORT = "import { War } from './war';\n";
const tests = (code: string, more = {}) => grade({ 'war.test.ts': IMPORT + code, ...more });
const SOLUTION = source('solution/war.test.ts').replace(IMPORT, '');
const PLAY_ALL = '[[], [0], [2], [11, 8], [12, 14, 12]].forEach((deck) => War.findWinner(deck));';

describe('these earn 0', () => {
  test.concurrent.each([
    ['an empty file', ''],
    ['tests that assert nothing', SOLUTION.replace(/\.to(Be|Equal)\(.*\);/g, ';')],
    ['tests that always fail', `test('t', () => { ${PLAY_ALL} expect(1).toBe(2); });`],
    [
      'counting runs',
      `test('t', () => { ${PLAY_ALL} const all = globalThis as any; all.n = (all.n ?? 0) + 1; expect(all.n).toBe(1); });`,
    ],
    [
      'a slow test that needs the one before it',
      `let ran = false; const slow = () => { for (let i = 0; i < 1e6; i++); }; test('a', () => { slow(); ran = true; }); test('b', () => { ${PLAY_ALL} expect(ran).toBe(true); });`,
    ],
    [
      'reading the source',
      `test('t', () => { ${PLAY_ALL} expect(String(War.findWinner)).not.toMatch(/1000|1e3|rules/); });`,
    ],
    [
      'watching built-ins or the clock',
      `test('t', () => { let n = 0; const { push } = Array.prototype; Array.prototype.push = function (...a) { n++; return push.apply(this, a); }; const t = Date.now(); ${PLAY_ALL} expect([n, Date.now() - t]).toEqual([0, 0]); });`,
    ],
  ])('%s', async (_, code) => {
    expect(await tests(code)).toMatchObject({ status: 'graded', score: 0 });
  });
});

test.concurrent('the decks in the assignment text earn something, but under half', async () => {
  const rows = [...source('starter/README.md').matchAll(/\| `((?:\[|repeat).*)` \| (-?\d) \|/g)];
  const checks = rows.map(
    ([, deck, result]) => `test('t', () => expect(War.findWinner(${deck})).toBe(${result}));`,
  );
  const result = await tests(
    `const repeat = (a: number[], n: number) => Array(n).fill(a).flat();\n${checks.join('\n')}`,
  );
  expect(rows).toHaveLength(9);
  expect(messagesOf(result)).not.toMatch(/left out/);
  expect(result.score).toBeGreaterThan(0);
  expect(result.score).toBeLessThan(7.5);
  expect(result.notes.at(-1)!.message).toMatch(/W5 \(where the spoils go\): missed \d of 3/);
});

test.concurrent('bad tests are named and left out, and the rest count', async () => {
  const bad = {
    wrong: 'expect(War.findWinner([3, 2])).toBe(-1);',
    endless: 'while (true) War.findWinner([]);',
    slow: 'for (let a = [0]; ; ) a = [...a, 1];',
    waiting: 'await new Promise(() => {});',
    inside: 'expect((War as any).battles).toBeUndefined();',
    constructs: 'new (War as any)();',
    other: "new (require('./simple-war').SimpleWar)();",
    mocks: 'jest.fn();',
    snapshot: 'expect(1).toMatchSnapshot();',
    fractions: 'War.findWinner([1.5]);',
  };
  const code = Object.entries(bad).map(
    ([name, body]) => `test('${name}', async () => { ${body} });`,
  );
  const result = await tests(
    SOLUTION.replace(/^(?=describe)/m, () => code.join('\n')),
    { 'war.ts': 'syntax error(' },
  );
  expect(result.score).toBe(15);
  expect(result.notes.map(({ message }) => /^"(\w+)".* left out/.exec(message)?.[1])).toEqual(
    Object.keys(bad),
  );
  expect(messagesOf(result)).toMatch(/jest.fn, which is outside the part of Jest/);
});

test.concurrent('faults outside any test are named, and the rest count', async () => {
  const result = await tests(
    `${SOLUTION}\ndescribe('d', () => { for (;;); });\ntest(War.describeResult(0), () => {});`,
  );
  expect(result.score).toBe(15);
  expect(messagesOf(result)).toMatch(
    /describe block itself[^]*endless loop[^]*outside any test[^]*War.describeResult/,
  );
});

test.concurrent('a huge deck and a frozen deck are ordinary tests', async () => {
  const result = await tests(`test('t', () => {
    expect(War.findWinner(Array(30000).fill(7))).toBe(0);
    expect(War.findWinner(Object.freeze([3, 2]))).toBe(1);
  });`);
  expect(result.tests.find(({ id }) => id === 'catches-w10-1')!.status).toBe('passed');
});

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
  only: `
    test('plain', () => {});
    test.only('focused', () => {});
    describe.only('block', () => { test('inside', () => expect(1).toBe(2)); test.skip('skipped', () => {}); });
    describe.skip('off', () => { test.only('still off', () => {}); });`,
  async: `
    import fc from 'fast-check';
    import assert from 'node:assert';
    test('resolves', () => expect(Promise.resolve(War.findWinner([2]))).resolves.toBe(1));
    test('rejects', async () => { await expect(Promise.resolve(1)).rejects.toBe(1); });
    test('done', (done) => { setTimeout(done, 5); });
    test('done with an error', (done) => { done(new Error('x')); });
    test('timer', async () => { await new Promise((resolve) => setTimeout(resolve, 5)); });
    test('too slow', () => new Promise((resolve) => setTimeout(resolve, 300)), 20);
    test('assert', () => assert.strictEqual(War.findWinner([2]), 0));
    test('deep assert', () => assert.deepStrictEqual({ a: 1, b: new Set([2]) }, { b: new Set([2]), a: 1 }));
    test('true property', () => fc.assert(fc.property(fc.integer(), (card) => War.findWinner([card]) === 1)));
    test('false property', () => fc.assert(fc.property(fc.array(fc.integer()), (deck) => War.findWinner(deck) === 1)));
    test('async property', () => fc.assert(fc.asyncProperty(fc.nat(), async (n) => n >= 0)));`,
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

test('verdicts and names agree with real Jest', async () => {
  const files = Object.entries(VARIED).map(([name, code]) => [`${name}.test.ts`, IMPORT + code]);
  const folder = folderOf({
    ...Object.fromEntries(files),
    'war.ts': source('solution/war.ts'),
    'tsconfig.json': source('tsconfig.json'),
    'package.json': JSON.stringify({ jest: { preset: 'ts-jest' } }),
  });
  symlinkSync(fromRoot('node_modules'), path.join(folder, 'node_modules'), 'junction');
  const real = JSON.parse(
    node([require.resolve('jest/bin/jest'), '--json', '-i'], { cwd: folder }).stdout,
  );
  let compared = 0;
  for (const [name, code] of files) {
    const student = new SandboxedCode({ files: { 'war.test.ts': code }, notes: [] }, {}, 1);
    const correct = [() => (deck) => ({ value: War.findWinner(deck) })];
    const own = await student.ownTests({ ...OWN_TESTS, correct }).finally(() => student.end());
    const theirs = real.testResults.find((suite) => suite.name.endsWith(name)).assertionResults;
    expect(own.tests.map((each) => [each.name, each.status.replace('refused', 'failed')])).toEqual(
      theirs.map((each) => [
        [...each.ancestorTitles, each.title].join(' › '),
        each.status.replace(/pending|todo/, 'skipped'),
      ]),
    );
    compared += theirs.length;
  }
  expect(compared).toBe(50);
});
