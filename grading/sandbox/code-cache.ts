import { execFileSync } from 'node:child_process';

/** V8 normally leaves a function uncompiled until it is called, and so out of the cache. */
const COMPILE_WHOLE = `
  const source = fs.readFileSync(0, 'utf8');
  v8.setFlagsFromString('--no-lazy');
  const script = new vm.Script(source, { filename: 'sandbox' });
  v8.setFlagsFromString('--lazy');
  process.stdout.write(script.createCachedData().toString('base64'));`;

/**
 * A script's bytecode in base64, for processes with these V8 flags. It comes from a process that
 * has never run student code. Without it, or if V8 rejects it, a sandbox compiles the source.
 */
export function codeCacheOf(source: string, flags: string[]): string | undefined {
  try {
    return execFileSync(process.execPath, [...flags, '-e', COMPILE_WHOLE], {
      input: source,
      encoding: 'utf8',
      env: {},
      stdio: 'pipe',
      maxBuffer: Infinity,
      windowsHide: true,
    });
  } catch {
    return undefined;
  }
}
