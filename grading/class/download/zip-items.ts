import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { Unreadable } from '../../submission/limits';
import {
  type Quota,
  type Entry,
  isWorthReading,
  marksLink,
  tidyPath,
} from '../../submission/list/entry';
import { groupBy } from '../../support/group-by';
import type { Item } from './upload';

const MAX_ENTRIES = 1_000_000;

interface Member {
  segments: string[];
  /** Absent for a folder. */
  file?: yauzl.Entry;
}

/**
 * What a zip holds. A class's zip can run to gigabytes, so unlike a student's it is read piece by
 * piece, and stays open until `close`.
 */
export async function zipItems(source: string | Buffer): Promise<{ items: Item[]; close(): void }> {
  // Left to decode names itself, yauzl refuses the whole zip over one student's `..`.
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  try {
    if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has over ${MAX_ENTRIES} files`);
    const members = new Map<string | yauzl.Entry, Member>();
    for await (const file of zip.eachEntry()) {
      const name = nameOf(file);
      const path = /[\\/]$/.test(name) ? undefined : tidyPath(name);
      // A student who sent only clutter still has a folder, and so a row.
      const folder = path === undefined ? lastTidyFolder(name) : undefined;
      if (path !== undefined) members.set(file, { segments: path.split('/'), file });
      if (folder !== undefined) members.set(folder, { segments: folder.split('/') });
    }
    return { items: itemsAt(0, [...members.values()], zip), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  // Many programs write UTF-8 without saying so.
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString();
  return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

function lastTidyFolder(name: string): string | undefined {
  const folders = name.split(/[\\/]/).slice(0, -1);
  const clutter = folders.findIndex((folder) => !/^\.?$/.test(folder) && !tidyPath(folder));
  return tidyPath(folders.slice(0, clutter < 0 ? undefined : clutter).join('/'));
}

function itemsAt(depth: number, members: Member[], zip: yauzl.ZipFile): Item[] {
  const below = members.filter((member) => member.segments.length > depth);
  return Array.from(
    groupBy(below, (member) => member.segments[depth]),
    ([name, inside]): Item => {
      const file = inside.find((member) => member.segments.length === depth + 1)?.file;
      return {
        name,
        isFolder: file === undefined,
        size: file?.uncompressedSize ?? 0,
        children: () => itemsAt(depth + 1, inside, zip),
        entries: (as, quota) => entriesOf(inside, depth + 1, as, quota, zip),
        read: async () => (file ? unpack(file, zip) : Buffer.alloc(0)),
      };
    },
  );
}

async function entriesOf(
  members: Member[],
  depth: number,
  as: string,
  quota: Quota,
  zip: yauzl.ZipFile,
): Promise<Entry[]> {
  const files = members.flatMap(({ segments, file }) =>
    file ? [{ file, path: posix.join(as, ...segments.slice(depth)) }] : [],
  );
  for (const { file, path } of files) {
    quota.count(path);
    if (isWorthReading(path, file.uncompressedSize)) quota.unpack(file.uncompressedSize);
  }
  const entries: Entry[] = [];
  for (const { file, path } of files) {
    const size = file.uncompressedSize;
    const bytes = isWorthReading(path, size) && (await unpack(file, zip).catch(() => undefined));
    const read = (): Uint8Array => {
      if (bytes) return bytes;
      throw new Unreadable(`${path} is damaged in the class's zip. Download the class again.`);
    };
    entries.push({ path, size, isLink: marksLink(file.externalFileAttributes), read });
  }
  return entries;
}

async function unpack(file: yauzl.Entry, zip: yauzl.ZipFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const stream = await zip.openReadStreamPromise(file);
  await new Promise((resolve, reject) => {
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    stream.on('end', resolve).on('error', reject);
  });
  const bytes = Buffer.concat(chunks);
  if (crc32(bytes) !== file.crc32) throw new Error('its checksum is wrong');
  return bytes;
}
