import { describe, expect, test } from '@jest/globals';
import { transformSync } from 'esbuild';
import { fromRoot } from '../support/paths';
import { readTexts, treeOf } from '../support/tree';
import { findLeaks } from './leaks';
import { secretCodeIn } from './secrets';

const read = (folder: string) => readTexts(fromRoot('grading/samples/bowling', folder));
const [starter, { 'bowling.ts': solution }] = [read('starter'), read('solution')];
const model = readTexts(fromRoot('solution'))['war.ts'];
const visible = read('tests')['bowling.test.ts'];
const hidden = read('tests')['secret/bowling.test.ts'];

function leaksIn(files: Record<string, string | Buffer>, sources = {}) {
  const all = {
    starter,
    solution: { 'bowling.ts': solution },
    tests: {
      'tests/bowling.test.ts': visible,
      'tests/secret/bowling.test.ts': hidden,
      'tests/secret/model.ts': model,
    },
    ...sources,
  };
  const code = secretCodeIn(all, ['bowling.ts']);
  const tree = treeOf(files as Record<string, string>);
  return findLeaks(tree, { ...code, hiddenIds: ['whole-games'], seed: 123456789 });
}

const FROM_SOLUTION = 'holds code from solution/bowling.ts';
const encoded = (encoding: BufferEncoding) => Buffer.from(solution).toString(encoding);

test.each([
  ['notes.md', solution, FROM_SOLUTION],
  ['renamed.ts', solution.replaceAll('total', 'sum').replaceAll('start', 'at'), FROM_SOLUTION],
  [
    'small.js',
    transformSync(solution, { loader: 'ts', minifyWhitespace: true }).code,
    FROM_SOLUTION,
  ],
  ['base64.txt', encoded('base64').replace(/.{76}/g, '$&\n'), FROM_SOLUTION],
  ['hex.txt', encoded('hex'), FROM_SOLUTION],
  ['address.txt', encodeURIComponent(solution), FROM_SOLUTION],
  [
    'page.html',
    solution.replace(/[<>]/g, (sign) => (sign === '<' ? '&lt;' : '&gt;')),
    FROM_SOLUTION,
  ],
  ['wide.txt', Buffer.from(`\uFEFF${solution}`, 'utf16le'), FROM_SOLUTION],
  ['commented.ts', solution.replace(/^/gm, '// '), FROM_SOLUTION],
  ['data.json', JSON.stringify({ model }), 'holds code from tests/secret/model.ts'],
  ['examples.md', hidden, 'holds code from tests/secret/bowling.test.ts'],
  ['game.js.map', '{}', 'holds a source map'],
  ['old.tgz', '', 'is an archive, which cannot be scanned'],
  ['more.ts', "const id = 'whole-games';", 'names the hidden test whole-games'],
  ['seed.ts', 'const n = 123_456_789;', 'holds the grading seed'],
  ['tests/secret/empty.ts', '', 'is in a secret folder'],
])('%s is a leak, for its own reason', (name, content, reason) => {
  expect(leaksIn({ [name]: content })).toEqual([`${name} ${reason}.`]);
});

test('a solution of one line is found too', () => {
  const short =
    'export const isLeap = (y: number) => y % 4 === 0 && (y % 100 > 0 || y % 400 === 0);';
  expect(leaksIn({ 'a.md': `Hint: ${short}` }, { solution: { 'bowling.ts': short } })).toEqual([
    `a.md ${FROM_SOLUTION}.`,
  ]);
});

test('the starter, the visible tests and a longer number are no leak', () => {
  expect(leaksIn({ ...starter, visible, digits: '01234567890' })).toEqual([]);
});

test('hidden tests may have the shape of visible ones, and repeat their lines', () => {
  const tests = {
    'tests/a.test.ts': visible,
    'tests/secret/a.test.ts': visible.replaceAll('scoreOf', 'play') + visible,
  };
  expect(leaksIn({ 'tests/a.test.ts': visible }, { tests })).toEqual([]);
});

describe('a skeleton', () => {
  const leaksOf = (skeleton: string) =>
    leaksIn({ 'bowling.ts': skeleton }, { starter: { 'bowling.ts': skeleton } });

  test('may give a whole method of the solution', () => {
    expect(leaksOf(solution.replace('this.rolls.push(pins);', '// TODO'))).toEqual([]);
  });

  test.each([
    ['in a comment', `${starter['bowling.ts']}${solution.replace(/^/gm, '// ')}`],
    ['under another name', starter['bowling.ts'] + solution.replace('Bowling', 'Reference')],
    ['a second time', starter['bowling.ts'] + solution],
    ['as all that it holds', `// TODO\n${solution}`],
  ])('may not have the solution %s', (_, skeleton) => {
    expect(leaksOf(skeleton)).toEqual([`bowling.ts ${FROM_SOLUTION}.`]);
  });
});
