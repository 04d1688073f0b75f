import { addPoints, type Rubric } from '../../results/rubric';
import type { Change } from '../grade/stored';
import type { Concern } from '../concern';
import type { SimilarPair } from '../similar/similar';
import type { Row } from './row';

/** This holds all that a run found, for the terminal and the report. */
export interface ClassRun {
  /** The id stays the same from run to run. */
  id: string;
  /** This is the absolute path of the output folder. */
  folder: string;
  /** This is the course's title, if the settings give one. */
  course?: string;
  /** The header is empty if there is no roster. */
  rosterHeader: string[];
  /** The title is the download's name. */
  title: string;
  rubric: Rubric;
  /** The maximum includes the parts that staff mark. */
  maxScore: number;
  /** This maps each part that staff mark to its maximum. */
  handMarked: Record<string, number>;
  run: number;
  rows: Row[];
  concerns: Concern[];
  similar: SimilarPair[];
  /** Students start from these files. README.md is the assignment text. */
  starter: Record<string, string>;
}

export function maxScoreOf({ tests }: Rubric, handMarked: Record<string, number> = {}): number {
  return addPoints([...tests.map((test) => test.points), ...Object.values(handMarked)]);
}

export function scoresOf({ rows }: ClassRun): number[] {
  return rows.flatMap((row) => row.score ?? []).sort((a, b) => a - b);
}

/** Returns undefined when nobody has a score. */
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
