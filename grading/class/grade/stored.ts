import type { Result } from '../../results/result';
import type { Outcomes } from '../../results/outcome';
import type { KeptAttempt } from './attempts';
import { type Basis, reasonsBetween } from './fingerprint';

type Standing = Pick<Result, 'status' | 'score' | 'maxScore'>;

/** How a regrade moved a student's result. */
export interface Change {
  /** Counts the runs into this output folder, from 1. */
  run: number;
  from: Standing;
  to: Standing;
  tests: { id: string; from: number; to: number }[];
  /** Such as "new files". The first release did not record it. */
  reason?: string;
}

/** A file in `results/`. It holds its own history, so a kill cannot part a score from its change. */
export interface Stored extends Result {
  student: string;
  /** Absent where the result must not be used again. */
  fingerprint?: string;
  basis?: Basis;
  changes: Change[];
}

/** A file in `kept/`: all that is needed to grade a student again without their download. */
export interface Kept {
  student: string;
  attempts: KeptAttempt[];
  /** The last run of the tests on their files. */
  run?: { basis: Basis; outcomes: Outcomes };
}

/** The history so far, with one more change if `next` differs in status or on any test. */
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

/** Such as "96.5 → 100" or "missing → 80". */
export function describeMove({ from, to }: Change): string {
  const show = ({ score, status, maxScore }: Standing): string =>
    score === null ? status : from.maxScore === to.maxScore ? `${score}` : `${score} / ${maxScore}`;
  return `${show(from)} → ${show(to)}`;
}

/** The largest moves first, since a reweighting moves every test a little. */
export function describeTests(tests: Change['tests'], most = Infinity): string {
  const size = ({ from, to }: Change['tests'][0]): number => Math.abs(to - from);
  const shown = tests.toSorted((one, other) => size(other) - size(one)).slice(0, most);
  const more = tests.length > most ? ` and ${tests.length - most} more` : '';
  return shown.map(({ id, from, to }) => `${id} ${from} → ${to}`).join(', ') + more;
}
