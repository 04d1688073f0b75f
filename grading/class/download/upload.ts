import type { Quota, Entry } from '../../submission/list/entry';
import type { Platform } from '../lms/platform';
import type { Roster } from '../students/roster';

/** An item is a file or folder of the download, on disk or in a zip. */
export interface Item {
  name: string;
  isFolder: boolean;
  size: number;
  children(): Item[];
  /** Lists the files in or under this item, as if its path were `as`, which may be '' for a folder. */
  entries(as: string, quota: Quota): Promise<Entry[]>;
  read(): Promise<Buffer>;
}

export interface Submitter {
  id: string;
  name?: string;
  email?: string;
}

export interface Content {
  item: Item;
  as: string;
  /** The rank is higher for what was sent later, if the download says when. */
  rank?: number;
  /** Files that were sent together have the same number, if the download holds several attempts. */
  attempt?: number;
}

/** One student or group sent this. No file is read until it is graded. */
export interface Sent {
  /** The label is the upload's name in the download. */
  label: string;
  submitters: Submitter[];
  /** This is undefined if the download does not say. */
  late?: boolean;
  contents: Content[];
  /** The LMS looks for this upload's feedback at this path in `feedback.zip`. */
  replyAs?: string;
}

export interface Upload extends Sent {
  /** This is the path of the download. */
  download: string;
  /** The submitters' ids come from this system. */
  platform: Platform;
}

/** A platform sorts the download's top level into uploads and the items that it does not recognise. */
export interface SortedItems {
  uploads: Sent[];
  rest: Item[];
}

export interface Clues {
  partFiles: readonly string[];
  /** This is the assignment's title. */
  title?: string;
  roster?: Roster;
  /** These ids from the roster settle a file name that can be read in two ways. */
  knownIds: ReadonlySet<string>;
  nameOf?(id: string): string | undefined;
  /** The output folder and the instructor's own files are skipped, if they lie inside the download. */
  skip: string[];
}
