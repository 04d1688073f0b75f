/** Left alone on a big machine, V8 lets a heap reach several times what is in use. */
export const THRIFTY_HEAP = '--heap-growing-percent=50';

/**
 * For the grader's own processes, which keep every core busy. There, collecting garbage on helper
 * threads and optimising early cost more than they save. `budget` is how many bytecodes a function
 * runs between one look at it and the next. Later versions of V8 lack that flag.
 */
export function sparingTheCores(budget: number): string[] {
  const isKnown = process.versions.node.startsWith('20.');
  return ['--single-threaded-gc', ...(isKnown ? [`--interrupt-budget=${budget}`] : [])];
}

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
