import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';

/** Returns a path as the disk spells it, with every link followed, whether or not its end exists. */
export function realPathOf(file: string): string {
  const whole = path.resolve(file);
  if (!existsSync(whole)) {
    const parent = path.dirname(whole);
    return parent === whole ? whole : path.join(realPathOf(parent), path.basename(whole));
  }
  try {
    return realpathSync.native(whole);
  } catch {
    // Some of Windows's virtual drives fail the native call.
    return realpathSync(whole);
  }
}

const ROOT = realPathOf(path.join(__dirname, '..', '..'));

/** Returns a path inside the harness, wherever it is installed. */
export function fromRoot(...segments: string[]): string {
  return path.join(ROOT, ...segments);
}
