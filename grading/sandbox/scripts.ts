import { cached } from '../support/cached';
import { bundle } from './bundles';
import { codeCacheOf } from './code-cache';
import { sandboxFlags } from './flags';
import type { Script, ScriptName } from './protocol';

const messages = new Map<ScriptName, string>();
let child: string | undefined;

/** What a sandbox process runs. */
export function childScript(): string {
  return (child ??= bundle('child').code);
}

/** A `Script`, as JSON. */
export function scriptFor(name: ScriptName): string {
  if (!messages.has(name)) {
    const [{ code }, flags] = [bundle(name), sandboxFlags()];
    const script = cached([code, flags, process.version, process.arch], (): Script => ({
      code,
      cache: codeCacheOf(code, flags),
    }));
    messages.set(name, JSON.stringify(script));
  }
  return messages.get(name)!;
}
