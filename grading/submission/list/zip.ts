import { LIMITS, MB, Unreadable } from '../limits';
import { Quota, type Entry, isWorthReading, isZip, tidyPath, tooMuch } from './entry';
import { openZip, unpackAll } from './zip-reader';

export interface Listing {
  entries: Entry[];
  /** These say why a zip could not be opened. The files beside it may still be enough. */
  problems: string[];
}

/** Replaces each zip with its files, as if it were a folder. Nothing is written to disk. */
export async function openZips(entries: Entry[], depth = 1, quota = new Quota()): Promise<Listing> {
  const listings: Listing[] = [];
  for (const entry of entries) {
    const isPlain = !isZip(entry.path) || entry.isLink;
    listings.push(isPlain ? { entries: [entry], problems: [] } : await open(entry, depth, quota));
  }
  return {
    entries: listings.flatMap((listing) => listing.entries),
    problems: [...new Set(listings.flatMap((listing) => listing.problems))],
  };
}

async function open(zip: Entry, depth: number, quota: Quota): Promise<Listing> {
  try {
    if (depth > LIMITS.zipDepth) throw tooMuch(`has zips over ${LIMITS.zipDepth} deep`);
    if (zip.size > LIMITS.zipBytes) throw tooMuch(`has a zip over ${LIMITS.zipBytes / MB} MB`);
    return await openZips(await listZip(zip, quota), depth + 1, quota);
  } catch (error) {
    if (error instanceof Unreadable) return { entries: [], problems: [error.message] };
    throw error;
  }
}

async function listZip(entry: Entry, quota: Quota): Promise<Entry[]> {
  const damaged = new Unreadable(
    `${entry.path} is damaged, needs a password or is not a zip. Zip the files again.`,
  );
  const refuse = (): never => {
    throw damaged;
  };
  const { buffer, byteOffset, length } = entry.read();
  const zip = await openZip(Buffer.from(buffer, byteOffset, length)).catch(refuse);
  if (zip.count > LIMITS.entries) throw tooMuch(`has over ${LIMITS.entries} files`);

  const names = new Set<string>();
  const files = (await zip.list().catch(refuse)).flatMap((file) => {
    const path = /[\\/]$/.test(file.name) ? undefined : tidyPath(file.name);
    if (path === undefined) {
      quota.count(path);
      return [];
    }
    if (names.has(file.name) && isWorthReading(path, file.size)) {
      throw new Unreadable(`${entry.path} holds ${path} twice. Zip the files again.`);
    }
    names.add(file.name);
    return [{ file, path: `${entry.path}/${path}` }];
  });
  return unpackAll(files, quota, (_, method) =>
    method === undefined
      ? damaged
      : new Unreadable(
          `${entry.path} is compressed with ${method}, which the grader cannot unpack. ` +
            'Zip only the source files again, with the usual method, Deflate.',
        ),
  );
}
