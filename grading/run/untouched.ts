// A test can fail on a skeleton without reaching a TODO, as when it reads a field. That is no
// mistake of the student's, and must not be the first thing that they are sent to.
import type { Outcome, Outcomes } from '../results/outcome';
import { hashOf } from '../support/hash';
import type { Code } from './code';
import type { Recording } from './recording';

/** An editor may change the white space of a file that was only opened. */
export const hashOfSkeleton = (text: string): string =>
  hashOf(text.replace(/\s/g, '')).slice(0, 16);

const isToDo = (outcome: Outcome | undefined): boolean =>
  outcome?.status === 'failed' && !!outcome.feedback.notStarted;

/**
 * Every failure of a part is still to do while its file is as it was handed out. A starter with no
 * TODO is a program to be corrected, so its failures stand.
 */
export function withToDosOfSkeleton(
  outcomes: Outcomes,
  { files }: Code,
  file: string,
  { skeletonHashes }: Recording,
): Outcomes {
  const isUntouched = hashOfSkeleton(files[file] ?? '') === skeletonHashes[file];
  if (!isUntouched || !Object.values(outcomes).some(isToDo)) return outcomes;
  const summary = `Not written yet: ${file} is still as it was handed out.`;
  const toDo: Outcome = { status: 'failed', feedback: { summary, notStarted: true } };
  return Object.fromEntries(
    Object.entries(outcomes).map(([id, outcome]) => [
      id,
      outcome?.status === 'failed' && !isToDo(outcome) ? toDo : outcome,
    ]),
  );
}
