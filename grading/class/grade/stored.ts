import type { Result } from '../../results/result';
import type { Outcomes } from '../../results/outcome';
import type { KeptAttempt } from './attempts';
import { type Basis, reasonsBetween } from './fingerprint';

type Standing = Pick<Result, 'status' | 'score' | 'maxScore'>;

/** A change records how a regrade moved a student's result. */
export interface Change {
  /** The runs into an output folder count from 1. */
  run: number;
  from: Standing;
  to: Standing;
  tests: { id: string; from: number; to: number }[];
  /** An example is "new files". A version 1 result may lack it. */
  reason?: string;
}

/**
 * This is the content of a file in `results/`. It holds its own history, so a killed run cannot
 * store a score without its change.
 */
export interface Stored extends Result {
  student: string;
  /** The fingerprint is absent if the result must not be reused. */
  fingerprint?: string;
  basis?: Basis;
  changes: Change[];
}

/**
 * This is the content of a file in `kept/`, which is enough to grade a student again without their
 * download.
 */
export interface Kept {
  student: string;
  attempts: KeptAttempt[];
  /** This is the last run of the tests on the student's files. */
  run?: { basis: Basis; outcomes: Outcomes };
}

/** Returns the history so far, with one more change if `next` differs in status or on any test. */
export function withChange(
  earlier: Stored | undefined,
  next: Result & Pick<Stored, 'basis'>,
  run: number,
): Change[] {
  if (earlier === undefined) return [];
  const isComparable = earlier.status === 'graded' && next.status === 'graded';
  // The tests of a part that was dropped or added were not failed.
  const isInBoth = (part: string): boolean =>
    [earlier, next].every(({ parts }) => parts.some(({ id }) => id === part));
  const [before, after] = [earlier, next].map(
    ({ tests }) =>
      new Map(
        isComparable
          ? tests.filter(({ part }) => isInBoth(part)).map((test) => [test.id, test.score])
          : [],
      ),
  );
  const tests = [...new Set([...before.keys(), ...after.keys()])]
    .map((id) => ({ id, from: before.get(id) ?? 0, to: after.get(id) ?? 0 }))
    .filter(({ from, to }) => from !== to);
  const isSame =
    earlier.status === next.status && (!isComparable || earlier.maxScore === next.maxScore);
  if (isSame && earlier.score === next.score && tests.length === 0) return earlier.changes;
  const [from, to] = [earlier, next].map(({ status, score, maxScore }) => ({
    status,
    score,
    maxScore,
  }));
  return [...earlier.changes, { run, from, to, tests, reason: reasonFor(earlier, next) }];
}

function reasonFor(earlier: Stored, next: Result & Pick<Stored, 'basis'>): string {
  if (next.status === 'grader-error') return 'the grader failed';
  if (earlier.status === 'grader-error') return 'tried again';
  if (earlier.status !== next.status) return next.status === 'missing' ? 'no files' : 'new files';
  const reasons = earlier.basis && next.basis ? reasonsBetween(earlier.basis, next.basis) : [];
  return reasons.join('; ') || 'graded again';
}

/** Returns a text such as "96.5 → 100" or "missing → 80". */
export function describeMove({ from, to }: Change): string {
  const show = ({ score, status, maxScore }: Standing): string =>
    score === null ? status : from.maxScore === to.maxScore ? `${score}` : `${score} / ${maxScore}`;
  return `${show(from)} → ${show(to)}`;
}

/** The largest moves come first, since a reweighting moves every test a little. */
export function describeTests(tests: Change['tests'], most = Infinity): string {
  const size = ({ from, to }: Change['tests'][0]): number => Math.abs(to - from);
  const shown = tests.toSorted((one, other) => size(other) - size(one)).slice(0, most);
  const more = tests.length > most ? ` and ${tests.length - most} more` : '';
  return shown.map(({ id, from, to }) => `${id} ${from} → ${to}`).join(', ') + more;
}
