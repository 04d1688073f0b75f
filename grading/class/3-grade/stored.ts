import type { Result, Status } from '../../5-score/result';
import { readStored } from '../out-folder';

/** How a regrade moved a student's result. */
export interface Change {
  /** Counts the runs into this output folder, from 1. */
  run: number;
  from: { status: Status; score: number | null };
  to: { status: Status; score: number | null };
  tests: { id: string; from: number; to: number }[];
}

/** A file in `results/`. It holds its own history, so a kill cannot part a score from its change. */
export interface Stored extends Result {
  student: string;
  /** Absent where the result must not be used again. */
  fingerprint?: string;
  changes: Change[];
}

export function readResult(file: string): Stored | undefined {
  const stored = readStored<Stored>(file);
  const lists = [stored?.parts, stored?.tests, stored?.diagnosis, stored?.notes, stored?.changes];
  return lists.every(Array.isArray) ? stored : undefined;
}

/** The history so far, with one more change if `next` differs in status or on any test. */
export function withChange(earlier: Stored | undefined, next: Result, run: number): Change[] {
  if (earlier === undefined) return [];
  const isComparable = earlier.status === 'graded' && next.status === 'graded';
  const [before, after] = [earlier, next].map(
    ({ tests }) => new Map(isComparable ? tests.map((test) => [test.id, test.score]) : []),
  );
  const tests = [...new Set([...before.keys(), ...after.keys()])]
    .map((id) => ({ id, from: before.get(id) ?? 0, to: after.get(id) ?? 0 }))
    .filter(({ from, to }) => from !== to);
  if (earlier.status === next.status && tests.length === 0) return earlier.changes;
  const [from, to] = [earlier, next].map(({ status, score }) => ({ status, score }));
  return [...earlier.changes, { run, from, to, tests }];
}

/** Such as "96.5 → 100" or "missing → 80". */
export function describeMove({ from, to }: Change): string {
  return `${from.score ?? from.status} → ${to.score ?? to.status}`;
}

export function describeTests(tests: Change['tests']): string {
  return tests.map(({ id, from, to }) => `${id} ${from} → ${to}`).join(', ');
}
