import { expect, test } from '@jest/globals';
import { OWN_TESTS } from '../../tests/public/own-tests';
import { implementationOf, ownTestsOnOwnCode } from '../../tests/public/own-tests-at-home';
import { doing, sandboxed } from '../dev/testing/sandboxed';
import { notesAtHome } from './own-tests-at-home';

const ALWAYS_A = doing('return 1;');
const filesWith = (...cases: [number[], number][]) => ({
  'war.ts': ALWAYS_A,
  'war.test.ts': `import { War } from './war';
    test.each(${JSON.stringify(cases)})('t', (deck, result) => expect(War.findWinner(deck)).toBe(result));`,
});
const KNOWN = { '3,2': 1, '2,3': -1 };
const steps = Array.from({ length: 30 }, (_, index) => `step ${index}`).join('\n');
const rightAnswer = (deck) => (`${deck}` in KNOWN ? { value: KNOWN[`${deck}`], steps } : undefined);

const notesOn = (...cases: [number[], number][]) =>
  sandboxed(filesWith(...cases), async (code) =>
    notesAtHome(OWN_TESTS, (await ownTestsOnOwnCode(code))!, rightAnswer)
      .map(({ message }) => message)
      .join('\n'),
  );

test.each([
  [[3, 2], /expects the wrong result[^]*step 0[^]*step 29/],
  [[2, 3], /your war.ts is wrong here[^]*step 29/],
  [[9, 9], /either the test or the code is wrong.\n {2}Expected: -1\n {2}Received: 1$/],
])('a failing test on %j says which side is wrong, if that is known', async (deck, words) => {
  expect(await notesOn([deck, -1])).toMatch(words);
});

test('many failing tests take few lines', async () => {
  const notes = await notesOn(...Array(30).fill([[3, 2], 0]));
  expect(notes).toMatch(/0 passed, 30 failed[^]*And 28 more/);
  expect(notes.split('\n').length).toBeLessThanOrEqual(13);
});

test("tests can be run on an edited copy of the student's code", async () => {
  const caught = await sandboxed(filesWith([[3, 2], 1]), async (code) => {
    const own = (await ownTestsOnOwnCode(code))!;
    const catches = (body: string) =>
      own.catches(implementationOf(code.edited({ 'war.ts': doing(body) })));
    return [await catches('return -1;'), await catches('return deck.length - 1;')];
  });
  expect(caught).toEqual([true, false]);
});
