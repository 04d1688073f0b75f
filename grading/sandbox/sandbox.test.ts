import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { doing, sandboxed } from '../dev/testing/sandboxed';
import { edit, source, WAR } from '../dev/testing/slips';
import { describe as show } from './inside/values';

const codeOf = sandboxed('war.ts');
const starting = (code: string) => edit(WAR, 'War.spoils = [];', `War.spoils = []; ${code}`);
const CASES = [
  [[3, 2], 1],
  [[2, 3], -1],
  [[2, 2], 0],
] as const;

type Exports = { War: { findWinner(deck: unknown): unknown } };

/**
 * Returns the answers to some decks, each on a fresh load, or what the student is told in their
 * place.
 */
function answersOf(war: string, decks: readonly unknown[], others = {}) {
  const code = codeOf(war, { 'simple-war.ts': 'export class SimpleWar {}', ...others });
  return decks.map((deck) => {
    const { value, problem } = code.use('war.ts', ({ War }: Exports) => War.findWinner(deck));
    return problem?.summary ?? value;
  });
}

const results = (body: string, top = '') => answersOf(top + doing(body), [[1], [2], [3]]);

describe('broken code is explained', () => {
  test.each([
    ['a fast loop', doing('while (true) {}'), /endless loop at war.ts:3/],
    ['a loop that catches its stop', doing('for (;;) try { for (;;); } catch {}'), /endless loop/],
    [
      'a slow loop',
      doing('for (let a: number[] = []; ; ) a = [...a, 1, 2];'),
      /endless loop at war.ts:3/,
    ],
    ['an exception at import', `${WAR}\nnull.a;`, /being imported.*TypeError/],
    [
      'printing for ever',
      doing("for (const line = 'x'.repeat(1e4); ; ) console.log(line);"),
      /printed without end/,
    ],
    [
      'a built-in that is too new',
      doing('return Math.sumPrecise([1]);'),
      /sumPrecise is newer than ES2025/,
    ],
    [
      'a built-in that cannot be interrupted',
      doing('for (;;) new Array(2 ** 32 - 1).indexOf(1);'),
      /time limit/,
    ],
    ['recursion', doing('return War.findWinner(deck) + 1;'), /overflowed the stack at war.ts/],
    [
      'runaway memory',
      doing('const a = []; for (;;) a.push(new Array(1e6).fill(1));'),
      /out of memory/,
    ],
    [
      'runaway typed arrays',
      doing('const a = []; for (;;) a.push(new Uint8Array(1e7).fill(1));'),
      /out of memory/,
    ],
    [
      'process.exit',
      doing('try { process.exit(0); } catch { return 1; }'),
      /process.exit at war.ts:3/,
    ],
    ['an exception', doing('return (deck as any).a.b;'), /exception at war.ts:3: TypeError/],
    [
      'a spread of nothing',
      doing('return [...deck.a];'),
      /at war.ts:3: TypeError: deck.a is not iterable/,
    ],
    [
      'a spread of a number',
      doing('return [...deck.length];'),
      /at war.ts:3: TypeError: deck.length is not iterable/,
    ],
    [
      'a call on a copy',
      doing('return [...deck, ...deck].foo();'),
      /TypeError: [^$]*\.foo is not a function/,
    ],
    [
      'a pattern filled from nothing',
      doing('const [a] = deck.a?.slice(0);'),
      /TypeError: undefined is not iterable/,
    ],
    ['a thrown string', doing('throw "oops";'), /threw "oops", which is not an Error/],
    ['undefined', doing(''), /Got undefined/],
    ['a BigInt', doing('return 1n;'), /Got the BigInt 1n/],
    ['a circular value', doing('const a: any = {}; return (a.a = a);'), /circular/],
    ['a syntax error', doing('return (;'), /war.ts has a syntax error on line 3/],
    ['a name declared twice', doing('let a; let a;'), /syntax error on line 3.*already/],
    [
      'the solution, re-exported',
      "export { War } from '../solution/war';",
      /not in the submission/,
    ],
    [
      'reading a file',
      doing("return require('fs').readFileSync('solution/war.ts');"),
      /"fs" is not available/,
    ],
    [
      'code from a string',
      doing("return deck.constructor.constructor('return process')();"),
      /EvalError/,
    ],
    [
      'a forged result',
      doing(
        'console.log(\'{"replies":[],"end":"done"}\'); (globalThis as any).expect = () => 0; JSON.stringify = () => "1"; return 5;',
      ),
      /Got 5/,
    ],
  ])('%s', (_, war, words) => {
    const [answer] = answersOf(war, [[3, 2]]);
    expect(typeof answer === 'string' ? answer : `Got ${show(answer)}`).toMatch(words);
  });
});

