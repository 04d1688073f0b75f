import fs from 'node:fs';
import path from 'node:path';
import { tidyPath } from '../../submission/list/entry';
import { childrenOf, fileEntry, listFolder } from '../../submission/list/folder';
import type { Item } from './upload';

/** Lists what a folder holds, apart from the paths in `skip`. */
export function folderItems(folder: string | Buffer, skip: readonly string[]): Item[] {
  return childrenOf(folder).flatMap(({ name, file, kind }): Item[] => {
    const isFolder = kind.isDirectory();
    const isOrdinary = isFolder || kind.isFile() || kind.isSymbolicLink();
    const isSkipped = skip.includes(path.resolve(file.toString()));
    if (!isOrdinary || tidyPath(name) === undefined || isSkipped) return [];
    return [
      {
        name: name.normalize('NFC'),
        isFolder,
        get size() {
          return fs.lstatSync(file).size;
        },
        children: () => (isFolder ? folderItems(file, skip) : []),
        entries: async (as, quota) =>
          isFolder ? listFolder(file, `${as}/`, quota) : [fileEntry(file, as)],
        read: async () => (kind.isFile() ? fs.readFileSync(file) : Buffer.alloc(0)),
      },
    ];
  });
}
