import { cached } from '../support/cached';
import { bundle } from './bundles';
import { codeCacheOf } from './code-cache';
import { sandboxFlags } from './flags';
import type { ScriptName } from './protocol';

const messages = new Map<ScriptName, Buffer[]>();
let child: string | undefined;

/** What a sandbox process runs. */
export function childScript(): string {
  return (child ??= bundle('child').code);
}

/** The script, and its code cache, which is empty if none could be made. */
export function scriptFor(name: ScriptName): Buffer[] {
  if (!messages.has(name)) {
    const [{ code }, flags] = [bundle(name), sandboxFlags()];
    const inputs = ['code cache', code, flags, process.version, process.arch];
    const cache = cached(inputs, () => codeCacheOf(code, flags) ?? '');
    messages.set(name, [Buffer.from(code), Buffer.from(cache, 'base64')]);
  }
  return messages.get(name)!;
}
