/**
 * For the grader's own processes, which keep every core busy. There, collecting garbage on helper
 * threads and optimising early cost more than they save. Later versions of V8 lack the second flag.
 */
export const SPARE_THE_CORES = [
  '--single-threaded-gc',
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : []),
];

/** Left alone on a big machine, V8 lets a heap reach several times what is in use. */
export const THRIFTY_HEAP = '--heap-growing-percent=30';
