import { sparingTheCores, tuning } from '../support/v8-flags';
import { MEMORY } from './protocol';

const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** No sandbox starts without these. */
const SAFETY = [
  PERMISSION,
  '--no-warnings',
  '--disallow-code-generation-from-strings',
  `--max-old-space-size=${MEMORY.heapMb}`,
];

const TUNING = [
  // Leaves the process's memory limit to what the code keeps, and not to its garbage.
  '--max-semi-space-size=2',
  '--min-semi-space-size=2',
  // No core is free for a helper thread.
  '--single-threaded',
  '--v8-pool-size=1',
  '--stack-size=3000',
  // Most processes end before a full collection would pay.
  '--initial-old-space-size=32',
  // A known seed for hash tables lets code slow only itself down, and makes every context quicker to make.
  '--no-rehash-snapshot',
  ...sparingTheCores(3_000_000),
];

export function sandboxFlags(): string[] {
  return [...SAFETY, ...tuning(TUNING)];
}
