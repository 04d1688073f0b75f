import { accessSync, constants } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A path inside the harness, wherever it is installed. */
export function fromRoot(...segments: string[]): string {
  return path.join(__dirname, '..', '..', ...segments);
}

/** Beside the installed packages or, where those are read-only, in the temporary folder. */
export function cacheFolder(name: string): string {
  const packages = path.join(require.resolve('jest/package.json'), '..', '..');
  try {
    accessSync(packages, constants.W_OK);
    return path.join(packages, '.cache', name);
  } catch {
    return path.join(tmpdir(), `war-${process.getuid?.() ?? 'user'}`, name);
  }
}
