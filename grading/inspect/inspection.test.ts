import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { transformSync } from 'esbuild';
import { source } from '../dev/testing/slips';
import { fromRoot } from '../support/paths';
import { Inspection } from './inspection';

const GIVEN = 'grading/dev/fixtures/beginners/given';
const compiled = (text: string) =>
  transformSync(text, { loader: 'ts', format: 'cjs', logLevel: 'silent' }).code;

const PASSES_VALUES_ON = new Proxy(
  {},
  {
    get:
      () =>
      (...given) =>
        given.at(-1),
  },
);

function load(text: string, trial: object) {
  const module = { exports: {} };
  const quiet = new Proxy({}, { get: () => () => {} });
  const run = new Function(
    'module',
    'exports',
    '$$watch',
    '$$on',
    'console',
    'process',
    compiled(text),
  );
  run(module, module.exports, PASSES_VALUES_ON, trial, quiet, { stdout: quiet });
  return module.exports;
}

test.each(readdirSync(fromRoot(GIVEN)).filter((name) => /^correct-0[12467]/.test(name)))(
  '%s plays alike when watched, and with its edits switched off',
  (name) => {
    const text = source(`${GIVEN}/${name}/war.ts`);
    const inspection = new Inspection({ 'war.ts': text });
    const edits = inspection.smallEdits();
    expect(edits.length).toBeGreaterThan(100);
    const answers = (code: string) => {
      const { War } = load(code, {});
      return [
        [2, 4, 3],
        [3, 2],
        [2, 2, 8, 6, 9, 7, 10, 11, 5, 6, 4, 4],
      ].map((deck) => War.findWinner(deck));
    };
    expect(answers(inspection.switched(edits).files['war.ts'])).toEqual([-1, 1, -1]);
    expect(answers(inspection.watched().files['war.ts'])).toEqual([-1, 1, -1]);
  },
);

test('a switch does just what its edit does', () => {
  const text = `export function f(n: number) {
    let sum = 0
    const items = [n, 2]
    items.push(n > 1 && n < 4 || n === 0 ? 5 : -1)
    if (n % 2 === 0) sum += items.pop()!
    else sum -= items[0]
    return sum + items.length
  }`;
  const inspection = new Inspection({ 'f.ts': text });
  const { files, trials } = inspection.switched(
    inspection.smallEdits().filter(({ remark }) => !/only once|repeated/.test(remark)),
  );
  const answers = ({ f }) =>
    [0, 1, 2, 3].map((n) => {
      try {
        return f(n);
      } catch {
        return 'throws';
      }
    });
  const code = compiled(files['f.ts']);
  expect(trials.size).toBeGreaterThan(50);
  for (const [edit, trial] of trials) {
    const applied = inspection.apply(edit)['f.ts'];
    if (/^\s*(items|n) (\+?=|-=)/m.test(applied)) continue;
    expect([applied, answers(load(code, trial))]).toEqual([applied, answers(load(applied, {}))]);
  }
});

test.each([
  [
    'a missing }',
    'function f() {\n  if (a) {\n    b();\n  c();\n}\n',
    5,
    'function f() { if (a) { b(); } c(); }',
  ],
  ['a missing )', 'if (a === 0 {\n  b();\n}', 1, 'if (a === 0) { b(); }'],
  ['a missing {', 'while (a)\n  b();\n  c();\n}\n', 4, 'while (a) { b(); c(); }'],
  ["Python's and", 'if (a and b) c();', 1, 'if (a && b) c();'],
  ["Python's elif", 'if (a) b();\nelif (c) { d(); }', 2, 'if (a) b(); else if (c) { d(); }'],
  ['a missing comma', 'f(a b);', 1, 'f(a, b);'],
])('%s is mended', (_, text, line, meant) => {
  const inspection = new Inspection({ 'f.ts': text });
  const mended = inspection
    .syntaxEdits({ file: 'f.ts', line })
    .map((edit) => compiled(inspection.apply(edit)['f.ts']).replace(/\s/g, ''));
  expect(mended).toContain(compiled(meant).replace(/\s/g, ''));
});

test('only what can be a number is asked whether it can be 0', () => {
  const text = `function has(n: number): boolean { return n > 0; }
    function f(pile: number[], done: boolean) {
      const card = pile[0], isShort = pile.length < 3;
      if (isShort || done || has(1) || pile.includes(2)) return 1;
      if (card) return 2;
    }`;
  const asked = new Inspection({ 'f.ts': text })
    .smallEdits()
    .filter(({ remark }) => /is 0, and not only when/.test(remark));
  expect(asked.flatMap(({ lines }) => lines)).toEqual([5]);
});

