import { expect, test } from '@jest/globals';
import { gives, WAR } from '../../tests/public/war/game';
import { Judge } from '../authoring/judge';
import { doing, sandboxed } from '../dev/testing/sandboxed';
import type { Feedback } from '../results/outcome';
import type { StudentCode } from './student-code';

// Every limit is a twentieth of the real one, so a deck of 200 usually gets 525,000 steps.
const SCALE = 0.05;
const judge = new Judge(WAR, { explain: () => undefined } as never);
const deck = (length: number) => Array(length).fill(5);
const burn = (steps: string) => `for (let left = ${steps}; left > 0; left--);`;

/** For decks of these lengths in turn: `true`, or why the code failed. Every right answer is 1. */
function verdicts(body: string, lengths: number[], { runsAhead = false } = {}) {
  const ask = (code: StudentCode, length: number) =>
    judge.expectRight(code, [gives(deck(length), 1)]).then(
      () => true,
      (failure) => failure.feedback as Feedback,
    );
  return sandboxed(
    { 'war.ts': doing(`${body}; return 1;`) },
    async (code) => {
      if (runsAhead) await judge.runAhead(code, lengths.map(deck));
      const all = [];
      for (const length of lengths) all.push(await ask(code, length));
      return all;
    },
    SCALE,
  );
}

const endless = { summary: expect.stringMatching(/endless loop at war.ts:3/), cause: 'steps' };

test('code that is slow on long decks passes', async () => {
  expect(await verdicts(burn('deck.length ** 3'), [2, 200, 210, 4])).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('code that is slow on every deck gets room to match its pace', async () => {
  const steps = burn('(deck.length === 4 ? 300 : 1) * 10_000');
  expect(await verdicts(steps, [2, 3, 4])).toEqual([true, true, true]);
});

test('one stop takes no room from code that has been right', async () => {
  const body = `while (deck.length === 1); ${burn('deck.length ** 3')}`;
  expect(await verdicts(body, [1, 200])).toMatchObject([endless, true]);
});

test.each([
  ['wrong', 'if (deck.length === 1) return 0'],
  ['endless on two short decks', 'while (deck.length < 3)'],
])('code that has been %s gets the usual limits', async (_, fault) => {
  const [, , last] = await verdicts(`${fault}; ${burn('deck.length ** 3')}`, [1, 2, 200]);
  expect(last).toMatchObject(endless);
  expect(last).not.toHaveProperty('review');
});

test('an endless loop that fills an array is still called an endless loop', async () => {
  expect(await verdicts('for (const a = []; ; ) a.push([deck])', [2])).toMatchObject([endless]);
});

test.each([
  ['is too slow', burn('deck.length ** 6')],
  ['ran out of memory', 'if (deck.length > 2) new Float64Array(1e8)'],
])('right code that %s is told so, and goes to a person', async (words, body) => {
  const [short, long] = await verdicts(body, [2, 200]);
  expect(short).toBe(true);
  expect(long).toMatchObject({
    summary: expect.stringContaining(`Your code ${words}`),
    review: [{ kind: 'too-slow', message: expect.stringContaining(words) }],
  });
  expect((long as Feedback).summary).not.toMatch(/endless/);
});

test('feedback gets no extra room', async () => {
  const files = { 'war.ts': doing(burn('deck.length ** 3')) };
  const probe = (code: StudentCode) => code.call(WAR.target, [WAR.job(deck(200))], true);
  expect(await sandboxed(files, probe, SCALE)).toMatchObject([{ problem: endless }]);
});

test("past a host's deadline, what is left fails as too slow", async () => {
  process.env.WAR_DEADLINE_SECONDS = '0.001';
  const all = await verdicts('', [2]).finally(() => delete process.env.WAR_DEADLINE_SECONDS);
  expect(all).toMatchObject([
    { summary: expect.stringMatching(/Not run.*too slow/), review: [{ kind: 'too-slow' }] },
  ]);
});

test('calls that were stopped when run ahead take no room from slow code', async () => {
  const lengths = [1, 2, 3, 4, 5, 6, 7];
  const all = await verdicts(burn('1_500_000'), lengths, { runsAhead: true });
  expect(all).toEqual(lengths.map(() => true));
});

test('an answer that was run ahead ends a row of stops', async () => {
  const body = 'if (deck[0] === 0) new Float64Array(1e8)';
  const pairs = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((card) => [
    [1, card],
    [0, card],
  ]);
  const attempts = await sandboxed(
    { 'war.ts': doing(`${body}; return 1;`) },
    async (code) => {
      await judge.runAhead(
        code,
        pairs.filter(([first]) => first === 1),
      );
      for (const cards of pairs) await judge.ask(code, [cards]);
      return judge.ask(code, [[2]]);
    },
    SCALE,
  );
  expect(attempts).toMatchObject([{ value: { result: 1 } }]);
});
