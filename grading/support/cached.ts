import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeAtomically } from './files';
import { hashOf } from './hash';
import { cacheFolder } from './paths';

/**
 * Keeps a slow result for later processes. `inputs` is all that it depends on. Two processes may
 * both work it out, so it must come out the same each time.
 */
export function cached<Value>(
  inputs: unknown,
  compute: () => Value,
  folder = cacheFolder('war-prepared'),
): Value {
  const file = path.join(folder, `${hashOf(JSON.stringify(inputs))}.txt`);
  try {
    const [hash, json] = readFileSync(file, 'utf8').split('\n');
    if (hash === hashOf(json)) return JSON.parse(json);
  } catch {
    // It has not been worked out yet.
  }
  const json = JSON.stringify(compute());
  try {
    writeAtomically(file, `${hashOf(json)}\n${json}`);
  } catch {
    // The cache only saves time.
  }
  return JSON.parse(json);
}
