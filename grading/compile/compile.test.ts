import { expect, test } from '@jest/globals';
import { bounded } from './bounded';
import { Compiler } from './compiler';
import { transpile } from './transpile';
import { typeErrors } from './type-check';

const times = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join('');

test.each([
  ['backtracking', `${'async<a>(a='.repeat(32)}1${')'.repeat(32)}`, /too much time or memory/],
  [
    'a string that doubles',
    `enum E { a0 = 'xx', ${times(27, (i) => `a${i + 1} = a${i} + a${i},`)} }`,
    /too much time or memory/,
  ],
  ['deep brackets', `${'['.repeat(20_000)}${']'.repeat(20_000)}`, /nested too deeply/],
])('the compiler gives up on %s, and goes on working', (_, source, words) => {
  const compiler = new Compiler();
  expect(compiler.forOneEntry()('a.ts', source)).toMatchObject({
    syntaxError: expect.stringMatching(words),
    isWholeFile: true,
  });
  expect(compiler.gaveUpOn(source)).toBe(true);
  expect(transpile('a.ts', 'export const a: number = 1;')).toHaveProperty('code');
});

test('a syntax error that makes the compiler throw keeps its line', () => {
  expect(transpile('a.ts', '\nif (1 === import X) {}')).toEqual({
    syntaxError: 'Expression expected.',
    line: 2,
  });
});

test('a type that doubles costs only the notes on types', () => {
  const doubled = (count: number) =>
    `type D<S extends string> = \`\${S}\${S}\`;\nconst x: ${'D<'.repeat(count)}'x'${'>'.repeat(count)} = 1;`;
  expect(typeErrors(['a.ts'], { 'a.ts': doubled(26) }, {})).toEqual([]);
  expect(typeErrors(['a.ts'], { 'a.ts': doubled(2) }, {})).toMatchObject([
    { location: { line: 2 } },
  ]);
});

test('bounded work gives its value, or nothing if it throws', () => {
  expect(bounded(() => bounded(() => 1))).toBe(1);
  expect(bounded(() => JSON.parse('{'))).toBeUndefined();
});
