import { addPoints, type Rubric } from '../../results/rubric';
import type { Change } from '../grade/stored';
import type { Concern } from '../concern';
import type { SimilarPair } from '../similar/similar';
import type { Row } from './row';

/** All that a run found, for the terminal and the report. */
export interface ClassRun {
  /** It stays the same from run to run. */
  id: string;
  /** The output folder, as an absolute path. */
  folder: string;
  /** The course's title, if the settings give one. */
  course?: string;
  /** It is empty without a roster. */
  rosterHeader: string[];
  /** The download's name. */
  title: string;
  rubric: Rubric;
  /** With the parts that staff mark. */
  maxScore: number;
  /** The maximum of each part that staff mark. */
  handMarked: Record<string, number>;
  run: number;
  rows: Row[];
  concerns: Concern[];
  similar: SimilarPair[];
  /** The files that students start from. README.md is the assignment text. */
  starter: Record<string, string>;
}

export function maxScoreOf({ tests }: Rubric, handMarked: Record<string, number> = {}): number {
  return addPoints([...tests.map((test) => test.points), ...Object.values(handMarked)]);
}

export function scoresOf({ rows }: ClassRun): number[] {
  return rows.flatMap((row) => row.score ?? []).sort((a, b) => a - b);
}

/** Undefined when nobody has a score. */
export function averages(classRun: ClassRun): { mean: number; median: number } | undefined {
  const scores = scoresOf(classRun);
  if (scores.length === 0) return undefined;
  const mean = (values: number[]): number =>
    Math.round((values.reduce((sum, each) => sum + each) / values.length) * 100) / 100;
  const middle = (scores.length - 1) / 2;
  const median = mean([scores[Math.floor(middle)], scores[Math.ceil(middle)]]);
  return { mean: mean(scores), median };
}

export function movedInThisRun({ rows, run }: ClassRun): { row: Row; change: Change }[] {
  return rows.flatMap((row) =>
    row.changes.filter((change) => change.run >= run).map((change) => ({ row, change })),
  );
}

/** Such as "1 student" or "2 students". */
export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? '' : 's'}`;
}
