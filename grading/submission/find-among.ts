import { posix } from 'node:path';
import { choose } from './choose';
import { isHandedOut, outdatedIn } from './clutter';
import { gather, type PlacedSource } from './gather';
import { Unreadable } from './limits';
import type { Entry } from './list/entry';
import { openZips } from './list/zip';
import { plainName, resembledPart } from './names';
import { isSkeleton } from './skeleton';
import { readSource } from './source';
import type { SearchResult } from './submission';

/** `doubts` are the notes about things that may have cost points which a person would restore. */
export type SearchResultWithDoubts = SearchResult & { doubts?: string[] };

/** Finds a submission among a student's files. A fault in the files is returned, and never thrown. */
export async function findAmong(
  entries: Entry[],
  partFiles: readonly string[],
): Promise<SearchResultWithDoubts> {
  try {
    return await find(entries, partFiles);
  } catch (error) {
    return failureFrom(error);
  }
}

/**
 * Turns an error from listing or reading a student's files into a reason. It rethrows any other
 * error.
 */
export function failureFrom(error: unknown): SearchResult {
  if (error instanceof Unreadable) return { status: 'unreadable', reason: error.message };
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall === undefined) throw error;
  const reason = `A file could not be read (${code}). Check its name and permissions.`;
  return { status: 'unreadable', reason };
}

async function find(
  listed: Entry[],
  partFiles: readonly string[],
): Promise<SearchResultWithDoubts> {
  const { entries: all, problems } = await openZips(listed);
  const { outdated, remarks } = outdatedIn(all);
  const entries = all.filter((entry) => !outdated.has(entry));
  entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  const own = entries.filter((entry) => !isHandedOut(entry));
  const parts = partFiles.flatMap((key): PlacedSource[] => {
    const name = plainName(key);
    const named = own.filter((entry) => plainName(entry.path) === name);
    const candidates =
      named.length > 0 ? named : own.filter((entry) => standsFor(entry, key, partFiles));
    return candidates.length === 0 ? [] : [{ ...choose(key, candidates), key }];
  });
  if (!parts.some((part) => part.text?.trim())) {
    return nothingToGrade(parts, entries, problems, partFiles);
  }

  const home = posix.dirname(parts[0].path);
  const placed = gather(parts, home, entries);
  const beside = entries.filter((entry) => posix.dirname(entry.path) === home);
  const doubts = [
    ...problems,
    ...remarks,
    ...placed.flatMap((file) => (file.text === undefined && file.remark ? [file.remark] : [])),
    ...nearMisses(placed, beside, partFiles),
  ];
  const files: Record<string, string> = {};
  // If the files are in the one zip that was sent, the student needs no note of where they came
  // from.
  const isPlainHome = home === '.' || (listed.length === 1 && home === listed[0].path);
  const notes = isPlainHome ? [] : [`The files were taken from ${home}/.`];
  for (const { key, path, text, remark } of placed) {
    if (text === undefined) continue;
    files[key] = text;
    const sent = posix.relative(`/${home}`, `/${path}`);
    if (sent !== key) notes.push(`${sent} was taken as ${key}.`);
    if (remark !== undefined) notes.push(remark);
  }
  return { status: 'found', submission: { files, notes: [...notes, ...doubts] }, doubts };
}

/**
 * A file such as `list_final.ts` stands for an absent `list.ts`, if it declares the class of that
 * name.
 */
function standsFor(entry: Entry, key: string, partFiles: readonly string[]): boolean {
  const isTest = (path: string): boolean => plainName(path).endsWith('test.ts');
  if (!plainName(entry.path).endsWith('.ts') || isTest(entry.path) !== isTest(key)) return false;
  if (resembledPart(entry.path, partFiles) !== key) return false;
  const declares = new RegExp(`\\bclass\\s+${posix.parse(plainName(key)).name}\\b`, 'i');
  return isTest(key) || declares.test(readSource(entry).text ?? '');
}

/** Names the files beside the parts that look like the work for a part which has none. */
function nearMisses(
  placed: PlacedSource[],
  beside: Entry[],
  partFiles: readonly string[],
): string[] {
  return partFiles.flatMap((key) => {
    const near = beside.find(
      ({ path }) =>
        !/\.(md|html|png|map)$/i.test(path) &&
        plainName(path) !== plainName(key) &&
        !placed.some((file) => file.path === path) &&
        resembledPart(path, partFiles) === key,
    );
    const text = placed.find((file) => file.key === key)?.text?.trim();
    if (near === undefined || (text && !isSkeleton(key, text))) return [];
    return [
      `No work was found in ${key}. If ${near.path} is your work for it, rename it to ${key}.`,
    ];
  });
}

function nothingToGrade(
  parts: PlacedSource[],
  entries: Entry[],
  problems: string[],
  partFiles: readonly string[],
): SearchResult {
  const wanted = partFiles.join(', ');
  const faults = [...problems, ...parts.flatMap((part) => part.remark ?? [])];
  if (faults.length > 0) return { status: 'unreadable', reason: faults.slice(0, 3).join(' ') };
  if (parts.length > 0) {
    const blank = parts.map((part) => part.path).join(', ');
    return {
      status: 'missing',
      reason: `Nothing is written in ${blank}. Save your work and send it again.`,
    };
  }
  if (entries.length === 0) {
    return { status: 'missing', reason: `The submission is empty. It needs ${wanted}.` };
  }
  const likely = entries.filter((entry) => resembledPart(entry.path, partFiles));
  const shown = [...new Set([...likely, ...entries])].slice(0, 4).map((entry) => entry.path);
  const more = entries.length > shown.length ? ` and ${entries.length - shown.length} more` : '';
  return {
    status: 'unreadable',
    reason:
      `The submission has none of ${wanted}. It holds ${shown.join(', ')}${more}. ` +
      'Send TypeScript files with those names, as they are or in a .zip.',
  };
}
