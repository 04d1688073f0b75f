import fs from 'node:fs';
import path from 'node:path';
import { Quota, type Entry, tidyPath } from './entry';

/** The files under a folder. Links are not followed, and node_modules is not entered. */
export function listFolder(folder: string, prefix = '', quota = new Quota()): Entry[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((child) => {
    const name = tidyPath(prefix + child.name);
    quota.count(name);
    if (name === undefined) return [];
    const file = path.join(folder, child.name);
    if (child.isDirectory()) return listFolder(file, `${name}/`, quota);
    return child.isFile() || child.isSymbolicLink() ? [fileEntry(file, name)] : [];
  });
}

export function fileEntry(file: string, name: string): Entry {
  const stats = fs.lstatSync(file);
  return {
    path: name,
    size: stats.size,
    isLink: stats.isSymbolicLink(),
    read: () => fs.readFileSync(file),
  };
}
