import { afterEach, expect, jest, test } from '@jest/globals';
import { WAR } from '../../tests/public/war/game';
import { doing, sandboxed } from '../dev/testing/sandboxed';
import { Sandbox } from '../sandbox/sandbox';

const JOBS = [[1], [2], [3], [4]].map(WAR.job);

afterEach(() => void jest.restoreAllMocks());

/** What each job gives when it is called by itself, and how many messages those calls took. */
const called = (body: string, runsAhead: boolean, top = "console.log('loaded');") =>
  sandboxed({ 'war.ts': `${top}\n${doing(body)}` }, async (code) => {
    if (runsAhead) await code.runAhead(WAR.target, JOBS);
    const run = jest.spyOn(Sandbox.prototype, 'run').mockClear();
    const attempts = [];
    for (const job of JOBS) attempts.push(...(await code.call(WAR.target, [job])));
    return { attempts, messages: run.mock.calls.length };
  });

test.each([
  ['prints', 'console.log(deck); return deck[0];', 0],
  ['throws on one', "if (deck[0] === 2) throw new Error('Two.'); return 1;", 0],
  [
    'needs many steps for one',
    'for (let i = deck[0] === 3 ? 50_000 : 0; i > 0; i--); return 1;',
    1,
  ],
  ['never ends on one', 'while (deck[0] === 4); return 1;', 2],
])('code that %s gives the same when it has run ahead', async (_, body, messages) => {
  const { attempts } = await called(body, false);
  expect(await called(body, true)).toEqual({ attempts, messages });
});

test('a file that is loaded only once is not left with a call half done', async () => {
  const top = 'let left = 0; for (let i = 0; i < 30_000; i++);';
  const body = 'const found = left; for (left = 9000; left > 0; left--); return found;';
  const { attempts } = await called(body, true, top);
  expect(attempts.map(({ value }) => value)).toEqual(JOBS.map(() => ({ result: 0 })));
});
