/**
 * Gives the flag that has V8 wait this many times longer than usual before it optimises a function.
 * Code that runs for long is still optimised in full. The flag has another name after Node 20.
 */
export function delayOfOptimiser(times: number): string {
  return process.versions.node.startsWith('20.')
    ? `--interrupt-budget=${times * 135_000}`
    : `--invocation-count-for-turbofan=${times * 3000}`;
}
