// Reads an output folder without writing to it or locking it.
import path from 'node:path';
import { choiceAmong } from '../grade/choice';
import { pathFor } from './layout';
import { loadState } from './load-state';
import { readKept } from './stored-files';

/**
 * Returns undefined for a folder that is not from `war class`. A version 1 folder without kept/
 * gives no files.
 */
export function gradedFilesIn(
  folder: string,
): { id: string; files: Record<string, string> }[] | undefined {
  return loadState(folder).state?.students.flatMap(({ id, file }) => {
    const kept = readKept(path.join(folder, pathFor('kept', file)));
    if (typeof kept !== 'object') return [];
    const names = kept.attempts.flatMap(({ copies }) => copies.map(({ name }) => name));
    const { submission } = choiceAmong(kept.attempts, names);
    return submission ? [{ id, files: submission.files }] : [];
  });
}
