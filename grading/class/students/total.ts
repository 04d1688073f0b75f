import type { Result } from '../../results/result';
import { addPoints } from '../../results/rubric';
import { adjust, type Adjustment } from './adjustments';

/** A part that staff mark. */
export interface HandMark {
  part: string;
  maxScore: number;
  /** Absent until a sheet gives one that can be used. */
  score?: number;
}

/** What staff have said about one student on the marking sheets. */
export interface Marking {
  marks: HandMark[];
  comments: string[];
}

/** The tests' score, with the marks by hand and any adjustment. */
export interface Total extends Marking {
  score: number | null;
  maxScore: number;
  /** False while marks are missing, when `score` is only the score so far. */
  isFinal: boolean;
  adjustment?: Adjustment;
}

export function totalOf(result: Result, marking: Marking, adjustment?: Adjustment): Total {
  const { marks } = marking;
  const given = marks.flatMap((mark) => mark.score ?? []);
  const earned = result.score === null ? null : addPoints([result.score, ...given]);
  return {
    ...marking,
    score: adjust(earned, adjustment),
    maxScore: addPoints([result.maxScore, ...marks.map((mark) => mark.maxScore)]),
    isFinal: earned === null || given.length === marks.length || adjustment?.override !== undefined,
    adjustment,
  };
}
