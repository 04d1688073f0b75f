import fs from 'node:fs';
import path from 'node:path';
import { Quota, type Entry, tidyPath } from './entry';

export interface Child {
  name: string;
  /** The path is in bytes, because a name that is not UTF-8 cannot be opened by its text. */
  file: Buffer;
  kind: fs.Dirent;
}

export function childrenOf(folder: string | Buffer): Child[] {
  const options = { withFileTypes: true, encoding: 'buffer' as BufferEncoding } as const;
  return fs.readdirSync(folder, options).map((kind) => ({
    name: kind.name.toString(),
    file: Buffer.concat([folder, path.sep, kind.name].map((piece) => Buffer.from(piece))),
    kind,
  }));
}

/** Lists the files under a folder. Links are not followed, and node_modules is not entered. */
export function listFolder(folder: string | Buffer, prefix = '', quota = new Quota()): Entry[] {
  return childrenOf(folder).flatMap(({ name: raw, file, kind }) => {
    const name = tidyPath(prefix + raw);
    quota.count(name);
    if (name === undefined) return [];
    if (kind.isDirectory()) return listFolder(file, `${name}/`, quota);
    return kind.isFile() || kind.isSymbolicLink() ? [fileEntry(file, name)] : [];
  });
}

export function fileEntry(file: string | Buffer, name: string): Entry {
  const stats = fs.lstatSync(file);
  return {
    path: name,
    size: stats.size,
    isLink: stats.isSymbolicLink(),
    read: () => fs.readFileSync(file),
  };
}
