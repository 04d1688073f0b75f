import { expect, test } from '@jest/globals';
import { node } from '../dev/testing/grading';
import { folderOf } from '../dev/testing/trees';
import { fromRoot } from '../support/paths';

test('with no promise followed, Jest still fails the test that a stray error comes from', () => {
  const folder = folderOf({
    'package.json': JSON.stringify({ jest: { transform: {} } }),
    'untrack.js': `require(${JSON.stringify(fromRoot('grading/run/one-test-at-a-time.ts'))}).untrackPromises();`,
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
  const preload = ['-r', fromRoot('grading/bin/register.js'), '-r', './untrack.js'];
  const jest = [require.resolve('jest/bin/jest'), '-i', '--json'];
  const [file] = JSON.parse(node([...preload, ...jest], { cwd: folder }).stdout).testResults;
  expect(file.assertionResults.map(({ status }) => status)).toEqual(['failed', 'passed']);
});
