import type { Quota, Entry } from '../../submission/list/entry';
import type { Platform } from '../lms/platform';
import type { Roster } from '../students/roster';

/** A file or folder of the download, on disk or in a zip. */
export interface Item {
  name: string;
  isFolder: boolean;
  size: number;
  /** What a folder holds. */
  children(): Item[];
  /** The files in or under this item, as if its path were `as`, which may be '' for a folder. */
  entries(as: string, quota: Quota): Promise<Entry[]>;
  /** A file's bytes. */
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
  /** Higher for what was sent later, where the download says. */
  rank?: number;
  /** Equal for what was sent together, where the download holds several attempts. */
  attempt?: number;
}

/** What one student or group sent. No file is read until it is graded. */
export interface Sent {
  /** Its name in the download. */
  label: string;
  submitters: Submitter[];
  /** Undefined where the download does not say. */
  late?: boolean;
  contents: Content[];
  /** The path in `feedback.zip` at which the LMS looks for the answer to it. */
  replyAs?: string;
}

export interface Upload extends Sent {
  /** The path of the download. */
  download: string;
  /** Which system the submitters' ids come from. */
  platform: Platform;
}

/** What a platform made of the download's top level, and the items that it did not recognise. */
export interface Sorted {
  uploads: Sent[];
  rest: Item[];
}

export interface Clues {
  partFiles: readonly string[];
  /** The assignment's title. */
  title?: string;
  roster?: Roster;
  /** The roster's ids, which settle a file name that can be read in two ways. */
  knownIds: ReadonlySet<string>;
  nameOf?(id: string): string | undefined;
  /** The output folder and the instructor's own files, should they lie inside the download. */
  skip: string[];
}
