import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { noteRefusedFlags, THRIFTY_HEAP, tuning } from './v8-flags';

test('flags that Node refuses are left out of the next start, and the others stay', () => {
  const flags = ['--removed-from-v8', THRIFTY_HEAP, '--also-removed=3'];
  const start = () =>
    spawnSync(process.execPath, [...tuning(flags), '-e', '0'], { encoding: 'utf8' });
  const first = start();
  noteRefusedFlags(first.stderr);
  expect([first.status, start().status]).toEqual([9, 0]);
  expect(tuning(flags)).toEqual([THRIFTY_HEAP]);
});
