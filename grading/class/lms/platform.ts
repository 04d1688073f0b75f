// What a file in this folder can say about an LMS. No other folder knows one from another.
import type { Clues, Item, Sorted, Submitter, Upload } from '../download/upload';
import type { IdsInName } from '../students/id-in-name';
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
  /** Importing one member's grade gives it to their whole team. */
  gradesWholeTeam?: boolean;
  /** What the members of a team have in common, where an upload shows that it is a team's. */
  teamOf?(upload: Pick<Upload, 'label' | 'replyAs'>, student?: Enrolled): TeamSigns;
  feedback?: {
    button: string;
    /** An upload adds to the earlier feedback, and does not replace it. */
    isAdded?: boolean;
  };
}

export interface TeamSigns {
  /** Uploads that have the same key are one team's. */
  key?: string;
  /** The upload bears a group's name, so it has members whom the roster may not show. */
  hasGroupName: boolean;
}

export interface Candidates {
  upload: Upload;
  byId: Enrolled[];
  /** The roster is this platform's own export, so its numbers cannot fit by chance. */
  isOwnExport: boolean;
  byName: Enrolled[];
  /** The roster's ids that are words of the submitter's name. */
  inName: IdsInName;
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
  /** How to import the file, given the grades in it by student id. */
  importSteps?(grades: ReadonlyMap<string, number>): string[];
}

/** The usual claim: an id that fits one student, or else nobody's. */
export function claimById({ upload, byId }: Candidates): Claim {
  if (byId.length < 2) return { owners: byId };
  const rivals = byId.map(({ ids }) => ids.find(Boolean)).join(' and ');
  return { owners: [], doubt: `${upload.label} fits both ${rivals}, so neither has it.` };
}

/** The claim on an upload whose number is a student's id, but whose name is somebody else's. */
export function claimOnStrangersNumber(
  { upload, byId: [student] }: Candidates,
  next: string,
): Claim {
  const doubt = `Its number is the id of ${student.name}, but no word of its name fits, so nobody has its grade. ${next}`;
  return { owners: [], rowId: upload.label, doubt };
}
