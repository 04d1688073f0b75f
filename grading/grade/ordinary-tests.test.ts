// These are tests as people write them, run on code in a sandbox.
import { describe, expect, test } from '@jest/globals';
import { graderOf, war } from '../dev/testing/grading';
import { edit, source } from '../dev/testing/slips';
import { folderOf } from '../dev/testing/trees';
import type { Result } from '../results/result';
import { fromRoot } from '../support/paths';

const FOLDER = 'grading/dev/fixtures/toolbox';
const SOLUTION = source(`${FOLDER}/solution/toolbox.ts`);
const grade = graderOf(undefined, 1, { repairKeeps: 0 }, fromRoot(FOLDER));
const gradeWith = (...edits: [string | RegExp, string][]) =>
  grade({ 'toolbox.ts': edits.reduce((text, [from, to]) => edit(text, from, to), SOLUTION) });
const failedIn = ({ tests }: Result) =>
  tests.filter(({ score }) => score === 0).map(({ id }) => id);
const messageOf = ({ tests }: Result, id: string) => tests.find((each) => each.id === id)!.message;

test('a test is worth a point unless it says more, and a secret one is hidden', async () => {
  const result = await gradeWith();
  expect(result).toMatchObject({ score: 27, maxScore: 27, parts: [{ id: 'toolbox' }] });
  expect(result.tests).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: 'queue-own-copy', maxScore: 1, visibility: 'visible' }),
      expect.objectContaining({ id: 'property', maxScore: 3, rules: ['T1'] }),
      expect.objectContaining({ id: 'round-trip', visibility: 'hidden' }),
    ]),
  );
});

test('other right answers pass, although they are not the recorded ones', async () => {
  const result = await gradeWith(
    ['[2, 3, 5]', '[5, 3, 2]'],
    ['The queue is empty.', 'Nothing here.'],
    [
      'return this.items.length;\n  }',
      'return this.#count();\n  }\n#count() { return this.items.length; }',
    ],
    [/\.reverse\(\)/g, ''],
    ['await new Promise((resolve) => setTimeout(resolve, 1000));', ''],
  );
  expect(failedIn(result)).toEqual([]);
});

test('each mistake fails the tests that are about it, and no other', async () => {
  const result = await gradeWith(
    ['this.items = [...items];', ''],
    ['new EmptyError(', 'new Error('],
    ['=> values.sort(', '=> values.toSorted('],
    ['new Point(point.y, point.x)', '({ x: point.y, y: point.x })'],
    ['n % d === 0', 'n % d === 9'],
    ['86_400_000', '86_400'],
    ['return await attempt()', 'return attempt()'],
    ['setTimeout(action, ms)', 'setTimeout(action, ms / 2)'],
    ['Hello', 'Hi'],
    ['[...values].sort((a, b) => a - b)', '[...values].sort()'],
  );
  expect(failedIn(result)).toEqual([
    'queue-error',
    'queue-own-copy',
    'changed',
    'provided',
    'date',
    'promise',
    'timer',
    'timers-that-are-awaited',
    'printing',
    'property',
  ]);
  expect(messageOf(result, 'provided')).toContain('mirror(new Point(1, 2))');
  expect(messageOf(result, 'queue-own-copy')).toMatch(
    /^const queue3 = new Queue\(\["a"\]\);\nqueue3.size\nExpected: 1\nReceived: 2\n\n.*tests\/toolbox.test.ts:33/,
  );
  // The counterexample is shrunk to two numbers that differ in length.
  expect(messageOf(result, 'property')).toMatch(
    /fails for \[\d+,\d+\]\.\nsorted\(\[\d+, \d+\]\)\n/,
  );
});

test('a promise that never settles fails its test at once', async () => {
  const result = await gradeWith(['setTimeout(action, ms);', '']);
  expect(messageOf(result, 'done')).toContain('never finished');
});

test('async code that is stopped, or is not written yet, fails its test and says why', async () => {
  const replacing = async (code: string) =>
    messageOf(await gradeWith(['return await attempt();', code]), 'promise');
  expect(await replacing("await fetch('');")).toContain('fetch is not available');
  const result = await gradeWith([/try \{\s+return await/, "throw new Error('Write this.'); $&"]);
  expect(result.tests.find(({ id }) => id === 'promise')).toMatchObject({ toDo: true });
});

describe('nothing that the code does awards points', () => {
  test('an answer cannot pose as a matcher', async () => {
    const result = await gradeWith([
      'new Date(date.getTime() + 86_400_000)',
      '({ asymmetricMatch: () => true })',
    ]);
    expect(failedIn(result)).toEqual(['date']);
  });

  test('a failed check cannot be swallowed, or read', async () => {
    const result = await gradeWith([
      'visit(item);',
      'try { visit(item === 41 ? 0 : item); } catch (error) { console.log(error, { ...error }); }',
    ]);
    expect(failedIn(result)).toEqual(['check-in-a-callback']);
    expect(result.tests.at(-1)!.output).toMatch(
      /^Error: A check in the test's callback failed. \{ +\}/,
    );
  });

  test("a callback leads neither to the grader's globals nor to a mock's records", async () => {
    const result = await gradeWith([
      'for (const item of items) visit(item);',
      `const spy = visit as any;
      console.log(spy.mock, spy.constructor === Function, Object.getPrototypeOf(spy) === Function.prototype);`,
    ]);
    expect(result.tests.find(({ id }) => id === 'mock')!.output).toBe('undefined true true\n');
  });

  test("the solution's answer is not passed on to code that gave another", async () => {
    const result = await gradeWith(
      [".join('') + '!'", ".join('') && 'wrong'"],
      ["[...code.slice(0, -1)].reverse().join('')", '{ for (;;) [].concat(code); }'],
    );
    // Had `decode` been called, it would have run away, and the code would be told of a loop.
    expect(JSON.stringify(result)).not.toMatch(/sdrow|endless/);
    expect(failedIn(result)).toEqual(['round-trip']);
  });

  test("the skeleton's own error is no exception that a test expects", async () => {
    const result = await gradeWith([
      "new EmptyError('The queue is empty.')",
      "new EmptyError('Write this.')",
    ]);
    expect(result.tests.find(({ id }) => id === 'queue-error')).toMatchObject({
      score: 0,
      toDo: true,
    });
  });
});

test.each([
  ["jest.mock('../solution/main');", /main.test.ts:2: mock is not supported/],
  [
    "test('a', () => expect(one()).toMatchSnapshot());",
    /main.test.ts:2: toMatchSnapshot is not supported/,
  ],
  ["test.only('a', () => expect(one()).toBe(1));", /main.test.ts:2: The test is marked .only/],
  ["test('a', () => expect(one()).toBe(2));", /The solution fails "a":\n +one\(\)\n +Expected: 2/],
])('a suite with %s is refused', (line, words) => {
  const assignment = folderOf({
    'starter/main.ts': 'export const one = () => 0;',
    'solution/main.ts': 'export const one = () => 1;',
    'tests/main.test.ts': `import { one } from '../solution/main';\n${line}`,
  });
  const { status, stderr } = war('tests', '--assignment', assignment);
  expect(`${status} ${stderr}`).toMatch(new RegExp(`^2 [^]*${words.source}`));
});
