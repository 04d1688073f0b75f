import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { codeCacheOf } from './code-cache';
import { sandboxFlags } from './flags';

const SOURCE = '(() => 6 * 7)()';

test("a process with a sandbox's flags accepts the cache", () => {
  const use = `
    const cachedData = Buffer.from('${codeCacheOf(SOURCE, sandboxFlags())}', 'base64');
    const script = new vm.Script('${SOURCE}', { filename: 'sandbox', cachedData });
    [script.cachedDataRejected, script.runInNewContext()].join()`;
  const said = execFileSync(process.execPath, [...sandboxFlags(), '-p', use], { env: {} });
  expect(`${said}`.trim()).toBe('false,42');
});

test('a cache that cannot be made is done without', () => {
  expect(codeCacheOf(SOURCE, ['--no-such-flag'])).toBeUndefined();
});