test.each([
  ['its own class', 'class Game { pile = []; deal() { const pile = [1]; } }', true],
  [
    'a parent class',
    'class Table { pile = []; } class Game extends Table { deal() { const pile = [1]; } }',
    true,
  ],
  [
    'an unrelated class',
    'class Table { pile = []; } class Game { deal() { const pile = [1]; } }',
    false,
  ],
])('a variable named like a field of %s', (_, text, mayBeTheField) => {
  const inspection = new Inspection({ 'f.ts': text });
  const edited = inspection.smallEdits().map((edit) => inspection.apply(edit)['f.ts']);
  expect(edited.some((each) => each.includes('this.pile = [1]'))).toBe(mayBeTheField);
});

test('a remark about a trap agrees with the types', () => {
  const text = `class Pile { size() { return 0; } }
    export const f = (a: { rank: number }, b: { rank: number }) => a > b;
    export const g = (a: number, b: number) => a > b;
    export const h = (pile: Pile, cards: number[]) => pile.size() + cards.size();
    export function i(cards: number[]) { cards = cards.slice(1); return cards; }`;
  const inspection = new Inspection({ 'f.ts': text });
  const linesWith = (words: RegExp) =>
    inspection
      .smallEdits()
      .filter(({ remark }) => words.test(remark))
      .flatMap(({ lines }) => lines);
  expect([linesWith(/two objects/), linesWith(/slice/)]).toEqual([[2], []]);
  const [edit] = inspection.crashEdits({ file: 'f.ts', line: 4 });
  expect(inspection.apply(edit)['f.ts']).toContain('pile.size() + cards.length');
});

test('a value with no type lacks only the methods that no class has', () => {
  const text = `class Pile { size() { return 0; } }
    export const f = (items, pile, seen) => items.append(pile.size()) + seen.add(1);`;
  const inspection = new Inspection({ 'f.ts': text });
  const edited = inspection
    .crashEdits({ file: 'f.ts', line: 2 })
    .map((edit) => inspection.apply(edit)['f.ts']);
  expect(edited).toEqual([expect.stringContaining('items.push(pile.size()) + seen.add(1)')]);
});

test.each([
  ['items.isEmpty()', 'items.length === 0'],
  ['!items.isEmpty()', 'items.length !== 0'],
  ['items.add(items.remove(0))', 'items.push(items.shift())'],
  ['items.append(1)', 'items.push(1)'],
  ['len(items)', 'items.length'],
])('%s is written %s', (foreign, written) => {
  const inspection = new Inspection({
    'f.ts': `export const f = (items: number[]) => ${foreign};`,
  });
  const [edit] = inspection.crashEdits({ file: 'f.ts', line: 1 });
  expect(inspection.apply(edit)['f.ts']).toContain(`=> ${written};`);
  expect(edit.remark).toContain('TypeScript writes');
});

test.each([
  ['(n: number) => (n && 4 ? 1 : 0)', 'n & 4'],
  ['(grid: number[][], x: number, y: number) => grid[x][y]', 'grid[y][x]'],
  ['(text: string, at: number) => text.substring(at, 3)', 'text.substring(at, at + 3)'],
  ["(name: string) => 'Hello, ${name}'", '`Hello, ${name}`'],
  ["() => 'fourty-two'", "'forty-two'"],
  ["(text: string) => text.replace(/\\d/g, '')", '/\\D/g'],
  ['(seen: Set<string>, letter: string) => seen.add(letter)', 'letter.toLowerCase()'],
  ["(text: string) => text.split(' ').map((word) => word)", 'Number(word)'],
  ["(counts: Map<string, number>) => counts.get('a') + 1", "(counts.get('a') ?? 0) + 1"],
  ['(a: number, b: number) => a - b', 'Math.abs(a - b)'],
  ['(items: number[], at: number) => at === items.length', 'items.length - 1'],
  ['([ones, tens]: number[]) => 10 * tens + ones', '[tens, ones]'],
  ["function () { console.log('Hello'); }", "return 'Hello';"],
])('an edit of %s gives %s', (slip, meant) => {
  const inspection = new Inspection({ 'f.ts': `export const f = ${slip};` });
  const edits = inspection.smallEdits(undefined, '"forty-two"');
  expect(edits.map((edit) => inspection.apply(edit)['f.ts'])).toContainEqual(
    expect.stringContaining(meant),
  );
});

test('an edit in a chain of calls stands at the line of its own call', () => {
  const text = 'export const f = (items: number[]) => items\n  .map(Math.abs)\n  .reverse();';
  const edits = new Inspection({ 'f.ts': text }).smallEdits();
  expect(edits.find(({ remark }) => remark.includes('reverse left out')).lines).toEqual([3]);
});
