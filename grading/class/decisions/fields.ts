// The run and the report's page share these fields of the marking form, and the way they add up.
// The page bundles this file, so it must not import anything from Node.
import { addPoints } from '../../results/rubric';

export const ACCEPT = 'accept';
export const POINTS = 'points';
export const TOTAL = 'total';
export const COMMENT = 'comment';
const PART = 'part:';

/** Names the field that sets a tested part's score, or holds a mark given by hand. */
export const partField = (part: string): string => PART + part;

export function partIn(field: string): string | undefined {
  return field.startsWith(PART) ? field.slice(PART.length) : undefined;
}

/** This is the header of the file that "Save decisions" writes. */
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

/** This describes one field of one student, as the last run counted it. */
export interface Counted {
  /** The value is blank if no decision counts. */
  value: string;
  /** A new value replaces the decisions with these ids. */
  ids: string[];
  /** Markers disagree about the value, or it is out of date, so entering it again is a new decision. */
  isInDoubt?: boolean;
}

/** The page needs this data to mark one student. */
export interface Markable {
  id: string;
  name: string;
  /** This is a hash of the student's files. */
  files: string;
  /** Each key is a field of the form, and its value is the tests' score that the field can override. */
  testsGave: Record<string, string>;
  /** This holds the tests' score for each part. It is null for a student without a score. */
  parts: Record<string, number> | null;
  /** These points come from hand-written adjustments. The form adds to them and cannot change them. */
  fixedPoints: number;
  fields: Record<string, Counted>;
  /** Accepting the result confirms the decisions with these ids, which are all that count. */
  inForce: string[];
  /** The run read the saved rows with these ids, whether or not they count. */
  read: string[];
}

/** The page needs this data to mark a class. */
export interface Marking {
  classId: string;
  /** The page names this class folder in the command that reads the saved file. */
  folder: string;
  maxScore: number;
  handMarked: Record<string, number>;
  /** `number` decides which marker's share a student is in. `sections` come from the roster. */
  students: (Markable & { number: number; sections: string[] })[];
}

export interface Terms {
  /** These are the scores of the tested parts, or null for a student without a score. */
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
