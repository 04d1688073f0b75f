// In the handout this takes the place of `sandbox/bundles.ts`, so students need no bundler.
import { readFileSync } from 'node:fs';
import type { BundleName } from '../sandbox/bundles';
import { fromRoot } from '../support/paths';
import { SANDBOX_FILE } from './stored';

let texts: Record<BundleName, string> | undefined;

export function bundle(name: BundleName): string {
  texts ??= JSON.parse(readFileSync(fromRoot(SANDBOX_FILE), 'utf8'));
  return texts![name];
}
