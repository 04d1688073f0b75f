import { crc32 } from 'node:zlib';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS, MB, Unreadable } from '../limits';
import { Quota, type Entry, isWorthReading, isZip, marksLink, tidyPath, tooMuch } from './entry';

export interface Listing {
  entries: Entry[];
  /** Why some zip or other could not be opened. The files beside it may still do. */
  problems: string[];
}

/** Replaces each zip with its files, as if it were a folder. Nothing is written to disk. */
export function openZips(entries: Entry[], depth = 1, quota = new Quota()): Listing {
  const listings = entries.map((entry): Listing => {
    if (!isZip(entry.path) || entry.isLink) return { entries: [entry], problems: [] };
    try {
      if (depth > LIMITS.zipDepth) throw tooMuch(`has zips over ${LIMITS.zipDepth} deep`);
      if (entry.size > LIMITS.zipBytes) throw tooMuch(`has a zip over ${LIMITS.zipBytes / MB} MB`);
      return openZips(listZip(entry, quota), depth + 1, quota);
    } catch (error) {
      if (error instanceof Unreadable) return { entries: [], problems: [error.message] };
      throw error;
    }
  });
  return {
    entries: listings.flatMap((listing) => listing.entries),
    problems: [...new Set(listings.flatMap((listing) => listing.problems))],
  };
}

function listZip(zip: Entry, quota: Quota): Entry[] {
  const bytes = zip.read();
  const damaged = new Unreadable(
    `${zip.path} is damaged, needs a password or is not a zip. Zip the files again.`,
  );
  const listed = new Map<string, { info: UnzipFileInfo; path: string }>();
  const wanted = new Set<string>();

  function survey(info: UnzipFileInfo): false {
    const path = /[\\/]$/.test(info.name) ? undefined : tidyPath(info.name);
    quota.count(path);
    if (path === undefined) return false;
    if (isWorthReading(path, info.originalSize)) {
      if (wanted.has(info.name)) {
        throw new Unreadable(`${zip.path} holds ${path} twice. Zip the files again.`);
      }
      quota.unpack(Math.max(info.size, info.originalSize));
      wanted.add(info.name);
    }
    listed.set(info.name, { info, path });
    return false;
  }

  let contents: Record<string, Uint8Array>;
  try {
    // The first pass unpacks nothing, so a zip past a limit is refused at once.
    unzipSync(bytes, { filter: survey });
    contents = unzipSync(bytes, { filter: (info) => wanted.has(info.name) });
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged;
  }
  return [...listed.values()].map(({ info, path }) => ({
    path: `${zip.path}/${path}`,
    size: info.originalSize,
    isLink: marksLink(info.attrs),
    read() {
      if (!recordsChecksum(bytes, contents[info.name])) throw damaged;
      return contents[info.name];
    },
  }));
}

/** fflate neither checks nor reports checksums, but a sound file's is in the zip's closing index. */
function recordsChecksum(zip: Uint8Array, content: Uint8Array): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(content));
  return Buffer.from(zip.buffer, zip.byteOffset, zip.length).lastIndexOf(checksum) >= 0;
}
