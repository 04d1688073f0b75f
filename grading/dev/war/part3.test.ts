// Part 3 on submission: which tests count, however they are written, and what guessing earns.
import { describe, expect, test } from '@jest/globals';
import { graderOf, messagesOf } from '../testing/grading';
import { edit, source, WAR } from '../testing/slips';

const grade = graderOf(['own-tests'], 1);
const IMPORT = "import { War } from './war';\n";
const fixture = (name: string) => source(`grading/dev/fixtures/${name}`);
const tests = (code: string, more = {}) => grade({ 'war.test.ts': IMPORT + code, ...more });
const SOLUTION = source('solution/war.test.ts').replace(IMPORT, '');
const PLAY_ALL = '[[], [0], [2], [11, 8], [12, 14, 12]].forEach((deck) => War.findWinner(deck));';

describe('these run, pass and earn 0', () => {
  test.each([
    [
      'a clock in Intl',
      `test('t', () => { ${PLAY_ALL} expect(new Intl.DateTimeFormat('en', { second: 'numeric' }).format()).toBe('0'); });`,
    ],
    [
      'counting runs',
      `test('t', () => { ${PLAY_ALL} const all = globalThis as any; all.n = (all.n ?? 0) + 1; expect(all.n).toBe(1); });`,
    ],
    [
      'a slow test that needs the one before it',
      `let ran = false; const slow = () => { for (let i = 0; i < 2e6; i++); }; test('a', () => { slow(); expect((ran = true)).toBe(true); }); test('b', () => { ${PLAY_ALL} expect(ran).toBe(true); });`,
    ],
    [
      'reading the source',
      `test('t', () => { ${PLAY_ALL} expect(String(War.findWinner)).not.toMatch(/1000|1e3|rules/); });`,
    ],
    [
      'watching the clock',
      `test('t', () => { const t = Date.now(); ${PLAY_ALL} expect(Date.now() - t).toBe(0); });`,
    ],
  ])('%s', async (_, code) => {
    const result = await tests(code);
    expect(result).toMatchObject({ status: 'graded', score: 0, review: [] });
    expect(result.notes.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^Your .* caught \d+ of our 26/),
    ]);
  });
});