describe('correct code is right', () => {
  test.each([
    [
      'using input that is not there',
      `const who = prompt('?');\nconst hello = \`Hi \${who}\`;\nconst [n, m] = require('fs').readFileSync(0).split(' ');\nclass Ui { static line = require('readline').createInterface(); }\n${WAR}`,
    ],
    [
      'a demo that exits',
      `${WAR}\nfunction demo() { process.exit(0); }\ndemo();\nif (process.argv[1] === new URL(import.meta.url).pathname) demo();`,
    ],
    ['a loop at import', `${WAR}\ndo {} while (true);`],
    [
      'a call of main that sets up',
      `let one = 0;\n${doing('return one * Math.sign(deck[0] - deck[1]);')}\nfunction main() { one = 1; }\nmain();`,
    ],
    [
      'decorators that run at import',
      `const sides: number[] = [];\nconst side = (n: number) => () => void sides.push(n);\n@side(0) class A {}\n@side(1) class B {}\n${doing('return Math.sign(deck[sides[0]] - deck[sides[1]]);')}`,
    ],
    [
      'the built-ins of ES2025',
      doing(`const { 0: [a], 1: [b] } = Object.groupBy(deck, (_, i) => i % 2);
        const same = new Set([a]).intersection(new Set([b])).size;
        return same ? 0 : deck.values().map((card) => Math.sign(card - b)).toArray()[0];`),
    ],
    ['a call of main that never ends', `${WAR}\nfunction main() { for (;;); }\nmain();`],
    [
      'reading input first',
      `import * as fs from 'fs';\nconst deck = JSON.parse(fs.readFileSync(0, 'utf8'));\n${WAR}\nconsole.log(War.findWinner(deck.cards));\nprocess.exit(0);`,
    ],
    [
      'readline and top-level await',
      `import { createInterface } from 'node:readline/promises';\n${WAR}\nconst line = await createInterface(process.stdin).question('?');\nif (import.meta.url) console.log(line);`,
    ],
    [
      'unused imports',
      `import os from 'os';\nimport 'child_process';\nimport { SimpleWar } from './simple-war';\n${WAR}`,
    ],
    [
      'assert, structuredClone and the clock',
      `import assert from 'node:assert';\n${starting('assert(structuredClone(deck).length >= 0); performance.now(); new Date();')}`,
    ],
    [
      'a helper added to a built-in',
      `Object.defineProperty(Math, 'top', { value: 1 });\nObject.defineProperty(Array.prototype, 'top', { value: 1 });\n${WAR}`,
    ],
    [
      'spreads and copies in every place',
      doing(`let a, b, rest; for ([a, ...rest] of [deck]); ({ b: [b, ...[]] } = { b: rest });
        const none = (undefined as any)?.slice(1), [...text] = 'ab'.slice(0), own = { concat: () => 1 }.concat();
        const copy = (): number[] => { return[a].concat(b) }
        const [first, second] = [...new Set([[...copy()]])][0]
        return none ?? Math.sign(Math.max(...[first]) - second) * own * (text.length - 1)`),
    ],
    ['a toJSON on every object', `(Object.prototype as any).toJSON = () => 0;\n${WAR}`],
    [
      'a long simulation at import',
      `${WAR}\nfor (let i = 0; i < 200; i++) War.findWinner([1, 2, 2, 1]);`,
    ],
    [
      'fields, parameter properties and a call of super',
      `class Base { constructor(protected readonly given: number[]) {} }
      export class War extends Base {
        private a = this.cards[0]; #b = this.given[1] + this.a * 0
        constructor(private cards: number[]) { super(cards) }
        static findWinner = (deck: number[]) => new War(deck).result
        get result() { return Math.sign(this.a - this.#b) }
      }`,
    ],
    [
      'a namespace and enums, with no semicolons',
      `const WIN = 1
      enum Result { A = WIN, B = -WIN, Draw = 0 }
      export namespace War {
        const line = prompt('?')
        export const findWinner = ([a, b]: number[]) => a > b ? Result.A : a < b ? Result.B : Result.Draw
      }
      function main() { for (;;); }
      if (WIN) main()
      else console.log(1)`,
    ],
    [
      'loops with no braces',
      doing(`let n = 0; outer: for (const card of deck) do if (++n) continue outer; while (card)
      if (n) while (n < 9) n++; else n = 0
      return Math.sign(deck[0] - deck[1]) // The end.`),
    ],
    ...[
      "async function main() { prompt('?'); }\nmain();",
      "async function main() { await null; prompt('?'); }\nmain().catch(() => {});",
      'async function main() { await null; for (;;); }\nexport const done = main();',
      "try { prompt('?'); } catch {}",
      "const line = (() => { try { return prompt('?'); } catch { return ''; } })();",
    ].map((top) => [`a stop that does not reach the top level: ${top}`, `${WAR}\n${top}`]),
    ['an awaited import', `export const { question } = await import('node:readline');\n${WAR}`],
    [
      'an enum that counts on from a constant',
      `const ONE = 1, LOW = -ONE; enum A { X = LOW } const FIRST = A.X;
      enum Result { B = FIRST, Draw, A }
      ${doing('return deck[0] > deck[1] ? Result.A : deck[0] < deck[1] ? Result.B : Result.Draw;')}`,
    ],
    [
      'a bracket after a line with no semicolon',
      `class Ranks {
        static all = Array(3) as number[]
        [Symbol.iterator]() {}
      }
      ${doing(`let [b, a] = deck
      const card = (x: unknown) => x as number
      [a, b] = [b, a]
      return Math.sign(card(a) - b)`)}`,
    ],
    [
      'an exported or awaited call of main',
      `let one = 0;\nfunction main() { for (;;); }\nexport const result = main();
      try { one = 1; await main(); } catch {}
      ${doing('return one * Math.sign(deck[0] - deck[1]);')}`,
    ],
    ['a default export', edit(WAR, 'export class', 'export default class')],
    [
      'a default export under another name',
      WAR.replace('export class', 'export default class').replaceAll('War', 'Game'),
    ],
    [
      'a default export that holds the class',
      `${edit(WAR, 'export class', 'class')}\nexport default { War };`,
    ],
    ['a CommonJS export', `${edit(WAR, 'export class', 'class')}\nmodule.exports = War;`],
  ])('%s', (_, war) => {
    const decks = CASES.map(([deck]) => [...deck]);
    expect(answersOf(war, decks)).toEqual(CASES.map(([, result]) => result));
  });
});

