import type { Quota, Entry } from '../../submission/list/entry';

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

/** What one student or group sent. No file is read until it is graded. */
export interface Upload {
  /** Its name in the download. */
  label: string;
  /** Which system the submitters' ids come from. */
  layout: 'canvas' | 'moodle' | 'gradescope' | 'plain';
  submitters: Submitter[];
  /** Undefined where the download does not say. */
  late?: boolean;
  contents: { item: Item; as: string }[];
}

/** What a layout made of the download's top level, and the items that it did not recognise. */
export interface Sorted {
  uploads: Upload[];
  rest: Item[];
}
