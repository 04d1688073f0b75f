// What a file in this folder can say about an LMS. No other folder knows one from another.
import type { Clues, Item, Sorted, Submitter, Upload } from '../download/upload';
import type { Enrolled } from '../students/roster';
import type { Line, Table } from '../students/table';

export interface Platform {
  name: string;
  /** Undefined for a download that is not this platform's. */
  uploadsIn(items: Item[], clues: Clues): Sorted | undefined | Promise<Sorted | undefined>;
  /** Whose an upload is, given whom it could point to. */
  claim(submitter: Submitter, candidates: Candidates): Claim;
  /** Undefined for a roster that is not this platform's own export. */
  exportIn?(table: Table): Export | undefined;
  /** Its downloads give no id that its own export has. */
  isMatchedByName?: boolean;
  feedback?: {
    button: string;
    /** An upload adds to the earlier feedback, and does not replace it. */
    isAdded?: boolean;
  };
}

export interface Candidates {
  upload: Upload;
  byId: Enrolled[];
  /** False where one id alone suggests that the roster's column is of this platform's ids. */
  isIdSure: boolean;
  byName: Enrolled[];
  /** Somebody else of this name has sent work, in any download. */
  hasNamesake: boolean;
  /** The members of the group that has the submitter's name. */
  team: Enrolled[];
}

export interface Claim {
  /** With none, the submitter gets a row of their own, which is in no gradebook. */
  owners: Enrolled[];
  /** The id of that row, if the submitter's own could be taken for somebody else's. */
  rowId?: string;
  /** What a person should know, in place of "not on the roster". */
  doubt?: string;
  /** The same, but said once for the whole class. */
  remark?: string;
}

/** A column that can take the grades. */
export interface Column {
  index: number;
  /** As the header has it, and without what the LMS adds to the assignment's name. */
  title: string;
  name: string;
  /** The stated maximum. */
  outOf?: string;
}

/** A roster, as the gradebook that it came from and goes back to. */
export interface Export {
  platform: string;
  /** The rows that are students'. */
  lines: Line[];
  /** The LMS's own id, where its header does not say what it is. */
  idColumn?: number;
  nameColumns?: number[];
  /** Takes off what the LMS puts around an id. */
  tidyId?(cell: string, column: number): string;
  /** Every assignment's column, or the one that the LMS reads. */
  gradeColumns: Column[] | Column;
  /** Undefined where the LMS cannot make a column from an import. */
  newColumn?(name: string, outOf: number): string;
  /** The columns to write back, in order, with `grade` among them. */
  columnsWith(grade: number): number[];
  /** A row above the students that states each column's maximum. */
  pointsLine?: Line;
  /** Every row is written back, and not only those that were filled in. */
  isWhole?: boolean;
  /** What stands for "no grade yet", besides a blank and a dash. */
  ungraded?: RegExp;
  /** Puts a student's feedback into their row, where the LMS takes it that way. */
  addFeedback?(cells: string[], feedback: string): void;
  /** Why the LMS would not take a grade. `earlier` is the last that a run exported. */
  objection?(grade: number, outOf: number, existing?: number, earlier?: number): string | undefined;
  /** How to import the file. */
  button?: string;
}

/** The usual claim: an id that fits one student, or else nobody's. */
export function claimById({ upload, byId }: Candidates): Claim {
  if (byId.length < 2) return { owners: byId };
  const rivals = byId.map(({ ids }) => ids.find(Boolean)).join(' and ');
  return { owners: [], doubt: `${upload.label} fits both ${rivals}, so neither has it.` };
}