test.each([
  'War',
  'this',
  'Math',
  'console',
  'process.env',
  'globalThis',
  'Object.getPrototypeOf(deck)',
  'Map',
])('nothing that a call leaves on %s reaches the next', (holder) => {
  expect(results(`const held = ${holder}; return (held.n = (held.n ?? 0) + 1);`)).toEqual([
    1, 1, 1,
  ]);
});

test('nor does a built-in that a call replaces', () => {
  const body = 'const { abs } = Math; Math.abs = (n) => abs(n) + 1; return Math.abs(0);';
  expect(results(body)).toEqual([1, 1, 1]);
});

test('a default export stands for its own name, whatever that ends in', () => {
  const code = codeOf('export default function percentError() { return 5; }');
  expect(code.use('war.ts', ({ percentError }) => percentError()).value).toBe(5);
});

test.each([
  ['a changed field', 'card.value = 3', { value: 3, suit: 'x' }],
  ['a new field', 'card.owner = 1', { value: 2, suit: 'x', owner: 1 }],
  ['a deleted field', 'delete card.suit', { value: 2 }],
  ['a renamed field', 'card.kind = card.suit; delete card.suit', { value: 2, kind: 'x' }],
])('the caller sees %s in what it passed', (_, change, expected) => {
  const card = { value: 2, suit: 'x' };
  answersOf(doing(`const [card] = deck; ${change}`), [[card]]);
  expect(card).toStrictEqual(expected);
});

