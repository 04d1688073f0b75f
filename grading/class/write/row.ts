import type { Status } from '../../results/result';
import type { Concern } from '../concern';
import type { Graded } from '../grade/grade-class';
import type { Change } from '../grade/stored';
import type { Files } from '../../support/tree';
import { packDetails } from '../report/details';
import type { Total } from '../decisions/total';
import { concernsAbout } from './student-concerns';

/** A row is the little that stays in memory for each student once their result is on disk. */
export interface Row
  extends Total, Pick<Graded, 'student' | 'late' | 'origin' | 'gone' | 'isReused' | 'markable'> {
  /** Students are numbered from 0, in the order in which they joined the class. */
  number: number;
  status: Status;
  reason?: string;
  rawScore: number | null;
  /**
   * This maps a part's id to its score, or to the score that staff have set. It is empty without a
   * raw score.
   */
  parts: Record<string, number>;
  failedTests: string[];
  assumed: string[];
  changes: Change[];
  concerns: Concern[];
  /** This holds the failures and the code for the report, compressed. */
  details: ReturnType<typeof packDetails>;
}

/** `maxScore` is the maximum for the whole class. */
export function rowOf(graded: Graded, maxScore: number, number: number, starter: Files): Row {
  const { student, result, total, late, origin, gone, isReused, markable } = graded;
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
    isReused,
    markable,
    number,
    status: result.status,
    reason: result.reason,
    rawScore: isGraded ? result.score : null,
    parts: isGraded ? { ...markable.parts, ...total.adjustment?.parts } : {},
    failedTests: result.tests.filter((test) => test.status === 'failed').map((test) => test.id),
    assumed: result.notes.filter((note) => note.kind === 'assumed').map((note) => note.message),
    changes: result.changes,
    concerns: concernsAbout(graded, maxScore).map((concern) => ({
      ...concern,
      student: student.id,
    })),
    details: packDetails(graded, starter),
  };
}

export function lateWord({ late }: Row): string {
  return late === undefined ? '' : late ? 'yes' : 'no';
}
