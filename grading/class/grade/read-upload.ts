import { findAmong, failureFrom } from '../../submission/find-among';
import { type Entry, Quota } from '../../submission/list/entry';
import { openZips } from '../../submission/list/zip';
import { plainName } from '../../submission/names';
import { readSource } from '../../submission/source';
import { groupBy } from '../../support/group-by';
import type { SentFile } from '../concern';
import type { Content, Sent } from '../download/upload';
import { type NoWork, isWork, type Reading } from './attempts';

const RIVALS_SHOWN = 4;

export interface Wanted {
  partFiles: readonly string[];
  /** These files belong to parts that are dropped now, and may come back. */
  spareFiles: readonly string[];
  /** Earlier uploads had these modules. This upload may hold a new copy of one, and nothing else. */
  helpers: readonly string[];
}

type Ranked = Entry & { rank?: number };

/**
 * Returns an upload's attempts, the oldest first. An upload without files still counts as one
 * attempt.
 */
export function attemptsIn({ contents }: Sent): Content[][] {
  const attempts = [...groupBy(contents, ({ attempt }) => attempt ?? 0)].sort(([a], [b]) => a - b);
  return attempts.length === 0 ? [[]] : attempts.map(([, sent]) => sent);
}

/** Returns the newest copy of each file in an upload. */
export async function filesOf(
  upload: Sent,
  partFiles: readonly string[],
): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const contents of attemptsIn(upload)) {
    const { copies } = await readAttempt(contents, { partFiles, spareFiles: [], helpers: [] });
    for (const { name, text } of copies) files[name] = text;
  }
  return files;
}

/** Reads what was sent at one time. A fault in the student's files is returned, and never thrown. */
export async function readAttempt(contents: Content[], wanted: Wanted): Promise<Reading> {
  const ranks = contents.flatMap(({ rank }) => rank ?? []);
  const rank = ranks.length > 0 ? Math.max(...ranks) : undefined;
  try {
    return { ...(await read(contents, wanted, rank)), rank };
  } catch (error) {
    return {
      copies: [],
      notes: [],
      doubts: [],
      rank,
      fault: { ...failureFrom(error), rivals: [] } as NoWork,
    };
  }
}

async function read(contents: Content[], wanted: Wanted, newest?: number): Promise<Reading> {
  const { entries, notes } = await newestEntries(contents);
  const search = await findAmong(entries, wanted.partFiles);
  const isFound = search.status === 'found';
  const files = new Map(Object.entries(isFound ? search.submission.files : {}));
  const helpers = wanted.helpers.filter((name) => !files.has(name));
  const needsMore = !isFound || helpers.length + wanted.spareFiles.length > 0;
  const opened = needsMore ? (await openZips(entries)).entries : [];

  let helpersFound = 0;
  for (const name of helpers) {
    const named = opened.filter(({ path }) => plainName(path) === plainName(name));
    const text = named.length === 1 ? readSource(named[0]).text : undefined;
    if (text === undefined) continue;
    files.set(name, text);
    helpersFound++;
  }
  const graded = new Set(files.keys());
  for (const file of wanted.spareFiles) {
    const spare = await findAmong(opened, [file]);
    if (spare.status !== 'found') continue;
    for (const [name, text] of Object.entries(spare.submission.files)) {
      if (!files.has(name)) files.set(name, text);
    }
  }
  const ranks = new Map(entries.map(({ path, rank }) => [plainName(path), rank]));
  const copies = Array.from(files, ([name, text]) => {
    const isSpare = (!graded.has(name) && wanted.spareFiles.includes(name)) || undefined;
    return { name, text, rank: ranks.get(plainName(name)) ?? newest, isSpare };
  });
  if (isFound)
    return { copies, notes: [...search.submission.notes, ...notes], doubts: search.doubts ?? [] };
  if (helpersFound > 0 && helpersFound === opened.length) return { copies, notes, doubts: [] };
  const named = opened.filter(({ path }) => ` ${search.reason}`.includes(` ${path}`));
  const fault = { status: search.status, reason: search.reason, rivals: textsOf(named) };
  return { copies, notes: [], doubts: [], fault };
}

/** Where the download numbers each file, an older copy gives way to a newer. */
async function newestEntries(contents: Content[]): Promise<{ entries: Ranked[]; notes: string[] }> {
  const quota = new Quota();
  const isRanked = new Set(contents.map(({ rank }) => rank)).size > 1;
  const listed: Ranked[][] = [];
  for (const { item, as, rank } of contents) {
    const sent = await item.entries(as, quota);
    const opened = isRanked ? await openZips(sent, 1, quota) : undefined;
    // A zip that will not open is left for `findAmong`, which says why.
    const entries = opened?.problems.length === 0 ? opened.entries : sent;
    listed.push(isRanked ? entries.map((entry) => ({ ...entry, rank })) : entries);
  }
  if (!isRanked) return { entries: listed.flat(), notes: [] };

  const notes: string[] = [];
  const alike = groupBy(listed.flat(), ({ path }) => plainName(path));
  const entries = [...alike.values()].flatMap((copies) => {
    if (copies.every(({ rank }) => rank === copies[0].rank)) return copies;
    const best = copies.toSorted((a, b) => (b.rank ?? 0) - (a.rank ?? 0)).find(holdsWork);
    if (best === undefined) return copies;
    const older = copies.filter(({ rank = 0 }) => rank < (best.rank ?? 0));
    if (older.length > 0)
      notes.push(`Of ${copies.length} copies, the newest was used: ${best.path}.`);
    return copies.filter((copy) => !older.includes(copy));
  });
  return { entries, notes: notes.slice(0, 10) };
}

function holdsWork(entry: Entry): boolean {
  const text = /\.(ts|js|txt)$/i.test(entry.path) ? readSource(entry).text : undefined;
  return text !== undefined && isWork({ name: entry.path.split('/').at(-1)!, text });
}

function textsOf(entries: Entry[]): SentFile[] {
  return entries.slice(0, RIVALS_SHOWN).flatMap((entry) => {
    const text = /\.(ts|js|txt)$/i.test(entry.path) ? readSource(entry).text : undefined;
    return text?.trim() ? [{ path: entry.path, text }] : [];
  });
}
