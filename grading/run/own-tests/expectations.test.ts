import { describe, expect, test } from '@jest/globals';
import { sandboxed } from '../../dev/testing/sandboxed';
import { Sandbox } from '../../sandbox/sandbox';
import { SLOW_STEPS } from './runner';

const subject = { file: 'game.ts', owner: 'Game', method: 'play' };
const right = () => (deck: unknown) => ({ value: (deck as number[]).length });
const wrongOnTwo = () => (deck: unknown) => {
  const { length } = deck as number[];
  return { value: length === 2 ? -2 : length };
};

/** Whether the file catches the wrong implementation, and how often it ran again to tell. */
function verdictOn(code: string) {
  const files = { 'game.test.ts': `import { Game } from './game';\n${code}` };
  return sandboxed(files, async (student) => {
    const own = await student.ownTests({ file: 'game.test.ts', subject, correct: [right] });
    const { run } = Sandbox.prototype;
    let reruns = 0;
    Sandbox.prototype.run = function (...request) {
      reruns++;
      return run.apply(this, request);
    };
    const catches = await own.catches(wrongOnTwo).finally(() => (Sandbox.prototype.run = run));
    return {
      counted: own.tests.filter(({ status }) => status === 'passed').length,
      catches,
      reruns,
    };
  });
}

const inTest = (body: string) => `test('t', () => { ${body} });`;
const CHECK = 'expect(Game.play([7, 8])).toBe(2)';

test.each([
  ['a number', inTest(`expect(Game.play([7])).toBe(1); ${CHECK};`)],
  ['a name', `const TWO = 2; it('t', () => expect(Game.play([7, 8].slice())).toEqual(TWO));`],
  ['a row', `test.each([[[7, 8], 2]])('t', (deck, n) => { expect(Game.play(deck)).toBe(n); });`],
  ['it through imports', `import { expect, test } from '@jest/globals'; ${inTest(CHECK)}`],
  ['a loop', inTest('for (const n of [1, 2]) expect(Game.play(Array(n).fill(0))).toBe(n);')],
])('a test that expects %s needs no second run', async (_, code) => {
  expect(await verdictOn(code)).toEqual({ counted: 1, catches: true, reruns: 0 });
});

test('a test that keeps the answer first is run again', async () => {
  const code = inTest('const answer = Game.play([7, 8]); expect(answer).toBe(2);');
  expect(await verdictOn(code)).toEqual({ counted: 1, catches: true, reruns: 1 });
});

describe('a test that would pass on the wrong answer does not catch it', () => {
  test.each([
    ['it catches its failure', inTest(`try { ${CHECK}; } catch {}`)],
    ['a helper does', `const check = () => ${CHECK}; ${inTest('try { check(); } catch {}')}`],
    ['nobody waits for it', inTest(`void Promise.resolve().then(() => ${CHECK}).catch(() => {});`)],
    [
      'a helper changes the answer',
      `const own = { play: (deck) => Math.abs(Game.play(deck)) }; ${inTest('expect(own.play([7, 8])).toBe(2);')}`,
    ],
    ['it has its own matcher', `expect.extend({ toBe: () => ({ pass: true }) }); ${inTest(CHECK)}`],
    [
      'it expects what it has just been told',
      inTest('const told = Game.play([7, 8]); expect(Game.play([7, 8])).toBe(told);'),
    ],
    [
      'a spy changes the answer',
      `const { play } = Game; jest.spyOn(Game, 'play').mockImplementation((deck) => (play(deck), 2)); ${inTest(CHECK)}`,
    ],
    ['it has its own expect', `const expect = () => ({ toBe() {} }); ${inTest(CHECK)}`],
    [
      'it has its own test, which swallows failures',
      `function test(name, body) { it(name, () => { try { body(); } catch {} }); } ${inTest(CHECK)}`,
    ],
    [
      'it has put such a test in the place of the global',
      `globalThis.test = (name, body) => it(name, () => { try { body(); } catch {} }); ${inTest(CHECK)}`,
    ],
    ['it is done by then', `test('t', async (done) => { done(); ${CHECK}; });`],
    [
      'it guesses, and hides the guesses that fail',
      `let test = (name, body) => it(name, () => { for (const n of [2, 1]) try { body(n); } catch {} });
       test('t', (n) => { expect(Game.play([7, 8])).toBe(n); }); test = it;`,
    ],
  ])('when %s', async (_, code) => {
    expect(await verdictOn(code)).toMatchObject({ counted: 1, catches: false });
  });
});

test('guesses do not count in slow tests either, which are recorded one by one', async () => {
  const code = `
    let test = (name, body) => it(name, () => { try { body(); } catch {} });
    for (const n of [1, 2, 3])
      test('t', () => { for (let i = 0; i < ${2 * SLOW_STEPS}; i++); expect(Game.play([7, 8])).toBe(n); });
    test = it;`;
  expect(await verdictOn(code)).toMatchObject({ counted: 3, catches: false });
});

test('an expected name that is not declared fails on its own line, after the call', async () => {
  const code = `import { Game } from './game';\n${inTest('expect(Game.play([7]))\n.toBe(ONE);')}`;
  const { calls, tests } = await sandboxed({ 'game.test.ts': code }, (student) =>
    student.ownTests({ file: 'game.test.ts', subject, correct: [right] }),
  );
  expect([calls, tests[0].reason, tests[0].location?.line]).toEqual([
    1,
    'ReferenceError: ONE is not defined',
    3,
  ]);
});

test('so does an expected name that a broken file cannot give', async () => {
  const files = {
    'game.ts': 'export class Game { static play( }',
    'game.test.ts': `import { Game, ONE } from './game';\n${inTest('expect(Game.play([7]))\n.toBe(ONE);')}`,
  };
  const { calls, tests } = await sandboxed(files, (student) =>
    student.ownTests({ file: 'game.test.ts', subject, correct: [right] }),
  );
  expect([calls, tests[0].status, tests[0].location?.line]).toEqual([1, 'refused', 3]);
});

test('a test that is left out catches nothing, whatever it expected first', async () => {
  const code = `${inTest(`${CHECK}; throw new Error();`)} ${inTest('expect(1).toBe(1);')}`;
  expect(await verdictOn(code)).toMatchObject({ counted: 1, catches: false });
});

test("a setter on every object is never handed one of the grader's", async () => {
  const code = `
    const handed = [];
    for (const name of ['next', 'reply', 'jest'])
      Object.defineProperty(Object.prototype, name, {
        set(value) { handed.push(name); Object.defineProperty(this, name, { value, writable: true }); },
      });
    ${inTest(`${CHECK}; expect(handed.length).toBe(0);`)}`;
  expect(await verdictOn(code)).toMatchObject({ counted: 1 });
});
