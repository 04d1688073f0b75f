import type { Status } from '../../results/result';
import type { Concern } from '../concern';
import type { Graded } from '../grade/grade-class';
import type { Change } from '../grade/stored';
import { packDetails } from '../report/details';
import type { Total } from '../students/total';
import { concernsAbout } from './student-concerns';

/** The little that is kept of each student once their result is on disk. */
export interface Row
  extends Total, Pick<Graded, 'student' | 'late' | 'origin' | 'gone' | 'isKept'> {
  status: Status;
  reason?: string;
  rawScore: number | null;
  /** By part id. Empty without a raw score. */
  parts: Record<string, number>;
  failedTests: string[];
  assumed: string[];
  changes: Change[];
  concerns: Concern[];
  /** Failures and code for the report, compressed. */
  details: ReturnType<typeof packDetails>;
}

/** `maxScore` is the class's. */
export function rowOf(graded: Graded, maxScore: number): Row {
  const { student, result, total, late, origin, gone, isKept } = graded;
  const isGraded = result.status === 'graded';
  return {
    ...total,
    // A result that could not be graded again may be out of another maximum.
    isFinal:
      total.isFinal && (total.maxScore === maxScore || total.adjustment?.override !== undefined),
    student,
    late,
    origin,
    gone,
    isKept,
    status: result.status,
    reason: result.reason,
    rawScore: isGraded ? result.score : null,
    parts: Object.fromEntries(isGraded ? result.parts.map((part) => [part.id, part.score]) : []),
    failedTests: result.tests.filter((test) => test.status === 'failed').map((test) => test.id),
    assumed: result.notes.filter((note) => note.kind === 'assumed').map((note) => note.message),
    changes: result.changes,
    concerns: concernsAbout(graded, maxScore).map((concern) => ({
      ...concern,
      student: student.id,
    })),
    details: packDetails(graded),
  };
}

export function lateWord({ late }: Row): string {
  return late === undefined ? '' : late ? 'yes' : 'no';
}
