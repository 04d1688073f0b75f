import { describe, expect, test } from '@jest/globals';
import { formatText } from '../formats/text';
import { graderOf, messagesOf, scoreOf } from '../dev/testing/grading';
import { edit, SIMPLE_WAR, source, WAR } from '../dev/testing/slips';

const grade = graderOf(['simple-war', 'war']);
const withWar = (war: string, more = {}) =>
  grade({ 'simple-war.ts': SIMPLE_WAR, 'war.ts': war, ...more });
const doing = (body: string) =>
  `export class War {\n  static findWinner(deck: number[]): any {\n    ${body}\n  }\n}`;
const starting = (code: string) => edit(WAR, 'War.spoils = [];', `War.spoils = []; ${code}`);

describe('broken code costs its own part, and is explained', () => {
  test.concurrent.each([
    ['a fast loop', doing('while (true) {}'), /endless loop at war.ts:3/],
    ['a loop that catches its stop', doing('for (;;) try { for (;;); } catch {}'), /endless loop/],
    ['a slow loop', doing('for (let a: number[] = []; ; ) a = [...a, 1, 2];'), /time limit/],
    ['a loop at import', `${WAR}\ndo {} while (true);`, /imported.*endless loop/],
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
    ['a thrown string', doing('throw "oops";'), /threw "oops", which is not an Error/],
    ['undefined', doing(''), /Got undefined/],
    ['a promise', doing('return Promise.reject(1);'), /Got a promise/],
    ['a BigInt', doing('return 1n;'), /Got the BigInt 1n/],
    ['a circular value', doing('const a: any = {}; return (a.a = a);'), /circular/],
    ['a syntax error', doing('return (;'), /war.ts has a syntax error on line 3/],
    ['a name declared twice', doing('let a; let a;'), /syntax error on line 3.*already/],
    ['no export', edit(WAR, 'export ', ''), /does not export a class War/],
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
  ])('%s', async (_, war, words) => {
    const result = await withWar(war);
    expect(result).toMatchObject({ status: 'graded', score: 30, maxScore: 85, diagnosis: [] });
    expect(messagesOf(result)).toMatch(words);
  });

  test.concurrent('piles that games share cost one test', async () => {
    const shared = edit(SIMPLE_WAR, /private readonly/g, 'static').replace(
      /this\.(\w+(Draw|Winning)|table)\b/g,
      'SimpleWar.$1',
    );
    expect((await grade({ 'simple-war.ts': shared })).score).toBe(28.5);
  });

  test.concurrent('a missing file is reported once', async () => {
    const result = await grade({ 'war.ts': WAR });
    expect(result.score).toBe(55);
    expect(formatText(result).match(/is missing/g)).toHaveLength(1);
  });

  test.concurrent('a slow loop on one deck leaves the other tests their points', async () => {
    const result = await withWar(
      starting('if (deck[0] === -3) for (let a = [0]; ; ) a = [...a, 1];'),
    );
    expect(result.tests.filter(({ score }) => score === 0).map(({ id }) => id)).toEqual([
      'any-integers',
    ]);
  });

  test.concurrent('a changed ADT is not used', async () => {
    const result = await withWar(WAR, {
      'simple-war.ts': edit(SIMPLE_WAR, /\.pop\(\)/g, '.draw()'),
      'adt/index.ts': source('starter/adt/index.ts'),
      'adt/stack.ts': edit(source('starter/adt/stack.ts'), 'pop(): T', 'draw(): T'),
    });
    expect(messagesOf(result)).toMatch(/draw is not a function/);
  });

  test.concurrent('state on globalThis costs the W10 test alone', async () => {
    const result = await withWar(
      edit(WAR, /War\.battles/g, '(globalThis as any).n').replace(').n = 0', ').n ??= 0'),
    );
    expect(scoreOf(result, 'war')).toBe(54);
    expect(result.diagnosis.map(({ rules }) => rules)).toEqual([['W10']]);
  });
});

describe('correct code keeps its points', () => {
  test.concurrent.each([
    [
      'using input that is not there',
      `const who = prompt('?');\nconst hello = \`Hi \${who}\`;\nconst [n, m] = require('fs').readFileSync(0).split(' ');\nclass Ui { static line = require('readline').createInterface(); }\n${WAR}`,
    ],
    [
      'a demo that exits',
      `${WAR}\nfunction demo() { process.exit(0); }\ndemo();\nif (process.argv[1] === new URL(import.meta.url).pathname) demo();`,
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
    ['a toJSON on every object', `(Object.prototype as any).toJSON = () => 0;\n${WAR}`],
    [
      'a long simulation at import',
      `${WAR}\nfor (let i = 0; i < 2000; i++) War.findWinner([1, 2, 2, 1]);`,
    ],
  ])('%s', async (_, war) => {
    expect((await withWar(war)).score).toBe(85);
  });

  test.concurrent('a flood of output is capped', async () => {
    const result = await withWar(
      starting("for (let i = 0; i < 1000; i++) console.log('x'.repeat(i), deck);"),
    );
    expect(result.score).toBe(85);
    expect(Math.max(...result.tests.map(({ output = '' }) => output.length))).toBeLessThan(5000);
  });

  test.concurrent('a type error is noted with its line', async () => {
    const modern = '[...new Map([[1, 2]]).keys()].toSorted().at(-1)!.toFixed().padEnd(2);';
    const result = await withWar(`const wrong: string = 1;\n${modern}\n${WAR}`);
    expect(result.score).toBe(85);
    expect(result.notes).toMatchObject([
      { kind: 'type-error', location: { file: 'war.ts', line: 1 } },
    ]);
  });
});
