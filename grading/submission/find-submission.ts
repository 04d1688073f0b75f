import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { findAmong, failureFrom } from './find-among';
import { type Entry, isZip } from './list/entry';
import { childrenOf, fileEntry, listFolder } from './list/folder';
import { plainName } from './names';
import type { SearchResult } from './submission';

/** Finds the parts' files, and the modules that they import, in a folder, a zip or one file. */
export async function findSubmission(
  path: string,
  partFiles: readonly string[],
): Promise<SearchResult> {
  if (!fs.existsSync(path)) {
    return { status: 'missing', reason: `There is nothing at ${path}. Check the path.` };
  }
  try {
    return await findAmong(list(path, partFiles), partFiles);
  } catch (error) {
    return failureFrom(error);
  }
}

function list(path: string, partFiles: readonly string[]): Entry[] {
  if (fs.statSync(path).isDirectory()) return listFolder(path);
  // The user named this path, so it may be a link.
  const file = fileEntry(fs.realpathSync(path), basename(path));
  const isPart = (name: string): boolean => partFiles.map(plainName).includes(plainName(name));
  if (!isPart(file.path)) return [file];
  // One part's file may import the modules beside it, but the other parts were not asked for.
  const helpers = childrenOf(dirname(path))
    .filter(({ name, kind }) => kind.isFile() && !isZip(name) && !isPart(name))
    .map((child) => fileEntry(child.file, child.name));
  return [file, ...helpers];
}