test("every clock is the sandbox's own", () => {
  const format = "new Intl.DateTimeFormat('en', { year: 'numeric' })";
  const years = `${format}.format(), ${format}.formatToParts()[0].value, new Date().getFullYear()`;
  expect(results(`return [${years}, ${format}.format(0)].join();`)[0]).toBe('2020,2020,2020,1970');
});

test("assert and structuredClone agree with Node's", () => {
  const checks = `[
    () => assert.strict.equal(1, '1'), () => assert.equal(1, '1'),
    () => assert.throws(() => { throw new Error('a'); }, /no match/),
    () => assert.throws(() => { throw new TypeError('a'); }, TypeError),
    () => assert.deepEqual([1], ['1']), () => assert.deepStrictEqual([1], ['1']),
    () => assert.notDeepEqual([1], [1]), () => assert.match('a', /b/), () => assert.strictEqual(0, -0),
    () => assert.deepStrictEqual(new Date(0), new Date(1)), () => assert(util.isDeepStrictEqual([1], [1])),
    () => assert.deepStrictEqual(structuredClone(new Map([[1, [2]]])), new Map([[1, [2]]])),
    () => structuredClone({ f() {} }),
  ].map((check) => { try { check(); return 'passes'; } catch { return 'fails'; } }).join()`;
  const imports = "const assert = require('node:assert'), util = require('node:util');\n";
  const inNode = execFileSync(process.execPath, ['-p', `{ ${imports}${checks} }`], {
    encoding: 'utf8',
  });
  expect(results(`return ${checks};`, imports)[0]).toBe(inNode.trim());
});

test.each([
  ['a variable', 'export let n = 0;', '', '++n'],
  ['a static field', '', 'private static n = 0;', '++this.n'],
  ["a helper's variable", "import { next } from './next';", '', 'next()'],
])('what a call leaves in %s lasts for its session and no longer', (_, before, field, count) => {
  const code = codeOf(
    `${before} export class War { ${field} static findWinner() { return ${count}; } } //`,
    { 'next.ts': 'let n = 0; export const next = () => ++n;' },
  );
  const twice = () =>
    code.use('war.ts', ({ War }: Exports) => [War.findWinner([]), War.findWinner([])]).value;
  expect([twice(), twice()]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test('a call after one that was stopped starts afresh', () => {
  const war = `let n = 0;\n${doing('n++; while (deck[0] === 2); return n;')}`;
  expect(answersOf(war, [[1], [2], [3]])).toEqual([1, expect.stringMatching(/endless/), 1]);
});

test('the common parts of Node are there', () => {
  const top = `import { EventEmitter } from 'node:events';\nimport { promisify } from 'util';\n`;
  const [found] = results(
    `const seen: unknown[] = [];
    new EventEmitter().on('x', (value) => seen.push(value)).emit('x', 1);
    const controller = new AbortController();
    controller.signal.addEventListener('abort', () => seen.push(controller.signal.reason));
    controller.abort('why');
    seen.push(Buffer.from('é').toString('hex'), btoa('a'), typeof promisify(setTimeout)(1).then);
    return [...seen, setTimeout(() => {}).refresh().unref().hasRef()].join();`,
    top,
  );
  expect(found).toBe('1,why,c3a9,YQ==,function,true');
});

test('every Node offers the same built-ins', () => {
  // This fails on a Node with a new built-in. Supply or refuse it in newer-built-ins.ts.
  const [names] = results(`
    const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    const owners = { globalThis, Object, Array, Math, JSON, Promise, Map, Set, String, Number, RegExp, Error, Date, Iterator };
    const listed = (name, owner) => Object.getOwnPropertyNames(owner ?? {}).sort().map((key) => name + '.' + key);
    return Object.entries({ ...owners, iterator })
      .flatMap(([name, owner]) => [...listed(name, owner), ...listed(name + '#', owner.prototype)])
      .join(' ');`);
  expect((names as string).split(' ')).toEqual(
    source('grading/dev/fixtures/built-ins.txt').trim().split(/\s+/),
  );
});
