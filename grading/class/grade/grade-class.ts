import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Rubric } from '../../results/rubric';
import type { Settings } from '../../results/settings';
import type { Run } from '../../grade/pool';
import type { Submission } from '../../submission/submission';
import { groupBy } from '../../support/group-by';
import type { Concern, SentFile } from '../concern';
import type { Decided } from '../decisions/apply-decisions';
import type { Snapshot } from '../decisions/subjects';
import type { OutFolder } from '../folder/out-folder';
import type { Student } from '../students/match';
import { labelsOf } from '../students/senders';
import type { KeptAttempt } from './attempts';
import { basisFinder } from './fingerprint';
import { gradeStudent } from './grade-student';
import type { Progress } from './progress';
import type { Stored } from './stored';
import type { Choice } from './choice';

/** This is a student's result before any decision of the staff's is applied. */
export interface Tested extends Pick<Choice, 'doubts' | 'gone' | 'late' | 'origin'> {
  student: Student;
  result: Stored;
  files: Submission['files'];
  /** Each of these files could be the one to grade. */
  rivals: SentFile[];
  /** `before` is the work that the folder held, if it held any. */
  snapshots: { before?: Snapshot; now: Snapshot };
  concerns: Concern[];
  /** The tests were not run, because an earlier run's outcomes still hold. */
  isReused: boolean;
}

export type Graded = Tested & Decided;

export interface ClassGrader {
  /** `title` and `folder` are the assignment's. */
  title: string;
  folder: string;
  rubric: Rubric;
  settings: Settings;
  /** These files belong to the parts that the settings drop. */
  spareFiles: string[];
  starter: Record<string, string>;
  solution: Record<string, string>;
  /** At most this many submissions are in memory at once. */
  concurrency: number;
  grade(submission: Submission): Promise<Run>;
  /** Frees the memory that grading uses, before the report needs it. */
  finish?(): Promise<void>;
  startProgress(total: number): Promise<Progress>;
}

/**
 * Grades what has changed, and calls `onGraded` as each student's result reaches the disk. A
 * group's upload is graded once. Only a fault of the output folder can stop it.
 */
export async function gradeClass(
  students: Student[],
  reassigned: Map<string, KeptAttempt[]>,
  grader: ClassGrader,
  out: OutFolder,
  onGraded: (graded: Tested) => void,
): Promise<void> {
  const context = {
    rubric: grader.rubric,
    out,
    reassigned,
    basisOf: basisFinder(grader.settings, grader.folder),
    collector: {
      partFiles: grader.rubric.parts.map((part) => part.file),
      spareFiles: grader.spareFiles,
      nameOf: (download: string) => out.relative(download),
      labels: new Set(students.flatMap(labelsOf)),
    },
  };
  const progress = await grader.startProgress(students.length);
  let isOver = false;

  async function gradeTeam(team: Student[]): Promise<void> {
    const runs = new Map<string, Promise<Run>>();
    const run = (submission: Submission, key: string): Promise<Run> =>
      runs.get(key) ?? runs.set(key, grader.grade(submission)).get(key)!;
    for (const student of team) {
      // Without this pause, a run that reuses every result would never handle Ctrl-C.
      await setImmediate();
      if (isOver) return;
      const { save, graded } = await gradeStudent(student, { ...context, run });
      // Another team's grading has thrown, so this result may only say that grading was cut short.
      if (isOver) return;
      save();
      onGraded(graded);
      progress.advance();
    }
  }

  const limit = pLimit(grader.concurrency);
  const teams = groupBy(students, (each) => each.uploads.at(-1) ?? each);
  try {
    await Promise.all(Array.from(teams.values(), (team) => limit(gradeTeam, team)));
  } finally {
    isOver = true;
    progress.stop();
  }
}
