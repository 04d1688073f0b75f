import type { Diagnosis, Lead, Status } from '../../results/result';
import { adjust, type Adjustment } from '../students/adjustments';
import type { Student } from '../students/match';
import type { Total } from '../students/total';
import type { Graded } from '../grade/grade-class';
import type { Change } from '../grade/stored';
import type { Concern } from '../concern';
import { packDetails } from '../report/details';

/** The little that is kept of each student once their result is on disk. */
export interface Row extends Total {
  student: Student;
  status: Status;
  reason?: string;
  rawScore: number | null;
  /** By part id. Empty without a raw score. */
  parts: Record<string, number>;
  late?: boolean;
  failedTests: string[];
  diagnosis: Diagnosis[];
  /** The first. */
  lead?: Lead;
  assumed: string[];
  changes: Change[];
  concerns: Concern[];
  isKept: boolean;
  /** Failures and code for the report, compressed. */
  details: string;
}

export function rowOf(graded: Graded, adjustment?: Adjustment): Row {
  const { student, result, isKept } = graded;
  const isGraded = result.status === 'graded';
  const rawScore = isGraded ? result.score : null;
  return {
    student,
    status: result.status,
    reason: result.reason,
    rawScore,
    ...graded.total,
    parts: Object.fromEntries(isGraded ? result.parts.map((part) => [part.id, part.score]) : []),
    late: student.uploads.length === 1 ? student.uploads[0].late : undefined,
    failedTests: result.tests.filter((test) => test.status === 'failed').map((test) => test.id),
    diagnosis: result.diagnosis,
    lead: result.leads?.[0],
    assumed: result.notes.filter((note) => note.kind === 'assumed').map((note) => note.message),
    changes: result.changes,
    concerns: [...concernsAbout(graded, adjustment), ...doubtsAbout(graded, adjustment)],
    isKept,
    details: packDetails(graded, adjustment),
  };
}

function concernsAbout({ student, result, doubts }: Graded, adjustment?: Adjustment): Concern[] {
  // An override is a person's last word on the score.
  if (adjustment?.override !== undefined) return [];
  if (result.status === 'graded') {
    return doubts.map((message) => ({ kind: 'files', student: student.id, message }));
  }
  const labels = student.uploads.map((upload) => upload.label);
  const message = [
    result.reason,
    labels.length > 1 && `They are ${labels.join(' and ')}.`,
    adjustment && 'There is no score to add points to, so use an override.',
  ];
  // An upload with nothing in it is more likely an accident than an absence is.
  const kind = result.status === 'missing' && labels.length > 0 ? 'unreadable' : result.status;
  return [{ kind, student: student.id, message: message.filter(Boolean).join(' ') }];
}

function doubtsAbout({ student, result }: Graded, adjustment?: Adjustment): Concern[] {
  const { maxScore, changes } = result;
  const score = adjust(result.score, adjustment) ?? 0;
  const last = changes.at(-1);
  const isRescaled = adjustment?.override !== undefined && last && last.from.maxScore !== maxScore;
  const messages = [
    score > maxScore && `${score} is over the maximum of ${maxScore}.`,
    isRescaled && `The maximum has changed, so the override now means ${score} / ${maxScore}.`,
  ];
  return messages.flatMap((message) =>
    message ? [{ kind: 'gradebook', student: student.id, message }] : [],
  );
}

export function lateWord({ late }: Row): string {
  return late === undefined ? '' : late ? 'yes' : 'no';
}
