import { expect, test } from '@jest/globals';
import { node } from '../dev/testing/grading';
import { folderOf } from '../dev/testing/trees';
import { fromRoot } from '../support/paths';

const REGISTER = ['-r', fromRoot('grading/bin/register.js')];
const UNTRACK = `require(${JSON.stringify(fromRoot('grading/run/one-test-at-a-time.ts'))}).untrackPromises();`;

test('with no promise followed, Jest still fails the test that a stray error comes from', () => {
  const folder = folderOf({
    'package.json': JSON.stringify({ jest: { transform: {} } }),
    'untrack.js': UNTRACK,
    'stray.test.js': `
      const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
      test('strays', async () => {
        setTimeout(() => { throw new Error('stray'); });
        await pause();
      });
      test('is not followed', async () => {
        await pause();
        expect(require('node:async_hooks').executionAsyncResource()).not.toHaveProperty('then');
      });`,
  });
  const preload = [...REGISTER, '-r', './untrack.js'];
  const jest = [require.resolve('jest/bin/jest'), '-i', '--json'];
  const [file] = JSON.parse(node([...preload, ...jest], { cwd: folder }).stdout).testResults;
  expect(file.assertionResults.map(({ status }) => status)).toEqual(['failed', 'passed']);
});

test.each([
  ['has only a getter, as from Node 22', true, 'LatestStore'],
  ['cannot be replaced', false, 'AsyncLocalStorage'],
])('a worker starts where the class that follows promises %s', (_, configurable, used) => {
  const script = `
    const hooks = require('node:async_hooks');
    const own = hooks.AsyncLocalStorage;
    Object.defineProperty(hooks, 'AsyncLocalStorage', { get: () => own, configurable: ${configurable} });
    ${UNTRACK}
    console.log(hooks.AsyncLocalStorage.name);`;
  expect(node([...REGISTER, '-e', script]).stdout.trim()).toBe(used);
});