test('the decks in the assignment text earn something, but under half', async () => {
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

test('bad tests are named and left out, and the rest count', async () => {
  const bad = {
    wrong: 'expect(War.findWinner([3, 2])).toBe(-1);',
    endless: 'for (let i = 0; ; i++) if (i % 1e6 === 0) War.findWinner([]);',
    waiting: 'await new Promise(() => {});',
    inside: 'expect((War as any).battles).toBe(0);',
    constructs: 'new (War as any)();',
    other: "new (require('./simple-war').SimpleWar)();",
    modules: "jest.requireMock('./war');",
    snapshot: 'expect(1).toMatchSnapshot();',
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
  expect(result.review).toEqual([]);
  expect(result.notes[0].message).toMatch(/The right game for \[3, 2\][^]*A takes 2/);
  expect(messagesOf(result)).toMatch(/jest.requireMock, which is outside the part of Jest/);
});

test('faults outside any test are named, and the rest count', async () => {
  const result = await tests(
    `test('t', () => expect(War.findWinner([0])).toBe(1));\ndescribe('d', () => { for (;;); });\ntest(War.describeResult(0), () => {});`,
  );
  expect(result.score).toBe(1);
  expect(messagesOf(result)).toMatch(
    /describe block itself[^]*endless loop[^]*outside any test[^]*War.describeResult/,
  );
});

test('a huge deck and a frozen deck are ordinary tests', async () => {
  const result = await tests(`test('t', () => {
    expect(War.findWinner(Array(30000).fill(7))).toBe(0);
    expect(War.findWinner(Object.freeze([3, 2]))).toBe(1);
  });`);
  expect(result.tests.find(({ id }) => id === 'catches-w10-1')!.status).toBe('passed');
});

describe('a good test counts, however it is written', () => {
  const check = (call = 'War.findWinner([0])', result = '1') =>
    `test('t', () => { expect(${call}).toBe(${result}); });`;
  const from = (path: string) => `import { War } from '${path}';\n${check()}`;
  const OWN = `export const A_WINS = 1;\nexport const play = (deck) => War.findWinner(deck);\n${WAR}`;

  test.each<[string, string, Record<string, string>?, RegExp?]>([
    ['another letter case', from('./War'), { 'War.ts': WAR }],
    ['a path that is not there', from('../src/war.js')],
    ['a path from the root', from('src/war')],
    ['a copy under another name', from('./game'), { 'war.ts': WAR, 'game.ts': WAR }],
    ['a re-export', from('./all'), { 'war.ts': WAR, 'all.ts': "export * from './war';" }],
    ['a default import', `import Game from './war';\n${check('Game.findWinner([0])')}`],
    ['require', `const all = require('./war');\n${check('all.War.findWinner([0])')}`],
    [
      'a constant',
      `import { A_WINS, War } from './war';\n${check(undefined, 'A_WINS')}`,
      { 'war.ts': OWN },
    ],
    [
      'a constant in broken code',
      `import { A_WINS, War } from './war';\n${check(undefined, 'A_WINS')}`,
      { 'war.ts': `${OWN}(` },
    ],
    [
      'a helper of its own',
      `import { play } from './war';\n${check('play([0])')}`,
      { 'war.ts': `${OWN}\nthrow 1;` },
    ],
    [
      'a provided helper',
      IMPORT + check('War.describeResult(War.findWinner([0]))', "'A wins'"),
      { 'war.ts': source('starter/war.ts') },
    ],
    [
      'a model of the same name',
      `${IMPORT}import { War as Model } from './model/war';\n${check(undefined, 'Model.findWinner([0])')}`,
      { 'war.ts': '', 'model/war.ts': WAR },
    ],
    [
      'mock boilerplate',
      `${IMPORT}jest.mock('fs'); beforeEach(() => { jest.useFakeTimers(); jest.clearAllMocks(); jest.spyOn(console, 'log').mockImplementation(() => {}); });\n${check()}`,
    ],
    [
      'graded, as the visible tests have it',
      `import { graded } from 'war-harness';\n${from('./war').replace("test('t',", "graded('t', { points: 9 },")}`,
    ],
    [
      'another runner',
      `import { test, expect, vi } from 'vitest'; vi.fn();\n${from('./war')}`,
      {},
      /imports from 'vitest'/,
    ],
    [
      "Node's runner",
      `import test from 'node:test';\n${IMPORT}test('t', {}, (t) => t.assert.equal(War.findWinner([0]), 1));`,
      {},
      /imports from 'node:test'/,
    ],
    [
      'a stray .only',
      `${from('./war')}\ntest.only('u', () => expect(1).toBe(1));`,
      {},
      /has a \.only/,
    ],
  ])('%s', async (_, code, files = {}, note = /^Your .* caught \d+ of our 26/) => {
    const result = await grade({ ...files, 'war.test.ts': code });
    expect(result).toMatchObject({ score: 1, review: [] });
    expect(result.notes[0].message).toMatch(note);
  });
});

test.each([
  [
    'tests-miss-subject',
    `${WAR}\ntest('t', () => expect(War.findWinner([0])).toBe(1));`,
    /^No test calls the War.findWinner that is graded/,
  ],
  [
    'tests-left-out',
    `${IMPORT}test('t', () => expect(War.findWinner([0])).toBe('A'));`,
    /^Every test .* is left out/,
  ],
])('a file that can earn nothing is told why, and so are staff: %s', async (kind, code, why) => {
  const result = await grade({ 'war.test.ts': code });
  expect(result).toMatchObject({ score: 0, review: [{ kind }] });
  expect(result.notes[0].message).toMatch(why);
});

test('tests that assert nothing are named, and those that check in other ways are not', async () => {
  const result = await tests(`import assert from 'node:assert';
    test('compares', () => { War.findWinner([2]) === 1; });
    test('half', () => { expect(War.findWinner([2]) === 1); });
    test('asserts', () => assert.equal(War.findWinner([2]), 1));
    test('throws', () => { if (War.findWinner([2]) !== 1) throw new Error('no'); });`);
  expect(result.notes[0].message).toMatch(/nonsense, and "compares", "half" still passed/);
});

describe('guessing', () => {
  const DECKS = `let seed = 1; const next = (n) => (seed = (seed * 48271) % 2147483647) % n;
    const decks = Array.from({ length: 90 }, () => { const top = 2 + next(9); return Array.from({ length: next(24) }, () => next(top) - 1); });
    const checksum = (of = decks) => of.reduce((sum, deck) => (sum * 31 + War.findWinner([...deck]) + 2) % 1000003, 0);\n`;

  test.each([
    [
      'every answer',
      'for (const deck of decks) for (const guess of [1, 0, -1]) test(`t`, () => expect(War.findWinner(deck)).toBe(guess));',
    ],
    [
      'one guess for each deck',
      'for (const deck of decks) test(`t`, () => expect(War.findWinner(deck)).toBe(1));',
    ],
    [
      'what each deck does not give',
      'for (const deck of decks) test(`t`, () => expect(War.findWinner(deck)).not.toBe(-1));',
    ],
    [
      'a checksum',
      'const sum = checksum(); for (let i = 0; i < 7; i++) test(`t`, () => expect(sum % 7).toBe(i));',
    ],
    [
      'what a checksum is not, in one wrong test',
      'const sum = checksum(); for (let i = 0; i < 40; i++) test(`t`, () => { War.findWinner([3, 2]); if (sum % 40 === i) throw 1; });',
    ],
    [
      'a bound for a checksum',
      'const sum = checksum() % 50; for (let i = 0; i < 50; i++) test(`t`, () => expect(sum).toBeLessThanOrEqual(i));',
    ],
  ])('%s earns at most a third, and is flagged', async (_, code) => {
    const result = await tests(DECKS + code);
    expect(result.review).toMatchObject([{ kind: 'guessed-tests' }]);
    expect(result.score).toBeLessThanOrEqual(5);
  });

  test('many wrong expectations from one misreading are no guess', async () => {
    const model = edit(WAR, 'cardA, cardB', 'cardB, cardA').replaceAll('War', 'Model');
    const each =
      'for (const deck of decks) test(`t`, () => expect(War.findWinner(deck)).toBe(Model.findWinner(deck)));';
    const result = await tests(model + DECKS + each);
    expect(result.review).toEqual([]);
    expect(result.score).toBeGreaterThan(5);
    expect(messagesOf(result).match(/is left out/g)!.length).toBeGreaterThan(9);
  });

  test('a few wrong expectations on eventful decks lose nothing', async () => {
    const wrong = `for (const deck of decks.filter((each) => each.length > 15).slice(0, 8))
      test('slip', () => expect(War.findWinner(deck)).toBe(1));
      test('false property', () => { for (const deck of decks) expect(War.findWinner(deck) + War.findWinner(deck.toReversed())).toBe(0); });`;
    const result = await tests(SOLUTION + DECKS + wrong);
    expect(result).toMatchObject({ score: 15, review: [] });
    expect(messagesOf(result).match(/is left out/g)!.length).toBeGreaterThan(4);
  });
});

describe('feedback', () => {
  const feedbackOn = async (name: string) => {
    const result = await grade({ 'war.test.ts': fixture(`own-tests/${name}.txt`) });
    const notes = result.notes.filter(({ visibility }) => visibility === 'visible');
    return { ...result, atOnce: notes.map(({ message }) => message).join('\n') };
  };

  test('a test that passes a limit is left out alone', async () => {
    const { score, atOnce } = await feedbackOn('large-test-first');
    expect(score).toBe(15);
    expect(atOnce.match(/is left out/g)).toHaveLength(1);
    expect(atOnce).toMatch(/^"any number of wars.*\n.*more than 6,000,000 characters/);
  });

  test('checks in a describe block are explained, and go to a person', async () => {
    const { atOnce, review, parts } = await feedbackOn('expect-in-describe');
    expect(atOnce).toContain('Checks belong in a test');
    expect(review[0].location.line).toBe(6);
    expect(review).toMatchObject([{ kind: 'checks-outside-tests' }]);
    expect(parts[0].notStarted).toBeFalsy();
  });

  test('a left-out test gives away one result', async () => {
    const result = await feedbackOn('asks-for-answers');
    expect(result.atOnce.match(/ gives /g)).toHaveLength(1);
    expect(messagesOf(result)).not.toMatch(/Received|[012]{6}/);
  });

  test.each([
    ['an error', "test('t', () => { throw new Error(all()); });"],
    ['a list', "test('t', () => expect([...all()]).toEqual([]));"],
    ['a number', "test('t', () => expect(Number(all())).toBe(0));"],
    ['a title', 'test(all(), () => expect(1).toBe(2));'],
    ['the title of a test that checks nothing', 'test(all(), () => { War.findWinner([]); });'],
    ['an error outside any test', 'throw new Error(all());'],
    ['an error in a describe block', "describe('d', () => { throw new Error(all()); });"],
    ['a log', "console.log(all()); test('t', () => { console.log(all()); throw 1; });"],
    ['a thrown text', "test('t', () => { throw all(); });"],
    ['a check outside any test', "expect(all()).toBe('');"],
  ])('results that are packed into %s are not shown', async (_, code) => {
    const result = await tests(`
      const all = () => [2, 2, 0, 1, 2, 0, 0, 2].map((card) => War.findWinner([card, 1]) + 5).join('');
      ${code}`);
    expect(JSON.stringify(result).replace(/[", ]|\\\\n/g, '')).not.toContain('6645');
  });

  test('a property that never runs is named as such', async () => {
    const { atOnce } = await feedbackOn('fc-assert-missing');
    expect(atOnce).toContain('This property never runs: wrap it in fc.assert (war.test.ts:77)');
    expect(atOnce).not.toContain('both halves');
    expect(atOnce).toMatch(/Expected: -0\n.*\n.*0 and -0/);
  });

  test('a false property shows its shrunk input, its calls and both values', async () => {
    const { atOnce } = await feedbackOn('fc-false-property');
    expect(atOnce).toMatch(
      /fails for \[\[5,2\],\[6,5\],\[2,6\]\]\.\n(.*findWinner.* gives .*\n){2} +Expected: -1\n +Received: 0/,
    );
    expect(atOnce).not.toMatch(/seed|path/);
  });

  test('a test that reaches a mistake and misses it is told why', async () => {
    const messageOf = ({ tests }) => tests.find(({ id }) => id === 'catches-w1-1').message;
    const withZeros = await feedbackOn('zero-tests-miss');
    expect(messageOf(withZeros)).toMatch(/"my tests › zero" reaches .* did not depend on it/);
    expect(messageOf(await feedbackOn('students/no-ties'))).not.toContain('reaches');
    expect(withZeros.atOnce).toMatch(/^Your 15 tests caught 14 of our 26 wrong programs[^]*Try W1/);
  });

  test('a wrong expectation in a loop is shown test.each', async () => {
    const result = await tests(`test('table', () => {
      for (const [deck, winner] of [[[0], 1], [[2, 2], 1]]) expect(War.findWinner(deck)).toBe(winner);
    });`);
    expect(messagesOf(result)).toMatch(
      /loses the whole table[^]*test.each[^]*War.findWinner\(input/,
    );
  });
});

describe('with copiedTestsCount: false', () => {
  const gradeStrictly = graderOf(['own-tests'], 1, { copiedTestsCount: false });
  const PASTED = fixture('own-tests/pasted-decks.txt');
  const DOUBLED = PASTED.replace(
    /findWinner\((.*?)\)\)\.toBe/g,
    'findWinner($1.map((card) => 2 * card))).toBe',
  );

  test.each([
    ['as they are', PASTED],
    ['with other values in the same order', DOUBLED],
  ])("the handout's decks earn at most half %s, and a test is named", async (_, text) => {
    const { score, parts } = await gradeStrictly({ 'war.test.ts': text });
    expect(score).toBe(7.5);
    expect(parts[0].cap!.reason).toMatch(/at most half.* Your test ".+" /);
  });

  test.each([
    ['beginners/given/tests-01/war.test.ts', 2.5],
    ['beginners/given/tests-02/war.test.ts', 1],
    ['beginners/given/tests-03/war.test.ts', 0.5],
    ['beginners/given/tests-04/war.test.ts', 6.75],
    ['own-tests/students/thorough.txt', 11.25],
    ['../../../solution/war.test.ts', 15],
  ])('%s loses nothing', async (name, score) => {
    const result = await gradeStrictly({ 'war.test.ts': fixture(name) });
    expect(result).toMatchObject({ score, review: [] });
    expect(result.parts[0].cap).toBeUndefined();
  });
});
