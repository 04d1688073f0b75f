import { posix } from 'node:path';
import { Unreadable } from '../../submission/limits';
import { type Entry, type Quota, tidyPath } from '../../submission/list/entry';
import { openZip, type Packed, unpackAll } from '../../submission/list/zip-reader';
import { groupBy } from '../../support/group-by';
import type { Item } from './upload';

const MAX_ENTRIES = 1_000_000;

interface Member {
  segments: string[];
  /** A folder has no `file`. */
  file?: Packed;
}

/**
 * Lists what a zip holds. A class's zip can run to gigabytes, so it is read piece by piece, and
 * stays open until `close`.
 */
export async function zipItems(source: string | Buffer): Promise<{ items: Item[]; close(): void }> {
  const zip = await openZip(source);
  try {
    if (zip.count > MAX_ENTRIES) throw new Error(`it has over ${MAX_ENTRIES} files`);
    const members = new Map<string | Packed, Member>();
    for (const file of await zip.list()) {
      const { name } = file;
      const path = /[\\/]$/.test(name) ? undefined : tidyPath(name);
      // A student who sent only clutter still has a folder, and so a row.
      const folder = path === undefined ? lastTidyFolder(name) : undefined;
      if (path !== undefined) members.set(file, { segments: path.split('/'), file });
      if (folder !== undefined) members.set(folder, { segments: folder.split('/') });
    }
    return { items: itemsAt(0, [...members.values()]), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function lastTidyFolder(name: string): string | undefined {
  const folders = name.split(/[\\/]/).slice(0, -1);
  const clutter = folders.findIndex((folder) => !/^\.?$/.test(folder) && !tidyPath(folder));
  return tidyPath(folders.slice(0, clutter < 0 ? undefined : clutter).join('/'));
}

function itemsAt(depth: number, members: Member[]): Item[] {
  const below = members.filter((member) => member.segments.length > depth);
  return Array.from(
    groupBy(below, (member) => member.segments[depth]),
    ([name, inside]): Item => {
      const file = inside.find((member) => member.segments.length === depth + 1)?.file;
      return {
        name,
        isFolder: file === undefined,
        size: file?.size ?? 0,
        children: () => itemsAt(depth + 1, inside),
        entries: (as, quota) => entriesOf(inside, depth + 1, as, quota),
        read: async () => (file ? file.unpack() : Buffer.alloc(0)),
      };
    },
  );
}

function entriesOf(members: Member[], depth: number, as: string, quota: Quota): Promise<Entry[]> {
  const files = members.flatMap(({ segments, file }) =>
    file ? [{ file, path: posix.join(as, ...segments.slice(depth)) }] : [],
  );
  return unpackAll(files, quota, (path, method) => {
    const fault =
      method === undefined
        ? `${path} is damaged in the class's zip. Download the class again.`
        : `${path} is compressed with ${method} in the class's zip, which the grader cannot unpack. ` +
          'Unpack that zip with another program, and name the folder.';
    return new Unreadable(fault);
  });
}
