import type { Implementation, OwnTest } from '../student-code';
import type { RecordedRun } from './recorded-run';

/** Wrong in every way at once, so that any check of a call fails. */
const nonsense: Implementation = () => {
  let calls = 0;
  return () => ({ value: `nonsense ${++calls}`, argumentAfter: ['nonsense'] });
};

/** Fills in what each failed test asked last, and which of the others check no answer at all. */
export async function describeCalls(tests: OwnTest[], whole: RecordedRun): Promise<void> {
  tests.forEach((test, index) => {
    if (test.status === 'failed') test.lastCall = whole.lastCallOf(index);
  });
  const lackExpect = [...tests.keys()].filter(
    (index) => tests[index].status === 'passed' && !whole.replies[index + 1]?.assertions,
  );
  if (lackExpect.length === 0) return;
  // Such a test may still use `assert`, fast-check or `throw`.
  const [, ...replies] = await whole.repeatOn(nonsense);
  for (const index of lackExpect) {
    if (replies[index]?.value && !replies[index].fault) tests[index].checksNothing = true;
  }
}
