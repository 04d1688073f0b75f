// What the run and the report's page agree on: the fields of the marking form, and how they add up.
// The page bundles this file, so it must not import anything from Node.
import { addPoints } from '../../results/rubric';

export const ACCEPT = 'accept';
export const POINTS = 'points';
export const TOTAL = 'total';
export const COMMENT = 'comment';
const PART = 'part:';

/** The field that sets a tested part's score, or holds a mark by hand. */
export const partField = (part: string): string => PART + part;

export function partIn(field: string): string | undefined {
  return field.startsWith(PART) ? field.slice(PART.length) : undefined;
}

/** The header of the file that "Save decisions" writes. */
export const SAVED_COLUMNS = [
  'student',
  'name',
  'part',
  'points',
  'override',
  'feedback',
  'marker',
  'about_files',
  'tests_gave',
  'row_id',
  'replaces',
  'confirms',
] as const;

/** One field of one student, as the last run counted it. */
export interface Counted {
  /** It is blank where nothing counts. */
  value: string;
  /** The ids of the decisions that a new value replaces. */
  ids: string[];
  /** Markers disagree about it, or it is out of date, so even the same value is a new decision. */
  isInDoubt?: boolean;
}

/** What the page needs to mark one student. */
export interface Markable {
  id: string;
  name: string;
  /** A hash of their files. */
  files: string;
  /** What the tests gave, by the field that can override it. */
  testsGave: Record<string, string>;
  /** The tests' score for each part. It is null for a student without a score. */
  parts: Record<string, number> | null;
  /** Points from hand-written adjustments, which the form adds to and cannot change. */
  fixedPoints: number;
  fields: Record<string, Counted>;
  /** The ids of all their decisions that count, which accepting the result confirms. */
  inForce: string[];
  /** The ids of all their saved rows that the run read, whether or not they count. */
  read: string[];
}

/** What the page needs to mark a class. */
export interface Marking {
  classId: string;
  /** The class folder, for the command that takes the saved file. */
  folder: string;
  maxScore: number;
  handMarked: Record<string, number>;
  /** `number` decides whose share a student is in, and `sections` are those of the roster. */
  students: (Markable & { number: number; sections: string[] })[];
}

export interface Terms {
  /** The score of each tested part, or null where there is none. */
  parts: number[] | null;
  marks: number[];
  points: number;
  override?: number;
}

/** Only an override of the total gives a score to a student who has none. */
export function addUp({ parts, marks, points, override }: Terms): number | null {
  const earned = override === undefined ? parts && [...parts, ...marks] : [override];
  return earned && Math.max(0, addPoints([...earned, points]));
}
