import fs from 'node:fs';
import path from 'node:path';
import { tidyPath } from '../../submission/list/entry';
import { fileEntry, listFolder } from '../../submission/list/folder';
import type { Item } from './upload';

/** What a folder holds, apart from the paths in `skip`. */
export function folderItems(folder: string, skip: readonly string[]): Item[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((child): Item[] => {
    const file = path.resolve(folder, child.name);
    const isFolder = child.isDirectory();
    const isOrdinary = isFolder || child.isFile() || child.isSymbolicLink();
    if (!isOrdinary || tidyPath(child.name) === undefined || skip.includes(file)) return [];
    return [
      {
        name: child.name.normalize('NFC'),
        isFolder,
        get size() {
          return fs.lstatSync(file).size;
        },
        children: () => (isFolder ? folderItems(file, skip) : []),
        entries: async (as, quota) =>
          isFolder ? listFolder(file, `${as}/`, quota) : [fileEntry(file, as)],
        read: async () => (child.isFile() ? fs.readFileSync(file) : Buffer.alloc(0)),
      },
    ];
  });
}
