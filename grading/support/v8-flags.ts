/** Left alone on a big machine, V8 lets a heap reach several times what is in use. */
export const THRIFTY_HEAP = '--heap-growing-percent=30';

const refused = new Set<string>();

/** Flags that only tune V8, less any that this version of Node has refused to start with. */
export function tuning(flags: string[]): string[] {
  return flags.filter((flag) => !refused.has(flag));
}

/** Takes in what a process wrote to standard error, so that the next one can start. */
export function noteRefusedFlags(errors: string): void {
  for (const [, flag] of errors.matchAll(/(?:bad option:|illegal value for flag) (--\S+)/g))
    refused.add(flag);
}
