// Recognises the files that a student's project holds beside their work, which must not be taken
// for it.
import { posix } from 'node:path';
import type { Entry } from './list/entry';
import { isSkeleton } from './skeleton';
import { readSource } from './source';

/** This is the last line of each file in the handout's `tests/`. */
export const HANDED_OUT = '// This file came with the assignment. Grading uses the original.';

/**
 * This matches a file in the zip that `npm run submit` writes, under any name that a repeated
 * download gives the zip.
 */
const IN_SUBMIT_ZIP = /^(|.*\/)(submission[^/]*\.zip)\/(.+)$/i;

/** A visible test can have the same name as the student's own test file, and so can a file of the grader. */
export function isHandedOut(entry: Entry): boolean {
  if (/(^|\/)grader\/grading\//.test(entry.path)) return true;
  return /(^|\/)tests\/.*\.ts$/.test(entry.path) && !!readSource(entry).text?.includes(HANDED_OUT);
}

/** Finds the files in a `submission.zip` that are older copies of the files beside the zip. */
export function outdatedIn(entries: Entry[]): { outdated: Set<Entry>; remarks: string[] } {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const outdated = new Set<Entry>();
  const remarks: string[] = [];
  for (const entry of entries) {
    const [, folder, zip, name] = IN_SUBMIT_ZIP.exec(entry.path) ?? [];
    const beside = zip ? byPath.get(folder + name) : undefined;
    const text = beside && readSource(beside).text;
    if (!text?.trim() || isSkeleton(name, text)) continue;
    outdated.add(entry);
    // In a project folder an old zip is to be expected. Anywhere else, either file could be meant.
    const isProject = byPath.has(posix.join(folder, 'package.json'));
    if (!isProject && readSource(entry).text !== text)
      remarks.push(`${name} was graded, and not the different copy of it in ${zip}.`);
  }
  return { outdated, remarks };
}
