// Tells staff about work that an earlier run had, and that this run's downloads lack.
import { plural } from '../../support/words';
import type { Concern } from '../concern';
import { pathFor } from '../folder/layout';
import type { OutFolder } from '../folder/out-folder';
import { type KnownStudent, readKept, readResult } from '../folder/stored-files';
import type { Student } from '../students/match';
import type { Row } from './row';

const STUDENTS_NAMED = 10;

export function formerConcerns(
  left: KnownStudent[],
  students: Student[],
  out: OutFolder,
): Concern[] {
  const labels = new Set(
    students.flatMap(({ uploads, earlierUploads }) =>
      [...uploads, ...earlierUploads].map(({ label }) => label),
    ),
  );
  return left.flatMap(({ id, file }): Concern[] => {
    const kept = readKept(out.pathOf(pathFor('kept', file, true)));
    // A corrected roster has given a stranger's upload to its owner.
    if (typeof kept === 'object' && kept.attempts.every(({ label }) => labels.has(label)))
      return [];
    const result = readResult(out.pathOf(pathFor('results', file, true)));
    const had = typeof result === 'object' ? ` (${result.score ?? result.status})` : '';
    return [
      {
        kind: 'former',
        message: `${id} was in the last run${had} but is not in this run. Their files moved to former/.`,
      },
    ];
  });
}

/** A download that has lost files since the last run was either saved over or corrected by hand. */
export function lostFileConcerns(rows: Row[], downloads: string[]): Concern[] {
  const lacking = rows.flatMap(({ student, origin, gone, rawScore }) => {
    const isGone = student.uploads.length === 0 && downloads.includes(origin?.download ?? '');
    if (rawScore === null || (!isGone && gone.length === 0)) return [];
    return [isGone ? student.id : `${student.id} (${gone.join(', ')})`];
  });
  if (lacking.length === 0) return [];
  const message =
    `A download has lost the files of ${plural(lacking.length, 'student')} since an earlier run, so the kept ` +
    `copies were graded: ${lacking.slice(0, STUDENTS_NAMED).join(', ')}${lacking.length > STUDENTS_NAMED ? ', …' : ''}. ` +
    'If you removed any on purpose, run again with --forget STUDENT.';
  return [{ kind: 'earlier', message }];
}
