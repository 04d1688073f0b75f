import { expect, test } from '@jest/globals';
import { source, WAR } from '../dev/testing/slips';
import { resetsIn } from './resets';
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
  ['nowhere', WAR],
  ['nowhere', 'let count = 0, pile;'],
  ['nowhere', inClass('static pile = []; static f() { A.pile[0] = 1; }')],
  ['nowhere', inClass('static n = 0; static f() { [1].forEach(() => this.n++); }')],
  ['own modules', 'let pile = [1];'],
  ['own modules', 'declare let count;'],
  ['own modules', 'var count = 0;'],
  ['own modules', 'const pile = [];'],
  ['own modules', 'const words = /a/g;'],
  ['own modules', 'console.log(1);'],
  ['own modules', inClass('static pile = new Map();')],
  ['own modules', inClass('static name;')],
  ['own modules', inClass('static f; static f() {}')],
  ['own modules', inClass("static n; static f() { return A.hasOwnProperty('n'); }")],
  ['own modules', inClass('static n = 0; static f() { this.n++; }') + 'class B extends A {}'],
  ['own modules', inClass('static { A.n = 1; }')],
  ['own modules', inClass('static n = 0; static f() { A.m++; }')],
  ['own modules', inClass('static f() { [1].forEach(() => this.n++); }')],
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
  const file = parse('a.ts', text);
  expect([text, stateOf(file, resetsIn(file))]).toEqual([text, state]);
});
