// The grader spares itself some calls. These tests show that it does, and that no answer changes.
import { afterEach, expect, jest, test } from '@jest/globals';
import { sandboxed } from '../dev/testing/sandboxed';
import { Sandbox } from '../sandbox/sandbox';
import { HEAVY_STEPS } from './limits';
import { record } from './record';
import { withSharedSessions } from './recording';
import { runTests } from './run-tests';
import { stepsOf } from './runner';

const codeOf = sandboxed('main.ts');
const runOf = (body: string) => codeOf(`export function run(n: number) { ${body}; }`);
const HEAVY = `for (let i = 0; i < ${2 * HEAVY_STEPS}; i++);`;

afterEach(() => void jest.restoreAllMocks());

/** Grades `run` with this body by one test, and counts the heavy calls that it takes. */
async function graded(check: string, body: string) {
  const suite = {
    files: {
      'tests/main.test.ts': `
        import fc from 'fast-check';
        import { run } from '../solution/main';
        test('run', () => { ${check} });`,
    },
    provided: {},
    skeletons: [{ file: 'main.ts', reloads: true }],
    limitScale: 1,
    harness: {},
  };
  const { tests } = withSharedSessions(
    await record(suite, runOf('return n'), { 'main.ts': '' }, []),
  );
  const send = jest.spyOn(Sandbox.prototype, 'send');
  const { run: outcome } = await runTests(suite, tests, runOf(body), 'main.ts');
  const steps = stepsOf(send.mock.results.flatMap(({ value }) => value as never));
  return { status: outcome?.status, heavyCalls: Math.floor(steps / (2 * HEAVY_STEPS)) };
}

const NINE_CALLS = 'for (let n = 1; n <= 9; n++) expect(run(n)).toBeCloseTo(n);';

test.each([
  ['right', 'n', 'passed', 9],
  ['wrong at once', '0', 'failed', 1],
  ['other than the solution, and accepted', 'n + 0.001', 'passed', 9],
  ['accepted until the last', 'n < 9 ? n + 0.001 : 0', 'failed', 9],
])('heavy calls are made until the verdict is known: %s', async (_, answer, status, heavyCalls) => {
  expect(await graded(NINE_CALLS, `${HEAVY} return ${answer}`)).toEqual({ status, heavyCalls });
});

test('shrinking gives up early on heavy code', async () => {
  const property = 'fc.assert(fc.property(fc.noBias(fc.nat()), (n) => run(n) === n));';
  const { status, heavyCalls } = await graded(property, `${HEAVY} return n > 1234567 ? 0 : n`);
  expect(status).toBe('failed');
  expect(heavyCalls).toBeLessThan(10);
});

test('a repeated use takes one round trip, and still gets a fresh load', () => {
  const code = codeOf('export class Counter { static n = 0; static next() { return ++this.n; } }');
  const next = () => code.use('main.ts', ({ Counter }) => Counter.next()).value;
  expect(next()).toBe(1);
  const send = jest.spyOn(Sandbox.prototype, 'send');
  expect([next(), next()]).toEqual([1, 1]);
  expect(send).toHaveBeenCalledTimes(2);
});

test('a use with other random numbers does not get the look-ups of the last', () => {
  const code = codeOf('export const luck = Math.random(); export const same = (n: number) => n;');
  const luckWith = (seed: number) =>
    code.use('main.ts', ({ luck, same }) => same(luck), { opening: { seed } }).value;
  expect(luckWith(1)).not.toBe(luckWith(2));
});
