import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A path as the disk spells it, with every link followed, whether or not its end exists. */
export function realPathOf(file: string): string {
  const whole = path.resolve(file);
  if (!existsSync(whole)) {
    const parent = path.dirname(whole);
    return parent === whole ? whole : path.join(realPathOf(parent), path.basename(whole));
  }
  try {
    return realpathSync.native(whole);
  } catch {
    // Some of Windows's virtual drives cannot say.
    return realpathSync(whole);
  }
}

const ROOT = realPathOf(path.join(__dirname, '..', '..'));

/** A path inside the harness, wherever it is installed. */
export function fromRoot(...segments: string[]): string {
  return path.join(ROOT, ...segments);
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
