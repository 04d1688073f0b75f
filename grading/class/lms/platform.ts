// Each file in this folder describes one LMS by this interface. No other folder tells one LMS from
// another.
import type { Clues, Item, SortedItems, Submitter, Upload } from '../download/upload';
import type { IdsInName } from '../students/id-in-name';
import type { Enrolled } from '../students/roster';
import type { Line, Table } from '../students/table';

export interface Platform {
  name: string;
  /** Returns undefined for a download that is not from this platform. */
  uploadsIn(
    items: Item[],
    clues: Clues,
  ): SortedItems | undefined | Promise<SortedItems | undefined>;
  /** Decides who owns an upload, given the students whom it could point to. */
  claim(submitter: Submitter, candidates: Candidates): Claim;
  /** Returns undefined for a roster that is not this platform's own export. */
  exportIn?(table: Table): Export | undefined;
  /** The platform's downloads and its gradebook export have no id in common. */
  isMatchedByName?: boolean;
  /** Importing one member's grade gives it to their whole team. */
  gradesWholeTeam?: boolean;
  /** Returns what the members of a team have in common, where an upload shows that it is a team's. */
  teamOf?(upload: Pick<Upload, 'label' | 'replyAs'>, student?: Enrolled): TeamSigns;
  feedback?: {
    button: string;
    /** Uploading feedback adds to the earlier feedback, and does not replace it. */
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
  /** These ids from the roster appear as words in the submitter's name. */
  inName: IdsInName;
  /** Somebody else of this name has sent work, in any download. */
  hasNamesake: boolean;
  /** These are the members of the group that has the submitter's name. */
  team: Enrolled[];
}

export interface Claim {
  /** If there are no owners, the submitter gets a row of their own, which is in no gradebook. */
  owners: Enrolled[];
  /** That row gets this id, if the submitter's own could be taken for somebody else's. */
  rowId?: string;
  /** Staff are told this in place of "not on the roster". */
  doubt?: string;
  /** A remark is like a doubt, but is said once for the whole class. */
  remark?: string;
}

/** This column of a gradebook can take the grades. */
export interface Column {
  index: number;
  /** `title` is the whole header. `name` leaves out what the LMS adds to the assignment's name. */
  title: string;
  name: string;
  /** This is the maximum, as the file states it. */
  outOf?: string;
}

/** This describes a roster as the gradebook that it came from and goes back to. */
export interface Export {
  platform: string;
  /** Only the students' rows are here. */
  lines: Line[];
  /** This column holds the LMS's own id, even if its header does not say so. */
  idColumn?: number;
  nameColumns?: number[];
  /** Takes off what the LMS puts around an id. */
  tidyId?(cell: string, column: number): string;
  /** This lists every assignment's column, or is the one column that the LMS reads. */
  gradeColumns: Column[] | Column;
  /** This is absent if the LMS cannot make a column from an import. */
  newColumn?(name: string, outOf: number): string;
  /** Returns the columns to write back, in order, with `grade` among them. */
  columnsWith(grade: number): number[];
  /** This row, above the students, states each column's maximum. */
  pointsLine?: Line;
  /** Every row is written back, and not only those that were filled in. */
  isWhole?: boolean;
  /** This matches the cells that mean "no grade yet", besides a blank and a dash. */
  ungraded?: RegExp;
  /** Puts a student's feedback into their row, where the LMS takes it that way. */
  addFeedback?(cells: string[], feedback: string): void;
  /** Says why the LMS would refuse a grade. `earlier` is the last grade that a run exported. */
  objection?(grade: number, outOf: number, existing?: number, earlier?: number): string | undefined;
  /** Says how to import the file, given the grades in it by student id. */
  importSteps?(grades: ReadonlyMap<string, number>): string[];
}

/** Gives the upload to the one student whom its id fits. If it fits several, nobody gets it. */
export function claimById({ upload, byId }: Candidates): Claim {
  if (byId.length < 2) return { owners: byId };
  const rivals = byId.map(({ ids }) => ids.find(Boolean)).join(' and ');
  return { owners: [], doubt: `${upload.label} fits both ${rivals}, so neither has its grade.` };
}

/** Gives nobody an upload whose number is a student's id, but whose name is somebody else's. */
export function claimWithWrongName({ upload, byId: [student] }: Candidates, next: string): Claim {
  const doubt = `The upload's number is the id of ${student.name}, but no word of its name fits that student, so nobody has its grade. ${next}`;
  return { owners: [], rowId: upload.label, doubt };
}
