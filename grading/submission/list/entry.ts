import { LIMITS, MB, Unreadable } from '../limits';

/** An entry is a file in a folder or a zip. */
export interface Entry {
  /** The path is relative to the submission, with `/` between folders. */
  path: string;
  size: number;
  /** A link is listed, so that it can be named, but never read. */
  isLink: boolean;
  read(): Uint8Array;
}

/** Normalises a path. It returns undefined for clutter, and for a path with `..` in it. */
export function tidyPath(raw: string): string | undefined {
  const segments = raw.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.');
  const isClutter = segments.some((segment) => CLUTTER.test(segment));
  return isClutter || segments.length === 0 ? undefined : segments.join('/').normalize('NFC');
}

// Names that start with a dot include `..`, `.git` and the `._` files of macOS.
const CLUTTER = /^(\..*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/is;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Tells whether the search for a submission could ever read this file. */
export function isWorthReading(path: string, size: number): boolean {
  if (isZip(path)) return size <= LIMITS.zipBytes;
  return /\.(ts|js|json|txt)$/i.test(path) && size <= LIMITS.sourceBytes;
}

/** Counts what one submission has used of its limits, across all its folders and zips. */
export class Quota {
  private entries = 0;
  private bytes = 0;

  count(path: string | undefined): void {
    if (++this.entries > LIMITS.entries) throw tooMuch(`has over ${LIMITS.entries} files`);
    if (path !== undefined && path.split('/').length > LIMITS.folderDepth + 1) {
      throw tooMuch(`has folders over ${LIMITS.folderDepth} deep`);
    }
  }

  unpack(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > LIMITS.unpackedBytes) {
      throw tooMuch(`unpacks to over ${LIMITS.unpackedBytes / MB} MB`);
    }
  }
}

export function tooMuch(fault: string): Unreadable {
  return new Unreadable(`The submission ${fault}, which is the limit. Send only the source files.`);
}
