import { setImmediate } from 'node:timers/promises';
import { findAmong, type Finding, findingFor } from '../../submission/find-among';
import { Quota, type Entry } from '../../submission/list/entry';
import type { Submission } from '../../submission/submission';
import type { Result } from '../../results/result';
import type { Rubric } from '../../results/rubric';
import { ungraded } from '../../results/score';
import { messageOf } from '../../support/errors';
import type { Settings } from '../../results/settings';
import type { Student } from '../students/match';
import { groupBy } from '../../support/group-by';
import type { SentFile } from '../concern';
import type { Total } from '../students/total';
import type { OutFolder } from '../out-folder';
import { fingerprinter } from './fingerprint';
import type { Progress } from './progress';
import { readResult, type Stored, withChange } from './stored';

export interface Graded {
  student: Student;
  result: Stored;
  files: Submission['files'];
  doubts: string[];
  /** Files that could each be the one to grade. */
  rivals: SentFile[];
  total: Total;
  /** Whether the result is an earlier run's, which still holds. */
  isKept: boolean;
}

export interface ClassGrader {
  rubric: Rubric;
  settings: Settings;
  /** How many submissions may be in memory at once. */
  lanes: number;
  grade(submission: Submission): Promise<Result>;
  /** Frees what grading holds, before the report needs the memory. */
  finish?(): Promise<void>;
  startProgress(total: number): Promise<Progress>;
}

/**
 * Grades what has changed, a group's upload once, and calls `onGraded` as each student's result
 * reaches the disk. Only a fault of the output folder can stop it.
 */
export async function gradeClass(
  students: Student[],
  grader: ClassGrader,
  out: OutFolder,
  onGraded: (graded: Omit<Graded, 'total'>) => void,
): Promise<void> {
  const fingerprintOf = fingerprinter(grader.settings);
  const progress = await grader.startProgress(students.length);
  let isOver = false;

  async function gradeTeam(team: Student[]): Promise<void> {
    // A run of kept results would otherwise never let Ctrl-C in.
    await setImmediate();
    const earlier = team.map(({ id }) => readResult(out.fileOf('results', id)));
    let finding: Finding | undefined;
    let fingerprint: string | undefined;
    let kept: Stored | undefined;
    let result: Result;
    try {
      finding = await find(team[0], grader.rubric);
      if (finding.status === 'found') {
        fingerprint = fingerprintOf(finding.submission);
        kept = earlier.find((stored) => stored?.fingerprint === fingerprint);
        result = kept ?? (await grader.grade(finding.submission));
      } else {
        result = ungraded(grader.rubric, finding.status, finding.reason);
      }
    } catch (error) {
      result = ungraded(grader.rubric, 'grader-error', messageOf(error));
    }

    // Another lane has failed, so this result may only say that grading was cut short.
    if (isOver) return;

    const files = finding?.status === 'found' ? finding.submission.files : {};
    team.forEach((student, i) => {
      const stored: Stored = {
        ...result,
        student: student.id,
        fingerprint: result.status === 'grader-error' ? undefined : fingerprint,
        changes: withChange(earlier[i], result, out.run),
      };
      out.write('results', student.id, `${JSON.stringify(stored, null, 2)}\n`);
      onGraded({
        student,
        result: stored,
        files,
        rivals: [],
        doubts: finding?.doubts ?? [],
        isKept: !!kept,
      });
      progress.advance();
    });
  }

  const teams = groupBy(students, (each) => (each.uploads.length === 1 ? each.uploads[0] : each));
  const queue = teams.values();
  try {
    await Promise.all(
      Array.from({ length: grader.lanes }, async () => {
        for (const team of queue) if (!isOver) await gradeTeam(team);
      }),
    );
  } finally {
    isOver = true;
    progress.stop();
  }
}

async function find({ uploads }: Student, rubric: Rubric): Promise<Finding> {
  if (uploads.length === 0)
    return { status: 'missing', reason: 'The download has no files under this id.' };
  // The uploads' names could be other students', and this reason goes into the feedback.
  if (uploads.length > 1) {
    return { status: 'unreadable', reason: `There are ${uploads.length} submissions. Keep one.` };
  }
  const partFiles = rubric.parts.map((part) => part.file);
  const quota = new Quota();
  const listed: Entry[][] = [];
  try {
    for (const { item, as } of uploads[0].contents) listed.push(await item.entries(as, quota));
  } catch (error) {
    return findingFor(error);
  }
  return findAmong(listed.flat(), partFiles);
}
