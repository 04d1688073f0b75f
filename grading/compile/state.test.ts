import { expect, test } from '@jest/globals';
import { source } from '../dev/testing/slips';
import { stateOf } from './state';
import { parse } from './syntax';

const inClass = (members: string) => `export class A { ${members} }`;

test.each([
  ['nowhere', source('solution/war.ts')],
  ['nowhere', source('solution/simple-war.ts')],
  [
    'nowhere',
    inClass('static readonly MOST = -3; n = 0; f() { this.n += A.MOST; return new A(); }'),
  ],
  ['nowhere', 'enum E { a } const f = () => Math.abs(E.a); export default f;'],
  ['own modules', 'let count = 0;'],
  ['own modules', 'const pile = [];'],
  ['own modules', 'const words = /a/g;'],
  ['own modules', 'console.log(1);'],
  ['own modules', inClass('static pile = [];')],
  ['own modules', inClass('static pile;')],
  ['own modules', inClass('static { A.n = 1; }')],
  ['own modules', inClass('static n = 0; static f() { A.n++; }')],
  ['own modules', inClass('static n = 0; static f() { [1].forEach(() => this.n++); }')],
  ['own modules', inClass('static f() { [(A as any).a, b] = [1, 2]; }')],
  ['own modules', inClass('static f() { [A.a satisfies number, <number>A.b] = [1, 2]; }')],
  ['own modules', inClass('static f() { for (A.card of [1]); }')],
  ['own modules', inClass('static f() { const self = this; }')],
  ['own modules', inClass('f() { return { A }; }')],
  ['own modules', "function f() { f['seen'] = true; }"],
  ['own modules', "import { B } from './b'; function f() { B.n = 1; }"],
  ['own modules', 'const f = function g() { g.n = 1; };'],
  ['own modules', inClass('constructor() { new.target.n = 1; }')],
  ['anywhere', 'function f() { Math.seen = true; }'],
  ['anywhere', 'function f() { return { globalThis }; }'],
  ['anywhere', "function f(a) { a['__proto__'].n = 1; }"],
  ['anywhere', inClass('f() { this.constructor.n = 1; }')],
  ['anywhere', "import assert from 'node:assert';"],
])('a call can leave something %s: %#', (state, text) => {
  expect([text, stateOf(parse('a.ts', text))]).toEqual([text, state]);
});
